// The viewer of a finished game or any other recording. With nothing but pictures it is a slider
// in the window's foot. With the learner's variables it is a panel beside the window.

function connectViewer({ root, canvas, overlay, foot }, model, fit, signal) {
  const plot = connectPlot(model, (index) => slider.seek(index));
  const slider = connectSlider(model, plot.move);
  const variables = connectVariables(model);
  const source = connectSource(model);
  const note = element("div", { className: "kit-showing-note" });
  const saving = element("div", { className: "kit-note", role: "status" });
  const remark = element("div", { className: "kit-note kit-dim" });
  const printed = element("pre", { className: "kit-frame-printed", ariaLabel: "Printed at this moment" });
  const state = element("div", { className: "kit-state" }, remark, variables.node, printed);
  const side = element("div", { className: "kit-side" }, plot.node, source.node);
  const inspector = element("div", { className: "kit-inspector" }, state, side);
  const node = element("div", { className: "kit-viewer kit-live", tabIndex: -1 });
  node.append(note, slider.node, saving, inspector, source.picker);
  const outline = element("div", { className: "kit-picked", hidden: true });
  const parent = root.parentElement;
  overlay.append(outline);

  // No plain key in here is a notebook command, and Left and Right always step.
  node.addEventListener("keydown", (event) => {
    if (isShortcut(event) || isLeaving(event) || event.key === "Escape") return;
    event.stopPropagation();
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    slider.step(by * (event.shiftKey ? 10 : 1));
  });
  // Tab scrolls to one control alone, which can leave the slider or the picture out of sight.
  node.addEventListener("focusin", ({ target }) => {
    if (!target.matches(":focus-visible")) return;
    requestAnimationFrame(() => target === document.activeElement && reveal(root, node, target));
  });
  canvas.addEventListener("click", (event) => {
    if (!node.isConnected || inspector.hidden) return;
    const box = canvas.getBoundingClientRect();
    const scale = model.get("state").width / box.width;
    model.send({ pick: [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale] });
  }, { signal });

  function load() {
    const timeline = model.get("timeline");
    const beside = Boolean(timeline.inspecting);
    root.classList.toggle("kit-inspected", beside);
    root.hidden = Boolean(timeline.pictureless);
    if (!timeline.count) node.remove();
    else {
      if (beside) parent.classList.add("kit-stage");
      if (beside) root.after(node);
      else foot.prepend(node);
      node.classList.toggle("kit-beside", beside);
      node.classList.toggle("kit-stepping", timeline.stepping);
      inspector.hidden = !beside;
      note.textContent = timeline.note;
      slider.load(timeline);
      root.closest(".kit-play-area")?.querySelector(".kit-printed")?.scrollTo(0, 1e9); // it has shrunk
    }
    fit();
    loadPlot();
    if (timeline.count && "wantsFocus" in parent.dataset) {
      delete parent.dataset.wantsFocus;
      slider.slider.focus({ preventScroll: true });
      reveal(root, node);
    }
  }

  function loadPlot() {
    plot.load();
    show();
  }

  function show() {
    const [detail, timeline] = [model.get("detail"), model.get("timeline")];
    const ready = Boolean(timeline.count && detail.rows);
    root.classList.toggle("kit-rewound", ready && detail.index < timeline.count - 1);
    outline.hidden = !(ready && detail.box);
    if (!ready) return;
    slider.show(detail, timeline);
    saving.textContent = detail.saving;
    remark.textContent = detail.remark;
    printed.textContent = detail.printed.replace(/\n$/, "");
    variables.show(detail.rows, model.get("plot").trail);
    source.show({ ...detail, traced: detail.traced && !inspector.hidden });
    if (!detail.box) return;
    const { width, height } = model.get("state");
    const [left, top, right, bottom] = detail.box;
    const insets = [top / height, 1 - right / width, 1 - bottom / height, left / width];
    outline.style.inset = insets.map((part) => `max(0%, ${100 * part}% - 3px)`).join(" ");
  }

  watch(model, "change:timeline", load, signal);
  watch(model, "change:plot", loadPlot, signal);
  watch(model, "change:detail", show, signal);
  watchKernel(model, () => (node.inert = true), signal);
  signal.addEventListener("abort", () => node.remove());
  load();
}
