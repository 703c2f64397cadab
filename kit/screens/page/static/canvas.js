// Draws what marks.py sends. The still layers are kept on a hidden canvas.

function paint(context, [fill, outline, width], join = "round") {
  if (fill) Object.assign(context, { fillStyle: fill }).fill("evenodd");
  if (outline) Object.assign(context, { strokeStyle: outline, lineWidth: width, lineJoin: join }).stroke();
}

function turned(context, x, y, degrees, draw) {
  context.save();
  context.translate(x, y);
  context.rotate((degrees * Math.PI) / 180);
  draw();
  context.restore();
}

// Gives a function that takes each frame, and the pixels of its new bitmaps.
function connectCanvas(canvas, width, height) {
  const ratio = Math.max(1, Math.min(devicePixelRatio, 3, 4096 / Math.max(width, height)));
  const backdrop = element("canvas");
  const [front, back] = [canvas, backdrop].map((each) => {
    Object.assign(each, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
    const context = each.getContext("2d");
    context.scale(each.width / width, each.height / height);
    return context;
  });
  const bitmaps = new Map();
  let waiting = null;

  const marks = {
    box(context, ink, x, y, rx, ry) {
      context.rect(x - rx, y - ry, 2 * rx, 2 * ry);
      paint(context, ink, "miter");
    },
    ellipse(context, ink, x, y, rx, ry) {
      context.ellipse(x, y, Math.abs(rx), Math.abs(ry), 0, 0, 2 * Math.PI);
      paint(context, ink);
    },
    path(context, ink, points, closed) {
      for (const [x, y] of points) context.lineTo(x, y);
      if (closed) context.closePath();
      paint(context, ink);
    },
    label(context, lines, x, y, angle, font, fillStyle, textAlign) {
      Object.assign(context, { font, fillStyle, textAlign });
      turned(context, x, y, angle, () => lines.forEach(([line, below]) => context.fillText(line, 0, below)));
    },
    picture(context, number, x, y, across, down, angle, opacity) {
      turned(context, x, y, angle, () => {
        context.globalAlpha = opacity;
        context.drawImage(bitmaps.get(number), -across / 2, -down / 2, across, down);
      });
    },
  };

  function draw(context, list) {
    for (const [kind, ...parts] of list) {
      context.beginPath();
      marks[kind](context, ...parts);
    }
  }

  function show() {
    const moving = waiting;
    waiting = null;
    front.drawImage(backdrop, 0, 0, width, height);
    draw(front, moving);
  }

  return (frame, pixels) => {
    for (const number of frame.gone) bitmaps.delete(number);
    frame.bitmaps.forEach(([number, across, down], index) => {
      const image = new ImageData(new Uint8ClampedArray(pixels[index]), across, down);
      bitmaps.set(number, element("canvas", { width: across, height: down }));
      bitmaps.get(number).getContext("2d").putImageData(image, 0, 0);
    });
    if (frame.background) Object.assign(back, { fillStyle: frame.background }).fillRect(0, 0, width, height);
    draw(back, frame.still);
    if (!waiting) requestAnimationFrame(show);
    waiting = frame.moving;
  };
}
