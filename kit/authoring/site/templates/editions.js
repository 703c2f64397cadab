// A republished site has the new checks, but a saved notebook keeps its old text. This says so.
(async function watch() {
  const app = window.jupyterapp;
  if (!app) return setTimeout(watch, 200);
  const latest = await (await fetch("../editions.json", { cache: "no-cache" })).json();

  async function compare() {
    const context = app.shell.currentWidget?.context;
    await context?.ready;
    const edition = context?.model.getMetadata?.("kit")?.edition;
    if (!edition || !latest[context.path] || latest[context.path] === edition) return;
    delete latest[context.path]; // once a visit
    const name = context.path.split("/").pop();
    app.commands.execute("apputils:notify", {
      message: `${name} has a newer version. In a new cell, run:\nfrom kit import update_course; update_course()`,
      type: "info",
      options: { autoClose: false },
    });
  }

  await app.restored;
  app.shell.currentChanged.connect(compare);
  compare();
})();
