import random

import numpy as np
import PIL.Image
import pytest

from kit.graphics import Entry, GraphicsError, Image, Point, Rectangle, Sprite, Swarm, Text, tk
from kit.screens.script import write
from tests.graphics.support import BLACK, BLUE, RED, WHITE, extent, inked, pixel, solid

MIDDLE = Point(50, 50)
FLAG = np.array([[RED] * 10 + [BLUE] * 10] * 10)


def test_text_is_centred_both_ways_line_by_line(win):
    text = Text(MIDDLE, "HHHHH\nH").draw(win)
    assert text.config["font"] == ("helvetica", 12, "normal") and text.config["fill"] == "black"
    left, top, right, bottom = extent(win)
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((50, 50), abs=2)
    assert np.nonzero(inked(win)[55:])[1].mean() == pytest.approx(50, abs=2)


@pytest.mark.parametrize(
    ("method", "size", "pixels"),
    [("setSize", 12, 16), ("setSize", 36, 48), ("setPixelSize", 90, 90)],
)
def test_a_capital_is_as_tall_as_the_size_says(method, size, pixels, win):
    getattr(Text(MIDDLE, "H").draw(win), method)(size)
    _, top, _, bottom = extent(win)
    assert bottom - top + 1 == pytest.approx(0.71 * pixels, abs=3)


def test_every_face_and_style_looks_different(win):
    text, seen = Text(MIDDLE, "Flap").draw(win), set()
    for face in ("arial", "courier", "times roman"):
        for style in ("normal", "bold", "italic", "bold italic"):
            text.setFace(face)
            text.setStyle(style)
            seen.add(win.toImage().tobytes())
    assert len(seen) == 12


@pytest.mark.parametrize("method", ["setTextColor", "setFill", "setOutline"])
def test_three_methods_colour_text(method, win):
    text = Text(MIDDLE, "I").draw(win)
    text.setPixelSize(90)
    getattr(text, method)("red")
    assert pixel(win, 50, 50) == RED


def test_text_keeps_what_it_was_given(win):
    text = Text(MIDDLE, "42").draw(win)
    before = win.toImage()
    text.setText(42)
    assert text.getText() == 42 and win.toImage() == before


def test_alignment_puts_one_end_at_the_anchor(win):
    text = Text(MIDDLE, "HH").draw(win)
    text.setAlign("left")
    assert extent(win)[0] == pytest.approx(51, abs=1)
    text.setAlign("right")
    assert extent(win)[2] == pytest.approx(48, abs=1)


def test_an_entry_is_an_empty_grey_box_above_the_shapes(win):
    entry = Entry(MIDDLE, 5).draw(win)
    solid(Rectangle(Point(0, 0), Point(100, 100)), win)
    assert entry.getText() == "" and pixel(win, 50, 50) == (128, 128, 128)
    entry.setFill("blue")
    assert pixel(win, 50, 50) == BLUE
    entry.setText(7)
    assert entry.getText() == "7"


def test_an_entrys_clone_loses_font_and_text_colour():
    entry = Entry(MIDDLE, 5)
    entry.setText("a")
    entry.setFill("red")
    entry.setTextColor("blue")
    entry.setSize(20)
    twin = entry.clone()
    assert (twin.getText(), twin.fill, twin.color, twin.config["font"][1]) == (
        "a",
        "red",
        "black",
        12,
    )


def test_typing_reaches_the_newest_entry_and_the_window_once(win, screen):
    older, newer = Entry(MIDDLE, 5).draw(win), Entry(MIDDLE, 5).draw(win)
    screen.schedule(write(0, "a b"))
    assert (older.getText(), newer.getText()) == ("", "a b")
    newer.setText("")
    assert win.checkKeys() == ["a", "space", "b"]
    assert newer.getText() == ""


@pytest.mark.parametrize("side", [4, 5])
def test_an_images_pixels_show_exactly(side, win):
    image = Image(MIDDLE, side, side).draw(win)
    assert (image.getWidth(), image.getHeight(), image.img.width()) == (side,) * 3
    assert extent(win) is None
    image.setPixel(0, 0, "red")
    image.clone().setPixel(0, 0, "blue")
    assert image.getPixel(0, 0) == [255, 0, 0]
    assert extent(win) == (48, 48, 48, 48) and pixel(win, 48, 48) == RED


@pytest.mark.parametrize("at", [(-1, 0), (4, 0), (0, 4), (1.5, 0)])
def test_a_pixel_outside_an_image_is_a_tcl_error(at):
    with pytest.raises(tk.TclError, match="x from 0 to 3"):
        Image(MIDDLE, 4, 4).getPixel(*at)


@pytest.mark.parametrize("kind", ["png", "GIF", "ppm"])
def test_an_image_is_saved_in_the_format_of_its_ending(kind, tmp_path):
    image, path = Image(MIDDLE, 3, 2), tmp_path / f"é x.{kind}"
    image.setPixel(2, 1, "red")
    image.save(str(path))
    with PIL.Image.open(path) as file:
        assert file.format == kind.upper()
    assert Image(MIDDLE, path).getPixel(2, 1) == [255, 0, 0]


@pytest.mark.parametrize(
    "data",
    [b"P2\r\n# grey\r\n1 1\r\n255\r\n128\r\n", b"P5 1 1 65535 \x80\x80", b"P3 1 1 255 128 128 128"],
)
def test_grey_reads_the_same_at_any_depth(data, tmp_path):
    (tmp_path / "grey.pgm").write_bytes(data)
    assert Image(MIDDLE, tmp_path / "grey.pgm").getPixel(0, 0) == [128, 128, 128]


@pytest.mark.parametrize("kind", ["png", "gif", "ppm", "jpg", "bmp"])
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_damaged_file_is_read_or_is_a_tcl_error(kind, tmp_path):
    path, chance, refused = tmp_path / f"flag.{kind}", random.Random(1), 0
    PIL.Image.fromarray(FLAG.astype("uint8")).save(path)
    whole = path.read_bytes()
    for _ in range(100):
        data = bytearray(whole[: chance.choice([len(whole), chance.randrange(1, len(whole))])])
        data[chance.randrange(len(data))] = chance.randrange(256)
        path.write_bytes(data)
        try:
            Image(MIDDLE, path)
        except tk.TclError:
            refused += 1
    assert refused


def test_a_sprite_scales_turns_fades_and_changes_picture(win):
    sprite = Sprite(MIDDLE, FLAG, scale=2).draw(win)
    assert (sprite.getWidth(), sprite.getHeight(), extent(win)) == (40, 20, (30, 40, 69, 59))
    sprite.setRotation(90)
    assert (pixel(win, 50, 35), pixel(win, 50, 65)) == (RED, BLUE)
    sprite.setOpacity(0.5)
    assert pixel(win, 50, 35) == (255, 127, 127)
    sprite.setPicture(PIL.Image.new("RGB", (8, 8)))
    assert pixel(win, 50, 50) == (127, 127, 127)


def test_a_swarm_draws_its_dots_in_order_from_its_own_copy(win):
    centers = np.array([[20.0, 20], [24, 20]])
    swarm = Swarm(centers, [8, 3], ["red", "blue"]).draw(win)
    centers += 50
    assert [pixel(win, *at) for at in [(16, 20), (24, 20), (12, 12)]] == [RED, BLUE, WHITE]
    swarm.setDots(centers, colors=[[0, 0, 0, 255], [0, 0, 0, 0]])
    assert (pixel(win, 74, 70), pixel(win, 16, 20)) == (BLACK, WHITE)
    assert (swarm.getCenters() == centers).all()
    with pytest.raises(GraphicsError, match="0 centres but 2 radii"):
        swarm.setDots([])
    swarm.setDots([], 1, "red")
    assert extent(win) is None


def test_a_swarms_centres_follow_setcoords_and_its_radii_do_not(win):
    win.setCoords(0, 0, 9.9, 9.9)
    Swarm([(2, 1.9)], 5, square=True).draw(win)
    assert extent(win) == (15, 75, 24, 84)
