// The inside of the sandboxed frame: a Play button, the windows, the keys and what is printed.
// It follows dom.js, key_guard.js, keyboard.js, pointer.js, fields.js and synth.js of the live screen.

const MOST_PRINTED = 20000;
const LINGER = 2; // seconds that a game's last sounds go on after its end
const part = (id) => document.getElementById(id);
const windows = new Map();
const held = new Map();
let worker, audio, synth;
let playing = false;

function say(status, problem = "") {
  part("status").textContent = status;
  part("problem").textContent = problem;
}

function print(text) {
  const printed = part("printed");
  printed.textContent = (printed.textContent + text).slice(-MOST_PRINTED);
  printed.scrollTop = printed.scrollHeight;
}

const keyboard = {
  send(type, { key, code, repeat }) {
    const down = type === "keydown";
    if (down) held.set(code || key, { key, code });
    else if (!held.delete(code || key)) return;
    worker.postMessage({ key, code, down, repeat });
  },
};

function letGo() {
  for (const key of [...held.values()]) keyboard.send("keyup", key);
}

function onKey(event) {
  // The key that ended a game must not press "Play again".
  if (!playing) return event.repeat && event.preventDefault();
  if (event.target === part("line")) return;
  if (event.metaKey) letGo(); // On macOS no keyup comes while Cmd is held.
  if (event.type === "keydown" && (isShortcut(event) || isLeaving(event))) return;
  if (event.key === "Enter" && event.target.leadsOn) return;
  keyboard.send(event.type, event);
  if (!isEditable(event.target) && !/^F\d/.test(event.key)) event.preventDefault();
}

function closeWindows(which) {
  for (const [number, each] of windows) {
    if (!which(each)) continue;
    each.root.remove();
    windows.delete(number);
  }
}

function openWindow(number, state) {
  closeWindows((each) => !each.state.running);
  const [canvas, layer, keys] = [element("canvas", { role: "img" }), element("div"), element("div", { className: "keys" })];
  const stage = element("div", { className: "stage" }, canvas, layer);
  stage.style.setProperty("--width", state.width);
  stage.style.setProperty("--shape", state.width / state.height);
  const opened = { state, root: element("section", {}, stage, keys) };
  const model = { get: () => opened.state, send: (message) => worker.postMessage({ ...message, window: number }) };
  const draw = connectCanvas(canvas, state.width, state.height);
  const track = connectPointer(stage, canvas, model);
  const placeFields = connectFields(layer, model);
  let offered = "";
  opened.update = (now, frame, pixels) => {
    opened.state = now;
    canvas.ariaLabel = now.title;
    draw(frame, pixels);
    track();
    placeFields(now);
    if (offered === now.touchKeys.join()) return;
    offered = now.touchKeys.join();
    letGo();
    keys.replaceChildren(...now.touchKeys.map((key) => touchKey(key, keyboard)));
  };
  windows.set(number, opened);
  part("windows").append(opened.root);
  return opened;
}

function playSounds({ files, sounds, ended }, buffers) {
  files.forEach((name, index) => {
    synth.load(name, buffers[index].slice().buffer).catch(() => print(`This browser cannot play ${name}.\n`));
  });
  const started = part("sound").checked && !document.hidden ? sounds.map(synth.play) : [];
  Promise.all(started).then(() => ended && synth.hush(LINGER));
}

function receive({ data: { text, buffers } }) {
  const message = JSON.parse(text);
  if (message.frame) {
    const shown = windows.get(message.window) ?? openWindow(message.window, message.state);
    shown.update(message.state, message.frame, buffers);
  } else if (message.sounds) playSounds(message, buffers);
  else if (message.printed) print(message.printed);
  else if (message.ask) Object.assign(part("line"), { hidden: false }).focus();
  else if (message.ready) {
    say("");
    Object.assign(part("play"), { hidden: false }).focus();
  } else if (message.over) {
    playing = false;
    say(message.problem ? "The game stopped with an error." : "", message.problem);
    Object.assign(part("play"), { hidden: false, textContent: "Play again" });
  } else if (message.failed) fail(message.failed);
}

function fail(cause) {
  playing = false;
  say("Python could not be loaded, or has stopped. Check your connection, and reload this page.", cause);
}

part("play").onclick = () => {
  audio ??= new AudioContext();
  synth ??= createSynth(audio);
  audio.resume();
  closeWindows(() => true);
  held.clear();
  say("");
  part("printed").textContent = "";
  part("play").hidden = playing = true;
  worker.postMessage({ play: true });
};
part("sound").onchange = ({ target }) => target.checked || synth?.hush();
part("line").onkeydown = ({ key, target, isComposing }) => {
  if (key !== "Enter" || isComposing) return;
  worker.postMessage({ line: target.value });
  print(`${target.value}\n`);
  Object.assign(target, { value: "", hidden: true });
};
addEventListener("keydown", onKey);
addEventListener("keyup", onKey);
addEventListener("blur", letGo);

addEventListener("message", ({ source, data }) => {
  if (source !== parent || worker) return;
  if (!WebAssembly.Suspending) {
    return say("This browser cannot run the game, which needs WebAssembly's JSPI. Try an up-to-date Chrome, Edge or Firefox, on a computer or on Android.");
  }
  // Chromium starts no module worker from a blob in a frame that has no origin.
  worker = new Worker(`data:text/javascript,${encodeURIComponent(data.worker)}`, { type: "module" });
  worker.onmessage = receive;
  worker.onerror = (error) => fail(error.message ?? "");
  worker.postMessage({ load: data });
});
