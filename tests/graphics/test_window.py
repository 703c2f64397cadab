import pickle
import time

import PIL.Image
import pytest

from kit import graphics
from kit.graphics import Circle, GraphicsError, GraphWin, Point, Rectangle, update
from kit.screens import keys
from kit.screens.events import Close, Key
from kit.screens.headless import Headless
from kit.screens.script import click, drag, hold, point, press
from tests.graphics.support import BLACK, BLUE, RED, WHITE, extent, pixel, solid


def test_a_new_window_is_200_square_and_light_grey(screen):
    win = GraphWin()
    assert repr(win) == "GraphWin('Graphics Window', 200, 200)"
    assert win.toImage().getcolors() == [(200 * 200, (217, 217, 217))]
    assert (win.width, win.height, win.autoflush, win.closed) == (200, 200, True, False)
    assert (win.lastKey, win.mouseX, win.mouseY, win.trans) == ("", None, None, None)
    assert (win.foreground, win.items, win.toScreen(1.5, 2)) == ("black", [], (1.5, 2))
    win.autoflush = False
    assert not win.autoflush
    with pytest.raises(AssertionError):
        GraphWin(400, 600)


def test_a_closed_window_refuses_drawing_and_input(win):
    win.close()
    win.close()
    assert (win.isClosed(), win.isOpen(), repr(win)) == (True, False, "<Closed GraphWin>")
    calls = {"setBackground": ["red"], "plot": [1, 1], "plotPixel": [1, 1], "flush": []}
    for method, args in calls.items():
        with pytest.raises(GraphicsError, match=r"^window is closed"):
            getattr(win, method)(*args)
    for method in ("checkKey", "getKey", "checkMouse", "getMouse", "checkKeys", "getPointer"):
        with pytest.raises(GraphicsError, match=f"^{method} in closed window"):
            getattr(win, method)()


@pytest.mark.parametrize("method", ["getKey", "getMouse"])
def test_the_close_button_ends_a_wait(method, win, screen):
    screen.schedule([(2, Close())])
    with pytest.raises(GraphicsError, match=f"^{method} in closed window"):
        getattr(win, method)()


def test_a_closed_window_keeps_its_last_picture():
    with Headless():
        win = GraphWin()
        ball = solid(Circle(Point(50, 50), 5), win)
    ball.move(30, 0)
    ball.setFill("blue")
    assert (ball.getCenter().x, pixel(win, 50, 50), win.items) == (80, RED, [ball])


def test_setcoords_maps_corners_to_corner_pixels_and_may_reverse_an_axis(win):
    win.setCoords(0, 0, 10, 20)
    assert (win.toScreen(0, 0), win.toScreen(10, 20), win.toScreen(1, 0)) == (
        (0, 99),
        (99, 0),
        (10, 99),
    )
    assert win.toWorld(99, 0) == pytest.approx((10, 20))
    assert (win.getWidth(), win.getHeight()) == (100, 100)
    win.setCoords(10, 20, 0, 0)
    assert win.toScreen(0, 0) == (99, 0)


def test_setcoords_stretches_what_is_drawn_but_not_its_edge(win):
    circle = Circle(Point(20, 100), 10).draw(win)
    win.toImage()
    win.setCoords(0, 0, 49.5, 198)
    assert extent(win) == (20, 44, 60, 54)
    circle.move(1, 2)
    assert extent(win) == (22, 43, 62, 53)


def test_plotted_pixels_are_single_stay_put_and_are_not_items(win):
    win.plot(3, 4)
    win.setCoords(0, 0, 1, 1)
    win.plot(1, 1, "red")
    win.plotPixel(1, 1, "blue")
    win.plotPixel(1e50, -5)
    assert [pixel(win, *at) for at in [(3, 4), (99, 0), (1, 1)]] == [BLACK, RED, BLUE]
    assert (10_000 - 3, WHITE) in win.toImage().getcolors() and win.items == []


def test_items_can_be_changed_without_drawing_and_redraw_follows_them(win):
    red, blue = (solid(Circle(Point(50, 50), 9), win, color) for color in ("red", "blue"))
    win.delItem(red)
    win.addItem(red)
    assert win.items == [blue, red] and pixel(win, 50, 50) == BLUE
    win.redraw()
    assert win.items == [blue, red] and pixel(win, 50, 50) == RED


def test_input_is_one_slot_and_the_last_event_wins(win, screen):
    assert (win.checkKey(), win.checkMouse()) == ("", None)
    for number, key in enumerate("ab"):
        screen.press(key)
        screen.click(number, 7)
    assert (win.checkKey(), win.checkKey()) == ("b", "")
    assert (repr(win.checkMouse()), win.checkMouse()) == ("Point(1.0, 7.0)", None)


def test_getmouse_discards_earlier_clicks_and_a_handler_gets_pixels(win, screen):
    seen = []
    win.setCoords(0, 0, 1, 1)
    win.setMouseHandler(lambda p: seen.append((p.x, p.y)))
    screen.click(5, 5)
    screen.schedule(click(3, 99, 99))
    p = win.getMouse()
    assert (p.x, p.y, screen.now) == pytest.approx((1, 0, 3))
    assert seen == [(5, 5), (99, 99)]


def test_getkey_discards_the_stored_key_but_not_an_unprocessed_one(win, screen):
    screen.press("a")
    update()
    assert win.lastKey == "a"
    screen.schedule(press(1, "b"))
    assert win.getKey() == "b"
    screen.press("c")
    assert win.getKey() == "c"


def test_a_wait_that_nothing_answers_gets_return_or_a_click_in_the_middle(win):
    assert (win.getKey(), repr(win.getMouse())) == ("Return", "Point(50.0, 50.0)")


def test_keys_go_to_the_newest_window(win, screen):
    newer = GraphWin()
    screen.press("a")
    assert (win.checkKey(), newer.checkKey()) == ("", "a")


def test_a_repeat_counts_for_checkkey_but_not_for_checkkeys(win, screen):
    screen.press("a")
    screen.press("b")
    screen.schedule([(0, Key("a", "a", down=True, repeat=True))])
    assert (win.checkKeys(), win.checkKeys(), win.checkKey()) == (["a", "b"], [], "a")


def test_a_key_is_down_only_while_held_and_its_release_is_no_press(win, screen):
    screen.schedule(hold(1, "W", 1))
    seen = []
    for _ in range(3):
        seen.append((win.isKeyDown("w"), win.checkKey()))
        time.sleep(1)
    assert seen == [(False, ""), (True, "W"), (False, "")]


def test_the_pointer_and_button_follow_a_drag(win, screen):
    screen.schedule(drag(1, (10, 10), (20, 30), 2))
    seen = []
    for _ in range(4):
        p = win.getPointer()
        seen.append((p and (p.x, p.y), win.isMouseDown()))
        time.sleep(1)
    assert seen == [(None, False), ((10, 10), True), ((20, 30), True), ((20, 30), False)]


def test_keys_have_tks_names():
    browser = ["ArrowUp", "Enter", "Backspace", "PageUp", "PageDown", "Shift", "CapsLock", "F12"]
    browser += "A7.'\"` "
    names = "Up Return BackSpace Prior Next Shift_L Caps_Lock F12 A 7 period apostrophe quotedbl"
    assert list(map(keys.from_browser, browser)) == [*names.split(), "grave", "space"]
    assert keys.from_browser("Enter", "NumpadEnter") == "KP_Enter"
    assert keys.from_browser("Shift", "ShiftRight") == "Shift_R"


def test_bindings_get_tks_events_and_the_most_specific_one_wins(win, screen):
    seen = []
    win.bind("<Motion>", lambda e: seen.append(("over", e.x, e.y)))
    win.bind("<B1-Motion>", lambda e: seen.append(("drag", e.x, e.y)))
    win.bind_all("<Key>", lambda e: seen.append((e.keysym, e.char)))
    for action in (point(0, 1, 2), drag(0, (1, 2), (3, 4), 0), press(0, "comma")):
        screen.schedule(action)
    win.update()
    assert seen == [("over", 1, 2), ("drag", 3, 4), ("comma", ",")]
    assert (win.winfo_pointerx() - win.winfo_rootx(), win.winfo_pointery()) == (3, 4)


@pytest.mark.parametrize("binder", ["bind", "bind_all", "master.bind"])
@pytest.mark.parametrize("sequence", ["<Button-1>", "<1>"])
def test_only_the_windows_own_binding_takes_clicks_away(binder, sequence, win, screen):
    seen = []
    (win.master.bind if "." in binder else getattr(win, binder))(sequence, seen.append)
    screen.click(1, 2)
    assert (win.checkMouse() is None, len(seen)) == (binder == "bind", 1)


def test_mainloop_runs_every_windows_timers_on_time(win, screen):
    other = GraphWin()
    win.after_cancel(win.after(100, win.quit))
    other.after(500, win.master.destroy)
    win.mainloop()
    assert win.closed and screen.now == pytest.approx(0.5)


def test_tks_canvas_items_are_drawn_raised_and_deleted(win):
    red = win.create_rectangle(10, 10, 50, 50, fill="red")
    win.create_oval((10, 10), (50, 50), fill="blue", tags="ball")
    assert pixel(win, 30, 30) == BLUE
    win.tag_raise(red)
    assert pixel(win, 30, 30) == RED
    win.delete(red, "ball")
    win.create_line(60, 10, 90, 10, 90, 20)
    win.create_polygon(60, 30, 90, 30, 90, 60)
    win.create_text(0, 70, text="H", anchor="nw", font=("Arial", 12))
    assert [pixel(win, *at) for at in [(30, 30), (70, 10), (85, 35)]] == [WHITE, BLACK, BLACK]
    assert extent(win)[0] < 4 and 80 < extent(win)[3] < 89
    box = Rectangle(Point(1, 1), Point(9, 9)).draw(win)
    win.delete("all")
    assert extent(win) is None and win.items == [box]


def test_the_frame_and_its_measures_answer(win):
    win.master.title("New")
    win.master.attributes("-topmost", True)
    win.config(bg="red")
    win.focus_set()
    win.update_idletasks()
    assert (repr(win), pixel(win, 0, 0)) == ("GraphWin('New', 100, 100)", RED)
    assert (win.master.geometry(), win.winfo_width(), win.winfo_height()) == (
        "100x100+0+0",
        100,
        100,
    )
    assert win.winfo_screenwidth() > win.winfo_screenheight() > 0


def test_a_subclass_of_the_window_keeps_its_own_names_and_errors(screen):
    class Game(GraphWin):
        def __init__(self):
            super().__init__()
            self._screen = self._scene = self._open = self._wait = self._held = "mine"

        @property
        def score(self):
            return self._held.points

    game = Game()
    solid(Circle(Point(9, 9), 5), game)
    assert (game.getKey(), pixel(game, 9, 9)) == ("Return", RED)
    with pytest.raises(AttributeError, match="'str' object has no attribute 'points'"):
        print(game.score)


def test_a_pickled_window_comes_back_as_a_stray(win, screen):
    stray = pickle.loads(pickle.dumps(win))
    solid(Circle(Point(9, 9), 5), stray)
    assert (stray.stray, win.stray, stray.width, screen.windows) == (True, False, 100, [win])
    assert extent(win) is None


def test_a_picture_is_saved_and_can_be_had_larger(win, tmp_path):
    solid(Rectangle(Point(10, 10), Point(20, 20)), win)
    win.save(tmp_path / "a.png")
    with PIL.Image.open(tmp_path / "a.png") as file:
        assert file.tobytes() == win.toImage().tobytes()
    assert (900, RED) in win.toImage(3).getcolors()


@pytest.mark.parametrize("ticks", [0, 40])
def test_a_gif_holds_the_last_seconds(ticks, win, tmp_path):
    ball = solid(Circle(Point(10, 50), 4), win)
    for _ in range(ticks):
        time.sleep(0.1)
        ball.move(2, 0)
    win.close()
    win.saveGif(tmp_path / "a.gif", 1.05)
    with PIL.Image.open(tmp_path / "a.gif") as gif:
        assert gif.n_frames == (11 if ticks else 1)
        gif.seek(gif.n_frames - 1)
        assert gif.convert("RGB").getpixel((10 + 2 * ticks, 50)) == pytest.approx(RED, abs=8)


def test_the_demo_runs_to_its_end(screen):
    graphics.test()
    assert screen.windows[0].closed and screen.windows[0].items
