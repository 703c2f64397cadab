// Starts a Web Worker from its text, and keeps what it says until Python asks.
(source) => {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address, { type: "module" });
  const unread = [];
  let wake = () => {};
  const hear = (message) => {
    unread.push(message);
    wake();
  };
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = (event) => {
    event.preventDefault();
    hear(["died", event.message ?? "The browser would not start a worker."]);
  };
  return {
    post: (kind, content) => worker.postMessage([kind, content]),
    hasDied: () => unread.some(([kind]) => kind === "died"),
    async next(milliseconds) {
      if (!unread.length) {
        await new Promise((resolve) => {
          wake = resolve;
          setTimeout(resolve, milliseconds);
        });
      }
      return JSON.stringify(unread.shift() ?? ["nothing"]);
    },
    terminate() {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
};
