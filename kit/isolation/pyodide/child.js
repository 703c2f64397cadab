// A Web Worker that starts a second Pyodide and hands over to child.py.
// Every message, either way, is a list that starts with its kind.

const post = (...message) => postMessage(message);
const unread = { start: [], message: [], file: [] };
const waiting = {};

onmessage = ({ data: [kind, content] }) => {
  const resolve = waiting[kind];
  delete waiting[kind];
  if (resolve) resolve(content);
  else unread[kind].push(content);
};

async function nextOf(kind) {
  if (unread[kind].length) return unread[kind].shift();
  return new Promise((resolve) => (waiting[kind] = resolve));
}

async function run() {
  const { base, packages, env, module, folder } = JSON.parse(await nextOf("start"));
  const { loadPyodide } = await import(`${base}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: base, packages, env, stdout() {} });
  let isServing = false;
  // This runs only while Python waits, as it does for a download.
  setInterval(() => isServing && post("beat"), 1000);
  const next = (kind) => {
    isServing = kind !== "message";
    return nextOf(kind).finally(() => (isServing = true));
  };
  pyodide._api.on_fatal = (error) => post("died", String(error));
  const { main } = pyodide.pyimport("kit.isolation.pyodide.child");
  await main.callPromising(module, folder, post, next);
}

run().catch((error) => post("died", String(error)));
