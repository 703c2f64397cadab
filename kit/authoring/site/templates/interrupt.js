// Tells the kit of each press of Interrupt, with the name by which that kernel knows its notebook.
(function connect() {
  const app = window.jupyterapp;
  if (!app) return setTimeout(connect, 200);
  const channel = new BroadcastChannel("kit-interrupt");
  app.commands.commandExecuted.connect((_, { id }) => {
    const kernel = app.shell.currentWidget?.sessionContext?.session?.kernel;
    if (kernel && id.endsWith(":interrupt-kernel")) channel.postMessage(kernel.clientId);
  });
})();
