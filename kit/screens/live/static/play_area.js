// The start screen of play(), its buttons, and what the game prints.

const STATUS = {
  waiting: "Starting, as soon as no cell is running…",
  running: "Playing",
  finished: "Finished",
  stopped: "Stopped",
  failed: "Your game stopped with an error.",
  unstarted: "Not started yet.",
  lost: "The kernel has restarted. Run this cell again.",
};

function start(model, el, root, signal) {
  const act = (message) => () => {
    // The button is about to be hidden, and Shift+Enter needs the focus to stay in the notebook.
    root.closest(".jp-Cell")?.focus({ preventScroll: true });
    model.send(message);
  };
  const starter = (label) =>
    keepKeys(button(label, act({ play: true }), { className: "kit-play" }), ["Enter", " "]);
  const [play, again] = [starter("Play"), starter("Play again")];
  const stop = button("Stop", act({ stop: true }), { className: "kit-stop" });
  const title = element("div", { className: "kit-name" });
  const card = element("div", { className: "kit-card" }, title, play);
  const status = element("span", { role: "status" });
  const bar = element("div", { className: "kit-actions" }, again, stop, status);
  const printed = element("pre", { className: "kit-printed" });
  const answer = element("input", { type: "text", className: "kit-answer", ariaLabel: "Your answer" });
  const said = element("pre", { className: "kit-said" });
  answer.dataset.lmSuppressShortcuts = "true";
  answer.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    model.send({ answer: answer.value });
    answer.value = "";
  };
  el.classList.add("kit-controls");
  el.append(card, bar, printed, answer, said);

  let lost = false;
  function show() {
    const state = model.get("state");
    const now = lost ? "lost" : state.status;
    const busy = now === "waiting" || now === "running";
    root.dataset.status = now;
    title.textContent = state.title;
    status.textContent = STATUS[now] ?? "";
    bar.hidden = now === "ready";
    play.hidden = again.hidden = busy || lost;
    stop.hidden = !busy;
    if (printed.textContent !== state.printed) {
      printed.textContent = state.printed;
      printed.scrollTop = printed.scrollHeight;
    }
    said.textContent = state.said;
    const asks = state.asking && now === "running";
    const wasHidden = answer.hidden;
    answer.hidden = !asks;
    if (asks && wasHidden) answer.focus();
    const poster = model.get("poster");
    card.style.setProperty("--poster", poster ? `url(data:image/png;base64,${poster})` : "none");
  }

  watch(model, "change:state", show, signal);
  watchKernel(model, () => ((lost = true), show()), signal);
  show();
}

export default {
  render({ model, el }) {
    const find = () => el.isConnected && el.closest(".kit-play-area");
    return mount(model, find, (root, signal) => start(model, el, root, signal));
  },
};
