// Fits a window to the notebook's pane or the whole screen, and brings things into view.

function paneOf(node) {
  return node.closest(".jp-WindowedPanel-outer") ?? document.documentElement;
}

function isInView(node) {
  const [box, pane] = [node, paneOf(node)].map((each) => each.getBoundingClientRect());
  return box.width > 0 && box.bottom > pane.top && box.top < pane.bottom;
}

// As much of each as can be shown. The last matters most.
function reveal(...nodes) {
  for (const node of nodes) node?.scrollIntoView({ block: "nearest" });
}

function watchSize(nodes, callback, signal) {
  // In the next frame, since the callback may change a size.
  const sizes = new ResizeObserver(() => requestAnimationFrame(() => signal.aborted || callback()));
  for (const node of nodes) sizes.observe(node);
  signal.addEventListener("abort", () => sizes.disconnect());
}

// Calls back when `node` grows, unless the learner has scrolled away or is typing elsewhere.
function watchGrowth(node, callback, signal) {
  let height = node.offsetHeight;
  watchSize([node], () => {
    const grown = node.offsetHeight > height;
    height = node.offsetHeight;
    if (grown && isInView(node) && !isWriting(node)) callback();
  }, signal);
}

const TITLE_BAR = 40; // with the window's border and margins
const STOP_BAR = 40;

// Gives a function that fits the window, and gives its scale. `stage` is what goes full screen.
function fitter(root, stage, pad, model) {
  return () => {
    const { width, height } = model.get("state");
    const full = document.fullscreenElement === stage;
    const around = TITLE_BAR + pad.offsetHeight + (root.closest(".kit-play-area") ? STOP_BAR : 0);
    const room = Math.max(160, (full ? stage : paneOf(root)).clientHeight - around);
    const fitted = `min(100% - 4px, ${Math.floor((width * room) / height)}px)`;
    Object.assign(root.style, { width: `${width}px`, maxWidth: fitted, minWidth: full ? fitted : "" });
    return root.clientWidth / width;
  };
}

function fullScreenButton(root, stage, signal) {
  const toggle = () => {
    focusCell(root);
    return document.fullscreenElement ? document.exitFullscreen() : stage.requestFullscreen();
  };
  const made = button("", toggle, { hidden: !document.fullscreenEnabled });
  const label = () => (made.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen");
  document.addEventListener("fullscreenchange", label, { signal });
  label();
  return keepKeys(made, ["Enter", " "]);
}
