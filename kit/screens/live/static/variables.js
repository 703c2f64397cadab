// The viewer's list of variables. A number is a button that plots it; an object, one that opens it.

function connectVariables(model) {
  const node = element("div", { className: "kit-variables", role: "group", ariaLabel: "Your variables" });
  let made = new Map(); // rows are reused, so that the one with the focus keeps it

  function make(row) {
    if (row.heading) return element("div", { className: "kit-heading" });
    const parts = ["name", "value", "was"].map((part) => element("span", { className: `kit-row-${part}` }));
    const line = element("button", { type: "button", className: "kit-row", tabIndex: -1 }, ...parts);
    line.style.setProperty("--depth", row.trail.length - 2);
    return line;
  }

  function fill(line, row, plotted) {
    if (row.heading) return void (line.textContent = row.heading);
    const [name, value, was] = line.children;
    name.textContent = row.name;
    value.textContent = row.text;
    was.textContent = row.was ? `was ${row.was}` : "";
    line.title = row.number ? "Plot this over time" : row.text;
    line.classList.toggle("kit-changed", Boolean(row.changed));
    line.ariaExpanded = row.open ?? null;
    line.ariaPressed = row.number ? plotted : null;
    line.onclick = () => {
      if (row.number) model.send({ plot: row.trail });
      else if ("open" in row) model.send({ toggle: row.trail });
    };
  }

  // The list is one stop for Tab, and Up and Down move within it.
  const rows = () => [...node.querySelectorAll(".kit-row")];
  const makeStop = (stop) => rows().forEach((line) => (line.tabIndex = line === stop ? 0 : -1));
  node.addEventListener("focusin", ({ target }) => target !== node && makeStop(target));
  node.onkeydown = (event) => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    rows()[rows().indexOf(event.target) + by]?.focus();
  };

  let lastPlotted;
  function keepPlottedInSight() {
    node.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }

  function show(list, plotted) {
    const focused = node.contains(document.activeElement);
    const old = made;
    made = new Map();
    for (const row of list) {
      const key = JSON.stringify(row.trail);
      made.set(key, old.get(key) ?? make(row));
      fill(made.get(key), row, key === JSON.stringify(plotted));
    }
    for (const [key, line] of old) if (!made.has(key)) line.remove();
    const active = document.activeElement;
    [...made.values()].forEach((line, at) => node.children[at] === line || node.insertBefore(line, node.children[at] ?? null));
    const stop = rows().find((line) => line.tabIndex === 0) ?? rows()[0];
    makeStop(stop);
    // A plot takes room from the list, and the row that it is of must stay in sight.
    if (JSON.stringify(plotted) !== lastPlotted) requestAnimationFrame(keepPlottedInSight);
    lastPlotted = JSON.stringify(plotted);
    if (focused && !node.contains(document.activeElement)) {
      (node.contains(active) ? active : stop ?? node.closest(".kit-viewer")).focus({ preventScroll: true });
    }
  }

  return { node, show };
}
