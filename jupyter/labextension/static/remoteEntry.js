// @ts-check
// What JupyterLab expects of a prebuilt extension: webpack's container, here written by hand.
// The work is in display/web/lab.js. The server sends that, so it always matches the package.
// If anything here fails, JupyterLab goes on without us, and shows each output's PNG.

{
  /** @type {Record<string, Record<string, {get: () => Promise<() => unknown>}>>} */
  let shared = {};
  const borrow = async (/** @type {string} */ name) =>
    (await Object.values(shared[name])[0].get())();
  const { baseUrl } = JSON.parse(
    document.getElementById("jupyter-config-data")?.textContent ?? "{}",
  );
  const containers =
    (/** @type {{_JUPYTERLAB?: Record<string, unknown>}} */ (globalThis)._JUPYTERLAB ??= {});

  containers.puzzlebook = {
    init: (/** @type {typeof shared} */ scope) => void (shared = scope),
    async get(/** @type {string} */ part) {
      const lab = await import(`${baseUrl}puzzlebook/lab.js`);
      const made =
        await (part === "./extension" ? lab.plugin(borrow, baseUrl) : lab.renderer(borrow));
      return () => ({ __esModule: true, default: made });
    },
  };
}
