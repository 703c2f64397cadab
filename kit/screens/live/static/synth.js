// Makes the kit's sounds with Web Audio. It knows nothing of Jupyter, or of the page around it.

// A note starts `at` seconds in, slides from `hz` to `to`, and dies away over `seconds`.
// A "noise" note is a hiss with everything above its pitch filtered out.
const note = (wave, hz, to, seconds, level, at = 0) => ({ wave, hz, to, seconds, level, at });
const tune = (wave, pitches, beat, last, level) =>
  pitches.map((hz, n) => note(wave, hz, hz, n + 1 < pitches.length ? beat * 1.6 : last, level, n * beat));

const RECIPES = {
  coin: tune("square", [1047, 1568], 0.06, 0.3, 0.2),
  flap: [note("noise", 500, 2400, 0.13, 0.9), note("sine", 240, 420, 0.1, 0.3)],
  jump: [note("square", 220, 760, 0.24, 0.22)],
  hit: [note("noise", 2600, 300, 0.14, 0.7), note("triangle", 190, 60, 0.2, 0.7)],
  bounce: [note("triangle", 480, 340, 0.13, 0.8)],
  click: [note("sine", 2100, 1500, 0.04, 0.6), note("noise", 7000, 4000, 0.02, 0.4)],
  pot: [note("sine", 330, 130, 0.16, 0.8), note("triangle", 190, 110, 0.14, 0.5, 0.11)],
  eat: [note("triangle", 330, 560, 0.08, 0.7), note("triangle", 440, 830, 0.11, 0.7, 0.07)],
  shoot: [note("sawtooth", 1500, 180, 0.2, 0.3)],
  explosion: [note("noise", 1800, 70, 0.8, 1), note("sine", 110, 35, 0.5, 0.6)],
  powerup: tune("square", [392, 494, 587, 784, 988, 1175], 0.05, 0.25, 0.17),
  win: tune("triangle", [523, 659, 784, 659, 784, 1047], 0.11, 0.7, 0.6),
  lose: [...tune("triangle", [392, 330, 277], 0.2, 0.32, 0.6), note("triangle", 247, 185, 0.8, 0.6, 0.6)],
};

const MOST_VOICES = 24;
const FADE = 0.004; // a wave that starts or stops at once is heard as a click

// `context` is an AudioContext, or an OfflineAudioContext.
function createSynth(context) {
  const output = new GainNode(context, { gain: 0.5 });
  const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 3, ratio: 20 });
  output.connect(limiter).connect(context.destination);
  const hiss = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
  hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1), 0);
  const files = new Map();
  const voices = new Set();

  function startNote({ wave, hz, to, seconds, level, at, held }, now, voice) {
    const [begin, end] = [now + at, now + at + Math.max(seconds, 2 * FADE)];
    const noisy = wave === "noise";
    const source = noisy ? new AudioBufferSourceNode(context, { buffer: hiss }) : new OscillatorNode(context, { type: wave });
    const pitched = noisy ? source.connect(new BiquadFilterNode(context)) : source;
    pitched.frequency.setValueAtTime(hz, begin).exponentialRampToValueAtTime(to, end);
    const loudness = new GainNode(context, { gain: 0 });
    loudness.gain.setValueAtTime(0, begin).linearRampToValueAtTime(level, begin + FADE);
    loudness.gain.exponentialRampToValueAtTime(held ? level : level / 20, end - FADE).linearRampToValueAtTime(0, end);
    pitched.connect(loudness).connect(voice);
    source.start(begin);
    source.stop(end);
    return source;
  }

  function startFile(buffer, now, voice) {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(voice);
    source.start(now);
    return source;
  }

  function cut(voice, after) {
    const at = context.currentTime + after;
    voice.level.gain.setTargetAtTime(0, at, 0.02);
    for (const source of voice.sources) source.stop(at + 0.1);
  }

  return {
    // Keeps the bytes of a file under this name. Rejects if the browser cannot decode them.
    load(name, bytes) {
      const decoding = context.decodeAudioData(bytes);
      files.set(name, decoding.catch(() => null));
      return decoding;
    },

    // Starts a recipe, a loaded file or a tone, `after` some seconds. Gives its length.
    async play({ name, volume = 1, hz, seconds, after = 0 }) {
      const buffer = await files.get(name);
      const notes = hz ? [{ ...note("triangle", hz, hz, seconds, 0.5), held: true }] : RECIPES[name];
      if (!buffer && !notes) return 0;
      if (voices.size >= MOST_VOICES) {
        const [oldest] = voices;
        voices.delete(oldest);
        cut(oldest, 0);
      }
      const now = context.currentTime + after;
      const level = new GainNode(context, { gain: volume });
      level.connect(output);
      const sources = buffer ? [startFile(buffer, now, level)] : notes.map((each) => startNote(each, now, level));
      const voice = { level, sources };
      voices.add(voice);
      Promise.all(sources.map((source) => new Promise((ended) => (source.onended = ended)))).then(() => {
        voices.delete(voice);
        level.disconnect();
      });
      return buffer?.duration ?? Math.max(...notes.map((each) => each.at + each.seconds));
    },

    // Ends whatever is playing now, `after` some seconds.
    hush(after = 0) {
      for (const voice of voices) cut(voice, after);
    },
  };
}
