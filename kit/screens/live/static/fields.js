// Real text boxes over the canvas, for Entry.

function connectFields(layer, model) {
  const boxes = new Map();

  function create(id) {
    const box = element("input", { type: "text", ariaLabel: "Text box", spellcheck: false });
    box.dataset.lmSuppressShortcuts = "true";
    box.oninput = () => model.send({ typed: box.value, field: id, revision: box.revision });
    box.onkeydown = ({ key, repeat, isComposing }) => {
      if (key === "Enter" && box.leadsOn && !repeat && !isComposing) box.nextElementSibling?.focus();
    };
    layer.append(box);
    return box;
  }

  return ({ fields, width, height, running }) => {
    for (const [id, box] of boxes) {
      if (fields.some((field) => field.id === id)) continue;
      box.remove();
      boxes.delete(id);
    }
    let focused = !running;
    for (const field of fields) {
      const isNew = !boxes.has(field.id);
      if (isNew) boxes.set(field.id, create(field.id));
      const box = boxes.get(field.id);
      box.leadsOn = field.leads_on;
      if (box.revision !== field.revision) {
        box.revision = field.revision;
        box.value = field.text;
      }
      Object.assign(box.style, {
        left: `${(100 * (field.x - field.width / 2)) / width}%`,
        top: `${(100 * (field.y - field.height / 2)) / height}%`,
        width: `${(100 * field.width) / width}%`,
        height: `${(100 * field.height) / height}%`,
        color: field.color,
        background: field.fill,
        font: field.font,
        fontSize: `${(100 * field.size) / width}cqw`,
      });
      if (isNew && !focused) box.focus({ preventScroll: true });
      focused ||= isNew;
    }
  };
}
