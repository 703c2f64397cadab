// Keeps a player's keys from JupyterLab, where "d d" deletes a cell, whether or not a window is
// hearing them: before it opens, during a pause, and after the end.

// Shift+Enter and Shift+Tab always go back to the notebook.
function isLeaving(event) {
  return event.shiftKey && (event.key === "Enter" || event.key === "Tab");
}

function isShortcut(event) {
  const command = event.ctrlKey || event.metaKey || (event.altKey && event.key !== "Alt");
  return command && event.key !== "Control" && !event.getModifierState("AltGraph");
}

// `onKept` is told whether keys are being kept from the notebook although the game is over.
function guardKeys(root, onKept, signal) {
  const played = new Set();
  let armed = false;
  let running = false;
  let lastKey = -Infinity;

  function disarm() {
    armed = false;
    onKept(false);
  }

  function onKey(event) {
    const { target, key, code, timeStamp } = event;
    if (!armed || target.matches(".kit-key-source") || isShortcut(event)) return;
    if (!running && target.closest(".kit-viewer") && !isLeaving(event)) return; // it keeps its own
    if (isLeaving(event)) return disarm();
    const inside = root.contains(target);
    const inNotebook = target === document.body || target.closest(".jp-Notebook")?.contains(root);
    if (!inNotebook || (isEditable(target) && (running || inside))) return;
    if (running) played.add(code);
    // Afterwards, a key that the game never had, or any key in an editor, is meant for the notebook
    // unless the player has yet to let go.
    const players = played.has(code) && !isEditable(target);
    if (!running && !players && timeStamp - lastKey > 1000) return disarm();
    if (played.has(code)) lastKey = timeStamp;
    if (key === "Tab") return;
    if (!running) onKept(true);
    event.stopPropagation();
    if (!inside) event.preventDefault();
  }

  // A click just beside a running game is a miss, and no wish to edit the notebook.
  function onPointer({ target }) {
    const beside = root.closest(".jp-Cell")?.contains(target) && !target.closest(".jp-InputArea-editor");
    if (running && beside) armed = true;
    else if (!running || target.closest(".jp-Notebook")) disarm();
  }

  window.addEventListener("keydown", onKey, { capture: true, signal });
  window.addEventListener("pointerdown", onPointer, { capture: true, signal });
  // keyboard.js says when a window takes the keyboard, and which keys it hears.
  root.addEventListener("kit-keyboard", ({ detail }) => {
    armed = true;
    if (!detail) return;
    played.add(detail.code);
    lastKey = detail.timeStamp;
  }, { signal });

  return {
    arm: () => (armed = true),
    setRunning(now) {
      if (now && !running) {
        played.clear();
        onKept(false);
      }
      running = now;
    },
  };
}

const KEYS_KEPT = "Click the notebook to type in it again.";
