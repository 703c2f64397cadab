// The viewer's slider and its buttons. The kernel draws whichever moment it asks for.

function labelled(face, words, onclick) {
  return button(face, onclick, { title: words, ariaLabel: words });
}

// `onMove` is told the slider's place at once, without waiting for the kernel.
function connectSlider(model, onMove) {
  const slider = element("input", { type: "range", min: 0, step: 1, ariaLabel: "Rewind" });
  const track = element("div", { className: "kit-track" }, slider);
  const when = element("span", { className: "kit-when" });
  const keys = element("span", { className: "kit-pressed" });
  const run = button("", () => model.send({ run: true }), { className: "kit-run" });
  const [back, on] = [button("‹", () => step(-1)), button("›", () => step(1))];
  const gif = button("Save GIF", () => model.send({ gif: true }));
  const moment = element("div", { className: "kit-moment" }, when, keys, gif);
  const node = element("div", { className: "kit-rewind" }, run, back, track, on, moment);
  const name = (control, words) => Object.assign(control, { title: words, ariaLabel: words });
  let led = null;

  function seek(index) {
    slider.value = index;
    onMove(Number(slider.value));
    model.send({ seek: Number(slider.value) });
  }
  const step = (by) => seek(Number(slider.value) + by);
  slider.oninput = () => step(0);

  // A tick under the slider at each key press, so that the fatal one is easy to find.
  function ticks({ presses, count }) {
    const stops = presses.map(([index]) => {
      const at = `8px + (100% - 16px) * ${index / Math.max(1, count - 1)}`;
      const [from, to] = [`calc(${at} - 1px)`, `calc(${at} + 1px)`];
      return `transparent ${from}, currentColor ${from} ${to}, transparent ${to}`;
    });
    return stops.length ? `linear-gradient(90deg, ${stops.join(", ")})` : "none";
  }

  function load(timeline) {
    const unit = timeline.stepping ? "step" : "frame";
    slider.max = timeline.count - 1;
    track.style.backgroundImage = ticks(timeline);
    name(back, `One ${unit} back`);
    name(on, `One ${unit} on`);
    gif.hidden = timeline.stepping;
    led = null;
  }

  function show(detail, { count, stepping }) {
    if (detail.led !== led) slider.value = detail.index;
    led = detail.led;
    const ago = detail.index === count - 1 ? "Drag to rewind" : `${detail.left.toFixed(2)} s before the end`;
    when.textContent = slider.ariaValueText = stepping ? `Step ${detail.index + 1} of ${count}` : ago;
    keys.replaceChildren(...detail.keys.map((key) => element("kbd", {}, key)));
    name(run, detail.playing ? "Pause" : "Run from here").classList.toggle("kit-pause", detail.playing);
    onMove(Number(slider.value));
  }

  return { node, slider, load, show, seek, step };
}
