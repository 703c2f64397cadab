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
const VIEWER_WIDTH = 340; // with the gap before it
const LOWEST_VIEWER = 340;

// Gives a function that fits the window, and gives its scale. `stage` is what goes full screen.
function fitter(root, stage, pad, model) {
  let wasTall = Infinity;
  return () => {
    const { width, height } = model.get("state");
    const full = document.fullscreenElement === stage;
    const pane = (full ? stage : paneOf(root)).clientHeight;
    const inspected = root.classList.contains("kit-inspected");
    // Beside the viewer, a window also leaves room for what a play area says under them.
    const controls = root.closest(".kit-play-area")?.querySelector(".kit-controls");
    const said = inspected && controls ? Math.min(controls.offsetHeight + 4, pane - LOWEST_VIEWER) : 0;
    const below = root.closest(".kit-play-area") ? Math.max(STOP_BAR, said) : 0;
    const room = Math.max(160, pane - TITLE_BAR - pad.offsetHeight - below);
    const spare = inspected && stage.clientWidth > 2 * VIEWER_WIDTH ? VIEWER_WIDTH : 4;
    const fitted = `min(100% - ${spare}px, ${Math.floor((width * room) / height)}px)`;
    Object.assign(root.style, { width: `${width}px`, maxWidth: fitted, minWidth: full ? fitted : "" });
    if (inspected) {
      const tall = Math.max(root.offsetHeight, Math.min(room + TITLE_BAR - 10, 420));
      root.parentElement.style.setProperty("--kit-viewer-height", `${tall}px`);
      // The page may have scrolled past its top, to show what it has now made room for.
      if (controls && tall < wasTall && isInView(root) && !isWriting(stage)) reveal(stage, controls);
      wasTall = tall;
    }
    return root.clientWidth / width;
  };
}

function fullScreenButton(root, stage, signal) {
  const toggle = () => {
    focusCell(root);
    return document.fullscreenElement ? document.exitFullscreen() : stage.requestFullscreen();
  };
  const made = button("", toggle, { className: "kit-full", hidden: !document.fullscreenEnabled });
  const label = () => (made.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen");
  document.addEventListener("fullscreenchange", label, { signal });
  label();
  return keepKeys(made, ["Enter", " "]);
}
