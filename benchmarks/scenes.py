"""The cells that the window benchmark runs: each scene with the kit, and written by hand."""

COMMON = """
import asyncio, random, time
import numpy as np
from kit.graphics import *
from ipycanvas import Canvas, hold_canvas
from ipyevents import Event

def scatter(count):
    chance = random.Random(1)
    return [
        (chance.uniform(20, 580), chance.uniform(20, 380), [chance.randrange(256) for _ in "rgb"])
        for _ in range(count)
    ]

def timed(seconds, warm_up=1):
    '''Yields a sideways step each frame. Leaves the kernel's CPU seconds a frame in `cost`.'''
    global cost
    frame = 0
    for span in (warm_up, seconds):
        began, cpu, first = time.perf_counter(), time.process_time(), frame
        while time.perf_counter() < began + span:
            frame += 1
            yield 1 if frame // 20 % 2 else -1
    cost = (time.process_time() - cpu) / (frame - first)

class Pace:
    def __init__(self):
        self.due = time.perf_counter()
    def left(self):
        now = time.perf_counter()
        self.due = max(self.due + 1 / 60, now)
        return self.due - now

def with_kit(moving, still, seconds):
    win = GraphWin("kit", 600, 400)
    win.setBackground("white")
    circles = [Circle(Point(x, y), 8).draw(win) for x, y, _ in scatter(still + moving)]
    for circle, (_, _, rgb) in zip(circles, scatter(still + moving)):
        circle.setFill(color_rgb(*rgb))
    circles = circles[still:]
    for dx in timed(seconds, 1 + still / 5000):
        if win.checkKey():
            win.setBackground("black" if win.__dict__.setdefault("dark", 0) == 0 else "white")
            win.dark ^= 1
        for circle in circles:
            circle.move(dx, 0)
        update(60)
    win.close()

async def by_hand(moving, seconds, arrays=False):
    canvas = Canvas(width=600, height=400)
    canvas.layout.width, canvas.layout.height = "600px", "400px"
    presses = []
    listener = Event(source=canvas, watched_events=["keydown"])
    listener.on_dom_event(presses.append)
    display(canvas)
    dots = scatter(moving)
    circles = [(x, y, color_rgb(*rgb)) for x, y, rgb in dots]
    xs, ys = (np.repeat([dot[axis] for dot in dots], 2) for axis in (0, 1))
    radii = np.tile([8.5, 7.5], moving)
    colors = np.array([color for dot in dots for color in ([0, 0, 0], dot[2])], "uint8")
    shift, pace = 0, Pace()
    for dx in timed(seconds):
        shift += dx
        with hold_canvas():
            canvas.fill_style = "black" if len(presses) % 2 else "white"
            canvas.fill_rect(0, 0, 600, 400)
            if arrays:
                canvas.fill_styled_circles(xs + shift, ys, radii, colors)
            else:
                for x, y, color in circles:
                    canvas.fill_style = color
                    canvas.fill_circle(x + shift, y, 8)
                    canvas.stroke_circle(x + shift, y, 8)
        await asyncio.sleep(pace.left())  # without an await, no key would arrive

def idle(seconds):
    global cost
    win = GraphWin("idle", 600, 400)
    win.after(1000, lambda: globals().update(cpu=time.process_time()))
    win.after(1000 + 1000 * seconds, win.quit)
    win.mainloop()
    cost = (time.process_time() - cpu) / seconds
"""

# In the page: counts pictures shown and messages, and times a key to the change of a corner pixel.
PROBE = """
window.probe = {shown: 0, messages: 0, frames: 0, lag: 0, ages: [], delays: [], watching: false};
let fresh = false, pressedAt = null, corner = null;
addEventListener("keydown", (event) => { if (event.isTrusted) pressedAt = event.timeStamp }, true);
const drawImage = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (...args) {
  drawImage.apply(this, args);
  if (!this.canvas.isConnected) return;
  fresh = true;
  if (!probe.watching) return;
  const red = this.getImageData(0, 0, 1, 1).data[0];
  if (red !== corner && pressedAt) probe.delays.push(performance.now() - pressedAt);
  if (red !== corner) [corner, pressedAt] = [red, null];
};
(function count() { probe.shown += fresh; fresh = false; requestAnimationFrame(count) })();
panel.sessionContext.session.kernel.iopubMessage.connect((_, message) => {
  probe.messages += 1;
  const isFrame = message.content.data?.content?.dtype;
  if (!isFrame) return;
  probe.frames += 1;
  probe.lag = Date.now() - Date.parse(message.header.date);
  probe.ages.push(probe.lag);
});
"""
