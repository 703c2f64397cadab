// Runs Python away from the page, so that an endless loop freezes nothing but its own game.

const inbox = [];
const turns = new MessageChannel();
let wake = null;
let play = null;

const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
const post = (text, buffers = []) => postMessage({ text, buffers });

async function collect(milliseconds) {
  if (milliseconds >= 1 && !inbox.length) {
    let timer;
    await new Promise((resolve) => (timer = setTimeout((wake = resolve), milliseconds)));
    clearTimeout(timer);
  }
  // Lets messages in. A timer that is set from another timer would take 4 ms at least.
  await new Promise((resolve) => {
    turns.port1.onmessage = resolve;
    turns.port2.postMessage(null);
  });
  return JSON.stringify(inbox.splice(0));
}

async function load({ pyodide, wheel, files }) {
  const { loadPyodide } = await import(`${pyodide}pyodide.mjs`);
  const python = await loadPyodide({ indexURL: pyodide, env: { KIT_SCREEN: "page", MPLBACKEND: "Agg" } });
  python.unpackArchive(bytesOf(wheel), "zip", { extractDir: python.runPython("import site; site.getsitepackages()[0]") });
  python.unpackArchive(bytesOf(files), "zip", { extractDir: "/game" });
  const globals = python.toPy({ post, collect });
  const run = (code) => python.runPythonAsync(code, { globals, filename: "<frozen page>" });
  await run(`
    import importlib, os
    importlib.invalidate_caches()
    os.chdir("/game")
    import kit.graphics, kit.player
    from kit.screens.page import running, worker
  `);
  play = () => run("running.run(worker.WorkerPage(post, collect))");
  post(JSON.stringify({ ready: true }));
}

onmessage = ({ data }) => {
  const fail = (error) => post(JSON.stringify({ failed: String(error) }));
  if (data.load) return load(data.load).catch(fail);
  if (data.play) {
    inbox.length = 0;
    return play().catch(fail);
  }
  inbox.push(data);
  wake?.();
};
