// What JupyterLab asks of a prebuilt extension. This one shares no library, so it needs no build.
{
  const main = new URL("main.js", document.currentScript.src);
  const plugin = {
    id: "kit-browser-copy:plugin",
    autoStart: true,
    activate(app) {
      app.restored.then(() => import(main)).then(({ start }) => start(app));
    },
  };
  (window._JUPYTERLAB ??= {})["kit-browser-copy"] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
}
