// Decides which keys are the game's, and hands those to ipyevents.
//
// Left to itself, ipyevents takes every key while the pointer is over its source, and keeps them
// for good if that source is removed under the pointer. So its source is hidden, and
// is told that the pointer has come and gone around each key. Nothing here moves the focus, so the
// notebook has its keyboard back the moment that the game stops hearing.

// Shared by every window in the page: one at most has the keyboard.
const keyboards = (window.kitKeyboards ??= { owner: null });

function connectKeyboard(root, keySource, onChange, signal) {
  const held = new Map();
  let listening = false;
  let byHover = false;
  const me = { release };
  const owns = () => keyboards.owner === me;
  const tellGuard = (detail) => root.dispatchEvent(new CustomEvent("kit-keyboard", { bubbles: true, detail }));

  function send(type, { key, code, repeat }) {
    if (type === "keydown") held.set(code || key, { key, code });
    else if (!held.delete(code || key)) return;
    keySource.dispatchEvent(new MouseEvent("mouseenter"));
    keySource.dispatchEvent(new KeyboardEvent(type, { key, code, repeat }));
    keySource.dispatchEvent(new MouseEvent("mouseleave"));
  }

  function letGo() {
    for (const key of [...held.values()]) send("keyup", key);
  }

  function take(hovering) {
    if (!listening || (owns() && hovering)) return;
    if (!owns()) keyboards.owner?.release();
    keyboards.owner = me;
    byHover = hovering;
    if (!hovering) tellGuard();
    onChange(true);
  }

  function release() {
    letGo();
    if (owns()) keyboards.owner = null;
    onChange(false);
  }

  function onKey(event) {
    if (event.target === keySource || !listening) return;
    const mine = root.contains(event.target) && isEditable(event.target);
    if (!owns() && !mine) return;
    if (mine && event.key === "Enter" && event.target.leadsOn) return;
    // On macOS no keyup comes while Cmd is held, so a key released then would stay down.
    if (event.metaKey) letGo();
    if (event.type === "keydown") {
      if (isLeaving(event)) return release();
      if (isShortcut(event)) return;
      tellGuard(event);
    }
    send(event.type, event);
    if (mine) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  const on = (target, type, handler) =>
    target.addEventListener(type, handler, { capture: true, signal });
  keySource.dataset.lmSuppressShortcuts = "true";
  on(window, "keydown", onKey);
  on(window, "keyup", onKey);
  on(window, "pointerdown", (event) => (root.contains(event.target) ? take(false) : release()));
  on(window, "focusin", ({ target }) => isEditable(target) && !root.contains(target) && release());
  // The game still has the keyboard when the player comes back from another tab.
  on(window, "blur", (event) => event.target === window && letGo());
  // Only a pointer that moves: one that the page scrolls the game under takes nothing.
  on(root, "pointermove", (event) => (event.movementX || event.movementY) && take(true));
  root.addEventListener("pointerleave", () => byHover && release(), { signal });
  const sight = new IntersectionObserver((seen) => seen.at(-1).isIntersecting || release());
  sight.observe(root);
  signal.addEventListener("abort", () => {
    sight.disconnect();
    if (owns()) keyboards.owner = null;
  });

  function setListening(now) {
    if (now === listening) return;
    listening = now;
    if (!now) return release();
    if (!isWriting(root) && isInView(root)) take(false);
    else onChange(false);
  }

  return { setListening, send };
}

const KEY_FACES = { ArrowUp: "▲", ArrowDown: "▼", ArrowLeft: "◀", ArrowRight: "▶", " ": "Space" };

function touchKey(key, keyboard) {
  const made = button(KEY_FACES[key] ?? key, null, { ariaLabel: key.trim() || "Space" });
  const act = (type) => () => keyboard.send(type, { key, code: `Touch${key}` });
  made.onpointerdown = act("keydown");
  made.onpointerup = made.onpointercancel = made.onpointerleave = act("keyup");
  made.oncontextmenu = (event) => event.preventDefault();
  return made;
}
