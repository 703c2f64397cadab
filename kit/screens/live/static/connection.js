// A panel's link to its controls in the kernel, through reloads, reconnects and restarts.

const PAGE = (window.kitPage ??= String(Math.random()));

// JupyterLite holds widget messages back while a cell runs, so there they go by a channel.
async function controlsOf(panel) {
  const model = await panel.widget_manager.get_model(panel.get("controls_id"));
  if (!panel.get("channel")) return model;
  const post = openChannel(panel.get("channel"), panel.widget_manager.kernel);
  const send = (content) => post(model.model_id, content);
  return new Proxy(model, { get: (target, name) => (name === "send" ? send : target[name]) });
}

function openChannel(name, kernel) {
  const opened = (window.kitChannels ??= new Map());
  if (!opened.has(name)) {
    const channel = new BroadcastChannel(name);
    const post = (id, content) => channel.postMessage(JSON.stringify([id, content]));
    // ipyevents sends keys itself. The kit hears only this copy, and so each key once.
    kernel.anyMessage.connect((_, { msg: { content }, direction }) => {
      if (direction === "send" && content.data?.method === "custom") post(content.comm_id, content.data.content);
    });
    opened.set(name, post);
  }
  return opened.get(name);
}

// A panel is rendered before it is in the page. `start` runs once `find` can find its neighbours.
// The kernel is told when the last view goes, so that no game runs on unseen.
let views = 0;
async function mount(panel, find, start) {
  const model = await controlsOf(panel);
  const life = new AbortController();
  const gone = () => {
    try {
      model.send({ gone: PAGE });
    } catch {
      // The kernel has closed the widget or gone itself.
    }
  };
  const attempt = () => {
    if (life.signal.aborted) return;
    const found = find();
    if (found) start(model, found, life.signal);
    else setTimeout(attempt, 15);
  };
  views += 1;
  model.send({ came: PAGE });
  window.addEventListener("pagehide", gone, { signal: life.signal });
  watch(model, "change:still", () => saveStill(model), life.signal);
  saveStill(model);
  attempt();
  return () => {
    life.abort();
    views -= 1;
    setTimeout(() => views || gone(), 200);
  };
}

// JupyterLab applies the kernel's update of an output only in the page that ran the cell.
function saveStill(model) {
  const still = model.get("still");
  if (!still.data) return;
  for (const { outputs } of model.widget_manager.context?.model.cells ?? []) {
    for (let index = 0; index < outputs?.length; index += 1) {
      const { data, metadata } = outputs.get(index);
      const mine = metadata.kit_still === still.metadata.kit_still;
      if (mine && data["image/png"] !== still.data["image/png"]) outputs.set(index, still);
    }
  }
}

function isConnected(model) {
  return model.widget_manager.kernel?.connectionStatus === "connected";
}

function watchReconnect(model, callback, signal) {
  model.widget_manager.restored?.connect(callback);
  signal.addEventListener("abort", () => model.widget_manager.restored?.disconnect(callback));
}

// After a restart the widget stays in the page with no kernel behind it.
function watchKernel(model, onLost, signal) {
  watch(model, "comm_live_update", onLost, signal);
  watch(model, "comm:close", onLost, signal);
}
