// Plays what the kernel sends. It has no view, so it needs no window and outlasts each one.

const LINGER = 2; // seconds that a game's last sounds go on after its end
const LONG = 3; // a sound with no window that lasts longer gets a mute button of its own

async function connectSpeaker(panel, signal) {
  const model = await controlsOf(panel);
  const context = (window.kitAudio ??= new AudioContext());
  const synth = createSynth(context);
  const words = element("span", { role: "status" });
  const notice = element("div", { className: "kit-live kit-sound-notice" }, words);
  notice.append(muteButton(notice, signal));
  let leaving;

  function say(text, seconds = 8) {
    document.body.append(notice);
    words.textContent = text;
    clearTimeout(leaving);
    leaving = setTimeout(() => notice.remove(), 1000 * seconds);
  }

  async function play(sound) {
    if (isMuted()) return sound.windowless && say("Sound was off, so that was not played.");
    // A page that has had no click or key may not play, and would save its sounds up for later.
    if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
    context.resume();
    const seconds = await synth.play(sound);
    if (sound.windowless && seconds > LONG) say(`Playing ${sound.name}`, seconds);
  }

  function receive({ files, sounds, ended }, buffers) {
    files.forEach((name, index) => {
      const { buffer, byteOffset, byteLength } = buffers[index];
      synth
        .load(name, buffer.slice(byteOffset, byteOffset + byteLength))
        .catch(() => say(`This browser cannot play ${name}. Try saving it again, as a .wav or .mp3 file.`));
    });
    Promise.all(sounds.map(play)).then(() => ended && synth.hush(LINGER));
  }

  const greet = () => model.send({ hello: true });
  const wake = () => context.state === "running" || context.resume(); // Safari allows it only here
  for (const type of ["pointerup", "keydown"]) window.addEventListener(type, wake, { capture: true, signal });
  watch(model, "msg:custom", receive, signal);
  watchMuted(() => isMuted() && synth.hush(), signal);
  watchKernel(model, () => synth.hush(), signal);
  watchReconnect(model, greet, signal); // a file may have been lost on the way
  greet();
}

export default {
  initialize({ model }) {
    const life = new AbortController();
    connectSpeaker(model, life.signal);
    return () => life.abort();
  },
};
