// The start screen of play(), its buttons, and what the game prints.

const STATUS = {
  waiting: "Starting, as soon as no cell is running…",
  running: "Playing",
  replaying: "Replaying your last run with your new code…",
  replayed: "Replayed",
  finished: "Finished",
  stopped: "Stopped",
  failed: "Your game stopped with an error.",
  unstarted: "Not started yet.",
  lost: "The kernel has restarted. Run this cell again.",
};

const PAUSED = {
  offline: "Paused: the connection is lost. The game will go on when it is back.",
  elsewhere: "Paused. Click here to go on.",
  returning: "Paused. Get ready…",
};

function start(model, el, root, signal) {
  let playing = false; // whether the player is at this page, and not at another tab's copy of it
  let wantsSlider = false; // the button that was pressed is hidden during a replay, and loses the focus
  const act = (message) => () => {
    focusCell(root);
    playing = true;
    guard.arm();
    wantsSlider = Boolean(message.replay);
    if (message.play) guard.setRunning(true);
    model.send(message);
  };
  const starter = (label) =>
    keepKeys(button(label, act({ play: true }), { className: "kit-play" }), ["Enter", " "]);
  const [play, again] = [starter("Play"), starter("Play again")];
  const replay = keepKeys(
    button("Replay with my new code", act({ replay: true }), {
      title: "Give the keys and clicks of your last run to your code as it is now",
    }),
    ["Enter", " "],
  );
  const stop = button("Stop", act({ stop: true }), { className: "kit-stop" });
  const title = element("div", { className: "kit-name" });
  const card = element("div", { className: "kit-card" }, title, play);
  const status = element("span", { role: "status" });
  const bar = element("div", { className: "kit-actions" }, again, replay, stop, status);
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
  let keysKept = false;
  let before = model.get("state").status;
  const guard = guardKeys(root, (kept) => ((keysKept = kept), showStatus()), signal);
  const current = () => (lost ? "lost" : model.get("state").status);

  function pausedFor() {
    if (current() !== "running") return null;
    if (!isConnected(model)) return "offline";
    return model.get("state").paused ? (playing ? "returning" : "elsewhere") : null;
  }

  function showStatus() {
    const words = PAUSED[pausedFor()] ?? `${STATUS[current()] ?? ""}${keysKept ? ` · ${KEYS_KEPT}` : ""}`;
    if (status.textContent !== words) status.textContent = words;
    root.classList.toggle("kit-paused", Boolean(pausedFor()));
  }

  function focusSlider() {
    const slider = wantsSlider && current() === "replayed" && root.querySelector(".kit-track input");
    if (!slider) return;
    wantsSlider = false;
    if (isInView(root) && !isWriting(root)) slider.focus({ preventScroll: true });
  }

  // The kernel pauses the game when these stop coming.
  function beat() {
    focusSlider();
    if (current() !== "running") return;
    if (playing && !document.hidden && isConnected(model)) model.send({ here: true });
    showStatus();
  }

  function bringIntoView() {
    if (!playing) return;
    const newest = [...root.querySelectorAll(".kit-window")].at(-1);
    if (current() === "running") reveal(root, bar, newest, answer.hidden ? null : answer);
    else reveal(root, el, bar, said);
  }

  function show() {
    const state = model.get("state");
    const now = current();
    const busy = now === "waiting" || now === "running" || now === "replaying";
    root.dataset.status = now;
    title.textContent = state.title;
    showStatus();
    bar.hidden = now === "ready" && !state.taped;
    replay.hidden = busy || lost || !state.taped;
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
    const poster = model.get("still").data?.["image/png"];
    card.style.setProperty("--poster", poster ? `url(data:image/png;base64,${poster})` : "none");
    if (now !== before || busy) guard.setRunning(busy);
    // An error is shown even to a learner who has scrolled away, unless they are typing.
    if (now !== before && !isWriting(root) && (state.said || isInView(root))) bringIntoView();
    before = now;
  }

  const beating = setInterval(beat, 250);
  signal.addEventListener("abort", () => clearInterval(beating));
  root.addEventListener("pointerdown", () => (playing ||= current() === "running"), { signal });
  // A window is brought into view before it looks whether it is there to take the keyboard.
  let newestSeen = null;
  root.addEventListener("kit-window", () => {
    const newest = [...root.querySelectorAll(".kit-window")].at(-1);
    if (newest !== newestSeen && isInView(root)) bringIntoView();
    newestSeen = newest;
  }, { signal });
  watchGrowth(root, bringIntoView, signal);
  watch(model, "change:state", show, signal);
  watchKernel(model, () => ((lost = true), show()), signal);
  show();
}

export default {
  render({ model, el }) {
    const find = () => el.isConnected && el.closest(".kit-play-area");
    return mount(model, find, (controls, root, signal) => start(controls, el, root, signal));
  },
};
