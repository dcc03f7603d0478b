// Builds elements. Strings always become text nodes, so nothing a player types is ever markup.

const present = (child) => child !== null && child !== undefined && child !== false && child !== "";

function build(element, classes, parts) {
  const [first] = parts;
  const attributes = first?.constructor === Object ? parts.shift() : {};
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") value && element.classList.add(value);
    else if (value !== null && value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  element.append(...parts.flat(Infinity).filter(present));
  return element;
}

/** h("p.soft", {title: "optional attributes"}, ...children) */
export function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElement(tag), classes, parts);
}

export function svg(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, parts);
}

/** Replaces the children, keeping the keyboard's focus on the one with the same data-key. */
export function fill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...children.flat(Infinity).filter(present));
  if (key) parent.querySelector(`[data-key="${key}"]`)?.focus({ preventScroll: true });
}

export const panel = (title, ...children) => h("section.panel", h("h2", title), children);

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function setTitle(text) {
  document.title = `${text} · Go Fish`;
}
