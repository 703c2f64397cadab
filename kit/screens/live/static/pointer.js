// The mouse and fingers, in window pixels however large the canvas is shown.

function connectPointer(root, canvas, model, signal) {
  let latest = null;
  let queued = false;
  let pressed = null;
  let lastPlace = null;
  const state = () => model.get("state");

  function locate(event) {
    const box = canvas.getBoundingClientRect();
    latest = {
      x: ((event.clientX - box.left) * state().width) / box.width,
      y: ((event.clientY - box.top) * state().height) / box.height,
    };
  }

  function send(pointer) {
    queued = false;
    if (latest && state().running) model.send({ pointer, ...latest });
  }

  const on = (type, handler) => canvas.addEventListener(type, handler, { signal });
  on("pointerdown", (event) => {
    if (event.button !== 0 || pressed !== null) return;
    pressed = event.pointerId;
    canvas.setPointerCapture(pressed);
    locate(event);
    send("down");
  });
  for (const type of ["pointerup", "pointercancel"]) {
    on(type, (event) => {
      if (event.pointerId !== pressed) return;
      pressed = null;
      if (type === "pointerup") locate(event);
      send("up");
    });
  }
  on("pointermove", (event) => {
    if (pressed !== null && event.pointerId !== pressed) return;
    // WebKit sends one when the page moves under a resting mouse, which would pick a menu's item.
    const place = `${event.clientX},${event.clientY}`;
    const resting = !event.movementX && !event.movementY && place === (lastPlace ?? place);
    lastPlace = place;
    if (resting && pressed === null) return;
    locate(event);
    if (queued || !state().tracking) return;
    queued = true;
    requestAnimationFrame(() => queued && send("move"));
  });

  // ipycanvas would send the kernel every one of these, and stop the page from scrolling.
  const unwanted = "wheel mousemove mousedown mouseup mouseout touchstart touchmove touchend touchcancel";
  for (const type of unwanted.split(" ")) {
    const hide = (event) => event.target === canvas && event.stopPropagation();
    root.addEventListener(type, hide, { capture: true, passive: true, signal });
  }
  canvas.removeAttribute("tabindex");

  let tracking = false;
  return () => {
    if (state().tracking && !tracking) send("move");
    tracking = state().tracking;
    canvas.style.touchAction = tracking ? "none" : "manipulation";
  };
}
