// A few lines of the learner's code with one marked, and the buttons that pick a shape.

function connectSource(model) {
  const caption = element("span", { role: "status" });
  const close = labelled("×", "Let go of the shape", () => {
    next.focus();
    model.send({ pick: null });
  });
  const lines = element("div", { className: "kit-lines" });
  const values = element("div", { className: "kit-values" });
  const head = element("div", { className: "kit-caption" }, caption, close);
  const node = element("div", { className: "kit-source" }, head, lines, values);
  const next = labelled("›", "Next shape", () => model.send({ pick: 1 }));
  const previous = labelled("‹", "Previous shape", () => model.send({ pick: -1 }));
  const hint = element("span", {}, "Click a number to plot it, or a shape to see what moved it.");
  const picker = element("div", { className: "kit-caption kit-dim" }, hint, previous, next);
  let shown = "";

  function show({ code, traced }) {
    picker.hidden = !traced;
    node.hidden = !code;
    if (!code || shown === JSON.stringify(code)) return;
    shown = JSON.stringify(code);
    node.dataset.kind = code.kind ?? "place";
    caption.textContent = code.caption;
    close.hidden = code.kind !== "shape";
    lines.replaceChildren(...code.lines.map(([number, text]) => {
      const line = element("div", {}, element("span", {}, number), text);
      if (number === code.at) line.ariaCurrent = "step";
      return line;
    }));
    values.replaceChildren(...(code.values ?? []).map(([name, text]) => element("code", {}, `${name} = ${text}`)));
    centre();
  }

  function centre() {
    const marked = lines.querySelector("[aria-current]");
    if (!marked) return;
    const [above, spare] = [marked.offsetTop - lines.scrollTop, lines.clientHeight - marked.offsetHeight];
    if (above < 0 || above > spare) lines.scrollTop = marked.offsetTop - spare / 2;
  }

  new ResizeObserver(centre).observe(lines);
  return { node, picker, show };
}
