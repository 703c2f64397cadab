// A button that opens a recording in the viewer.

function start(model, el, signal) {
  const open = keepKeys(button("", () => model.send({ open: true })), ["Enter", " "]);
  const said = element("span", { role: "status" });
  el.classList.add("kit-offer");
  el.append(open, said);

  function show() {
    const state = model.get("state");
    // The viewer takes the focus from here, once it is in the page.
    if (!state.label && document.activeElement === open) el.parentElement.dataset.wantsFocus = "";
    open.textContent = state.label;
    open.hidden = !state.label;
    said.textContent = state.busy ? "Opening…" : state.said;
    el.hidden = !state.label && !said.textContent;
  }

  watch(model, "change:state", show, signal);
  watchKernel(model, () => (el.hidden = true), signal);
  show();
}

export default {
  render({ model, el }) {
    return mount(model, () => el.isConnected, (controls, found, signal) => start(controls, el, signal));
  },
};
