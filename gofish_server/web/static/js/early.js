// Runs inside the document, before any file has loaded. lib/first-answers.js takes over from it.
{
  const given = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
  const pass = (given.get("invite") ?? given.get("share"))?.match(/^\w+/)?.[0];
  const ask = (path) =>
    fetch(`/api/v1${path}`, {
      headers: pass ? { "Gofish-Invite": pass } : {},
      signal: AbortSignal.timeout(35_000),
    }).catch(() => Response.error());
  const paths = document.currentScript.dataset.ask.match(/\S+/g) ?? [];
  window.early = { at: Date.now(), asked: new Map(paths.map((path) => [path, ask(path)])) };

  // The network dropped a file, or the server has just been upgraded and no longer has it.
  const reloadOnceBack = () =>
    setTimeout(
      async () => ((await ask("/server")).ok ? location.reload() : reloadOnceBack()),
      3000,
    );
  const isVital = ({ target }) => target.matches?.("script, [rel=stylesheet]");
  addEventListener("error", (event) => isVital(event) && reloadOnceBack(), true);
}
