// What the window and the play area both need. A widget's scripts are joined into one module.

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function button(label, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, label);
}

function isEditable(node) {
  return Boolean(node?.isContentEditable || node?.matches?.("textarea, input:not([type=range])"));
}

// JupyterLab would otherwise take a control's own keys as notebook shortcuts.
function keepKeys(control, keys) {
  control.addEventListener("keydown", (event) => {
    if (keys.includes(event.key) && !event.shiftKey && !event.ctrlKey) event.stopPropagation();
  });
  return control;
}

// A widget is rendered before it is in the page. `start` runs once `find` can find its neighbours.
// The kernel is told when the last view goes, so that no game runs on unseen.
let views = 0;
function mount(model, find, start) {
  const life = new AbortController();
  const gone = () => {
    try {
      model.send({ gone: true });
    } catch {
      // The kernel has closed the widget or gone itself.
    }
  };
  const attempt = () => {
    if (life.signal.aborted) return;
    const found = find();
    if (found) start(found, life.signal);
    else setTimeout(attempt, 15);
  };
  views += 1;
  window.addEventListener("pagehide", gone, { signal: life.signal });
  attempt();
  return () => {
    life.abort();
    views -= 1;
    setTimeout(() => views || gone(), 200);
  };
}

function watch(model, event, callback, signal) {
  model.on(event, callback);
  signal.addEventListener("abort", () => model.off(event, callback));
}

// After a restart the widget stays in the page with no kernel behind it.
function watchKernel(model, onLost, signal) {
  watch(model, "comm_live_update", onLost, signal);
  watch(model, "comm:close", onLost, signal);
}
