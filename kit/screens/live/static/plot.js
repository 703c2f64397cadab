// One number over the whole recording, with the key presses and the slider's place.

function drawn(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function connectPlot(model, seek) {
  const title = element("b");
  const legend = element("span", { className: "kit-dim" });
  const close = labelled("×", "Close the plot", () => {
    node.closest(".kit-viewer").focus({ preventScroll: true });
    model.send({ plot: model.get("plot").trail });
  });
  const [high, low] = ["high", "low"].map((end) => element("span", { className: `kit-${end}` }));
  const [cursor, dot] = ["cursor", "dot"].map((name) => element("div", { className: `kit-${name}` }));
  const chart = drawn("svg", { viewBox: "0 0 1000 100", preserveAspectRatio: "none", role: "img" });
  const field = element("div", { className: "kit-field" }, chart, cursor, dot, high, low);
  const head = element("div", { className: "kit-caption" }, title, legend, close);
  const node = element("div", { className: "kit-plot", hidden: true }, head, field);
  let across = () => 0;
  let down = () => 0;

  const follow = (event) => {
    const box = field.getBoundingClientRect();
    seek(Math.round(((event.clientX - box.left) / box.width) * (model.get("timeline").count - 1)));
  };
  field.onpointerdown = (event) => (field.setPointerCapture(event.pointerId), follow(event));
  field.onpointermove = (event) => field.hasPointerCapture(event.pointerId) && follow(event);

  function line(values, kind) {
    const steps = values.map((value, at) => {
      if (value === null) return "";
      const place = `${(10 * across(at)).toFixed(1)} ${down(value).toFixed(1)}`;
      return (values[at - 1] ?? null) === null ? `M${place}h0` : `L${place}`;
    });
    return drawn("path", { class: kind, d: steps.join("") });
  }

  function load() {
    const { name, values, ghost } = model.get("plot");
    const { count, presses = [] } = model.get("timeline");
    node.hidden = !values;
    if (!values) return;
    const known = [...values, ...ghost].filter((value) => value !== null);
    const [least, most] = [Math.min(...known), Math.max(...known)];
    across = (index) => (100 * index) / Math.max(1, count - 1);
    down = (value) => (most > least ? 92 - (84 * (value - least)) / (most - least) : 50);
    high.textContent = known.length ? most : "";
    low.textContent = most > least ? least : "";
    const keys = [...new Set(presses.map(([, key]) => key))].slice(0, 4).join(", ");
    const hasGhost = ghost.some((value) => value !== null);
    legend.replaceChildren(
      keys && element("span", { className: "kit-key-legend" }, keys),
      hasGhost ? element("span", { className: "kit-ghost-legend" }, "before") : "",
    );
    chart.ariaLabel = `${name} over time, between ${least} and ${most}`;
    chart.replaceChildren(
      drawn("path", { class: "kit-zero", d: least < 0 && most > 0 ? `M0 ${down(0)}H1000` : "" }),
      drawn("path", { class: "kit-presses", d: presses.map(([at]) => `M${10 * across(at)} 0V100`).join("") }),
      line(ghost, "kit-ghost"),
      line(values, "kit-curve"),
    );
  }

  function move(index) {
    const { name, values } = model.get("plot");
    if (!values) return;
    const value = values[index] ?? null;
    title.textContent = value === null ? name : `${name} = ${value}`;
    cursor.style.left = dot.style.left = `${across(index)}%`;
    dot.hidden = value === null;
    dot.style.top = `${down(value)}%`;
  }

  return { node, load, move };
}
