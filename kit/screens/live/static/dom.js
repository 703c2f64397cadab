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

function watch(model, event, callback, signal) {
  model.on(event, callback);
  signal.addEventListener("abort", () => model.off(event, callback));
}

// For a button that is about to be hidden, or that Space must not press again. Shift+Enter needs
// the focus to stay in the notebook.
function focusCell(root) {
  root.closest(".jp-Cell")?.focus({ preventScroll: true });
}

// Whether the learner is in the middle of typing somewhere other than `root`.
function isWriting(root) {
  const active = document.activeElement;
  return Boolean(isEditable(active) && !root.contains(active) && (active.value ?? active.textContent));
}
