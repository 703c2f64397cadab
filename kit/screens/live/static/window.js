// Everything of a window but its canvas: title bar, keyboard notice, text boxes and viewer.

function start(model, el, { root, canvas, keySource }, signal) {
  const area = root.closest(".kit-play-area");
  const stage = area ?? root.parentElement;
  const title = element("span", { className: "kit-title" });
  const stop = button("Stop", () => model.send({ stop: true }), { className: "kit-stop" });
  const close = button("×", () => model.send({ close: true }), { ariaLabel: "Close the window" });
  const fullScreen = fullScreenButton(root, stage, signal);
  const mute = muteButton(root, signal);
  const deaf = element("div", { className: "kit-deaf", hidden: true }, "Not hearing keys. Click the game.");
  const overlay = element("div", { className: "kit-overlay" }, deaf);
  const pad = element("div", { className: "kit-pad" });
  const note = element("div", { className: "kit-note", role: "status" });
  const foot = element("div", { className: "kit-foot" }, pad, note);
  el.classList.add("kit-contents");
  el.append(element("div", { className: "kit-bar" }, title, stop, mute, fullScreen, close), overlay, foot);

  let hearing = false;
  let lost = false;
  let keysKept = false;
  let played = false;
  let wasRunning = false;
  const state = () => ({
    ...model.get("state"),
    ...(lost && { running: false, stoppable: false, playing: false, listening: false, fields: [] }),
  });
  const showHearing = (now) => {
    hearing = now;
    deaf.hidden = hearing || !state().listening;
    root.classList.toggle("kit-hearing", hearing && state().listening);
  };
  const showNote = (kept = keysKept) => {
    keysKept = kept;
    note.textContent = lost ? "The kernel has restarted. Run the cell again." : state().note || (kept ? KEYS_KEPT : "");
  };
  // A play area has its own guard, which outlasts its windows.
  const guard = area ? null : guardKeys(root, showNote, signal);
  const fit = fitter(root, stage, pad, model);
  const keyboard = connectKeyboard(root, keySource, showHearing, signal);
  const showPointer = connectPointer(root, canvas, model, signal);
  const showFields = connectFields(overlay, model);
  connectViewer({ root, canvas, overlay, foot }, model, fit, signal);

  function show() {
    const now = state();
    root.classList.toggle("kit-running", now.running);
    Object.assign(canvas, { role: "img", ariaLabel: `The window ${now.title}` });
    title.textContent = now.title;
    stop.hidden = !now.stoppable;
    close.hidden = !now.running;
    showNote();
    pad.hidden = !now.listening;
    if (pad.dataset.keys !== String(now.touchKeys)) {
      pad.dataset.keys = now.touchKeys;
      pad.replaceChildren(...now.touchKeys.map((key) => touchKey(key, keyboard)));
    }
    fit();
    if (area) area.dispatchEvent(new Event("kit-window"));
    else if (now.playing && !played && !isWriting(root)) reveal(root);
    played = now.playing || (played && !now.running);
    guard?.setRunning(now.running);
    if (wasRunning && !now.running && !area) {
      if (document.fullscreenElement === stage) document.exitFullscreen(); // an error is outside it
      else if (isInView(root) && !isWriting(root)) showEnding();
    }
    wasRunning = now.running;
    keyboard.setListening(now.listening);
    showHearing(hearing);
    showPointer();
    showFields(now);
  }

  // The kernel holds frames back until it hears that earlier ones were drawn.
  const answer = (message) => requestAnimationFrame(() => lost || model.send(message));
  const greet = () => model.send({ hello: devicePixelRatio * Math.max(1, fit()) });
  const watchRatio = () => {
    const sameRatio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    sameRatio.addEventListener("change", () => (greet(), watchRatio()), { once: true, signal });
  };
  watchRatio();
  watchReconnect(model, greet, signal); // frames, and the pictures that they carried, may be lost
  watchSize([paneOf(root), stage], fit, signal);
  stage.addEventListener("fullscreenchange", () => {
    greet();
    reveal(stage, root);
    showEnding();
  }, { signal });
  const outputs = !area && root.closest(".jp-OutputArea");
  function showEnding() {
    if (!outputs || !played || state().running) return;
    reveal(root, [...outputs.querySelectorAll(".jp-OutputArea-child")].at(-1));
  }
  if (outputs) watchGrowth(outputs, showEnding, signal);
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
    return mount(model, find, (controls, found, signal) => start(controls, el, found, signal));
  },
};
