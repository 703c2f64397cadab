// The slider under a finished game. The kernel draws whichever frame it asks for.

function connectRewind(root, model, signal) {
  const slider = element("input", { type: "range", min: 0, step: 1, ariaLabel: "Rewind" });
  keepKeys(slider, ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End"]);
  const track = element("div", { className: "kit-track" }, slider);
  const when = element("span", { className: "kit-when" });
  const keys = element("span", { className: "kit-pressed" });
  const step = (by) => () => {
    slider.value = Number(slider.value) + by;
    seek();
  };
  const panel = element(
    "div",
    { className: "kit-rewind" },
    button("‹", step(-1), { title: "One frame back", ariaLabel: "One frame back" }),
    track,
    button("›", step(1), { title: "One frame on", ariaLabel: "One frame on" }),
    element("div", { className: "kit-moment" }, when, keys, button("Save GIF", () => model.send({ gif: true }))),
  );
  panel.querySelectorAll("button").forEach((each) => keepKeys(each, ["Enter", " "]));

  function label() {
    const [time, down] = model.get("timeline")[slider.value] ?? [0, []];
    const atEnd = slider.value === slider.max;
    when.textContent = atEnd ? "Drag to rewind" : `${Math.abs(time).toFixed(2)} s before the end`;
    keys.replaceChildren(...down.map((name) => element("kbd", {}, name)));
    root.classList.toggle("kit-rewound", !atEnd);
  }

  function seek() {
    label();
    model.send({ seek: Number(slider.value) });
  }

  // A tick under the slider at each key press, so that the fatal one is easy to find.
  function marks(timeline) {
    const stops = timeline.flatMap(([, down], index) => {
      if (!down.some((name) => !timeline[index - 1]?.[1].includes(name))) return [];
      const at = `8px + (100% - 16px) * ${index / (timeline.length - 1)}`;
      const [from, to] = [`calc(${at} - 1px)`, `calc(${at} + 1px)`];
      return `transparent ${from}, currentColor ${from} ${to}, transparent ${to}`;
    });
    return stops.length ? `linear-gradient(90deg, ${stops.join(", ")})` : "none";
  }

  function load() {
    const timeline = model.get("timeline");
    panel.hidden = !timeline.length;
    slider.max = Math.max(0, timeline.length - 1);
    slider.value = slider.max;
    track.style.backgroundImage = marks(timeline);
    label();
  }

  slider.oninput = seek;
  watch(model, "change:timeline", load, signal);
  load();
  return panel;
}
