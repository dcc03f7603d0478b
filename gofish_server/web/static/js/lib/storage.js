// JSON values that outlast the page. Storage may be full or off, and then nothing is kept.

const shelf = (area) => ({
  read(key) {
    try {
      return JSON.parse(window[area].getItem(key));
    } catch {
      return null;
    }
  },
  /** Writing null forgets the key. */
  write(key, value) {
    try {
      if (value === null) window[area].removeItem(key);
      else window[area].setItem(key, JSON.stringify(value));
    } catch {}
  },
});

export const onDevice = shelf("localStorage");
export const inTab = shelf("sessionStorage");
