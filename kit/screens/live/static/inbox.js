// Runs in the kernel's worker on JupyterLite, and keeps what connection.js posts until it is taken.

(name) => {
  const channel = new BroadcastChannel(name);
  const messages = [];
  const sleepers = new Set();

  // A wait ends with a message to itself. That lets in what else is waiting, and unlike a timer it
  // is never rounded up to 4 ms.
  const { port1, port2 } = new MessageChannel();
  const ending = [];
  port1.onmessage = () => ending.shift()();

  function wait(milliseconds) {
    return new Promise((resolve) => {
      let timer;
      const end = () => {
        clearTimeout(timer);
        sleepers.delete(end);
        ending.push(resolve);
        port2.postMessage(0);
      };
      if (milliseconds < 1 || messages.length) return end();
      sleepers.add(end);
      timer = setTimeout(end, milliseconds);
    });
  }

  const wake = () => sleepers.forEach((end) => end());
  channel.onmessage = ({ data }) => {
    messages.push(data);
    wake();
  };
  return { channel, wait, wake, take: () => `[${messages.splice(0)}]` };
};
