// Whether sound is off. The browser remembers it, for every window and every notebook.

const MUTED = "kit-muted";

function isMuted() {
  try {
    return window.kitMuted ?? localStorage.getItem(MUTED) === "yes";
  } catch {
    return false;
  }
}

function setMuted(muted) {
  try {
    localStorage.setItem(MUTED, muted ? "yes" : "no");
  } catch {
    window.kitMuted = muted; // With storage forbidden, it lasts as long as the page.
  }
  window.dispatchEvent(new Event(MUTED));
}

function watchMuted(callback, signal) {
  for (const type of [MUTED, "storage"]) window.addEventListener(type, callback, { signal });
}

function muteButton(root, signal) {
  const toggle = (event) => {
    if (event.detail) focusCell(root); // after a click, Space is the game's again
    setMuted(!isMuted());
  };
  const made = button("", toggle, { className: "kit-mute", ariaLabel: "Mute" });
  const show = () => {
    const beside = isMuted() ? "M10.5 5.5l4.5 5m0-5l-4.5 5" : "M10 5.5q2 2.5 0 5M12 3q4.5 5 0 10";
    made.innerHTML = `<svg viewBox="0 0 16 16" width="14" height="14" stroke="currentColor" stroke-width="1.4" style="vertical-align: -2px">
      <path d="M1.5 6.5h2l3.5-3v9l-3.5-3h-2z" fill="currentColor"/><path d="${beside}" fill="none"/></svg>`;
    made.ariaPressed = String(isMuted());
    made.title = isMuted() ? "Turn sound on" : "Turn sound off";
  };
  watchMuted(show, signal);
  show();
  return keepKeys(made, ["Enter", " "]);
}
