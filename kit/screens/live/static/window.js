// Everything of a window but its canvas: title bar, keyboard notice, text boxes and rewind.

function start(model, el, { root, canvas, keySource }, signal) {
  const title = element("span", { className: "kit-title" });
  const stop = button("Stop", () => model.send({ stop: true }), { className: "kit-stop" });
  const close = button("×", () => model.send({ close: true }), { ariaLabel: "Close the window" });
  const deaf = element("div", { className: "kit-deaf", hidden: true }, "Not hearing keys. Click the game.");
  const overlay = element("div", { className: "kit-overlay" }, deaf);
  const pad = element("div", { className: "kit-pad" });
  const note = element("div", { className: "kit-note", role: "status" });
  const foot = element("div", { className: "kit-foot" }, pad, connectRewind(root, model, signal), note);
  el.classList.add("kit-contents");
  el.append(element("div", { className: "kit-bar" }, title, stop, close), overlay, foot);

  let hearing = false;
  let lost = false;
  const state = () => ({
    ...model.get("state"),
    ...(lost && { running: false, stoppable: false, listening: false, fields: [] }),
  });
  const showHearing = (now) => {
    hearing = now;
    deaf.hidden = hearing || !state().listening;
    root.classList.toggle("kit-hearing", hearing && state().listening);
  };
  const keyboard = connectKeyboard(root, keySource, showHearing, signal);
  const showPointer = connectPointer(root, canvas, model, signal);
  const showFields = connectFields(overlay, model);

  function show() {
    const now = state();
    root.style.width = `${now.width}px`;
    root.classList.toggle("kit-running", now.running);
    Object.assign(canvas, { role: "img", ariaLabel: `The window ${now.title}` });
    title.textContent = now.title;
    stop.hidden = !now.stoppable;
    close.hidden = !now.running;
    note.textContent = lost ? "The kernel has restarted. Run the cell again." : now.note;
    pad.hidden = !now.listening;
    if (pad.dataset.keys !== String(now.touchKeys)) {
      pad.dataset.keys = now.touchKeys;
      pad.replaceChildren(...now.touchKeys.map((key) => touchKey(key, keyboard)));
    }
    if (now.listening && !root.kitSeen) {
      root.kitSeen = true;
      if (root.closest(".kit-play-area")) root.scrollIntoView({ block: "nearest" });
    }
    keyboard.setListening(now.listening);
    showHearing(hearing);
    showPointer();
    showFields(now);
  }

  // The kernel holds frames back until it hears that earlier ones were drawn.
  const answer = (message) => requestAnimationFrame(() => lost || model.send(message));
  const greet = () => {
    model.send({ hello: devicePixelRatio });
    const sameRatio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    sameRatio.addEventListener("change", greet, { once: true, signal });
  };
  watch(model, "msg:custom", answer, signal);
  watch(model, "change:state", show, signal);
  watchKernel(model, () => ((lost = true), show()), signal);
  show();
  greet();
}

export default {
  render({ model, el }) {
    const find = () => {
      const root = el.isConnected && el.closest(".kit-window");
      const [canvas, keySource] = root ? [root.querySelector("canvas"), root.querySelector(".kit-key-source")] : [];
      return canvas && keySource && { root, canvas, keySource };
    };
    return mount(model, find, (found, signal) => start(model, el, found, signal));
  },
};
