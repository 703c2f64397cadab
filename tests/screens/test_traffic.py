"""What a game costs the network: its frames as the server compresses them."""

import json
import math
import zlib
from types import SimpleNamespace

import pytest
from ipycanvas.canvas import COMMANDS, _CanvasManager
from ipywidgets import Layout
from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1
from PIL import Image

from benchmarks.busy_games import GAMES
from kit import server
from kit.screens.frame import Bitmap, Box, Frame, Path, Picture, pen
from kit.screens.headless import Headless
from kit.screens.live import painter

BLACK = (0, 0, 0, 255)


@pytest.fixture
def paint(monkeypatch):
    """Paints frames in a new window, and gives the buffers of each one's message."""

    def paint(frames):
        sent = []
        monkeypatch.setattr(_CanvasManager, "send", lambda _, __, buffers: sent.append(buffers))
        window = painter.Painter(frames[0].width, frames[0].height, Layout())
        for frame in frames:
            window.paint(frame)
        return sent

    return paint


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch):
    monkeypatch.setenv("KIT_SERVER_PREFIX", "")  # which loading the extension sets


def settings_with_the_extension(**settings):
    server._load_jupyter_server_extension(
        SimpleNamespace(web_app=SimpleNamespace(settings=settings))
    )
    return settings


def compressed_sizes(messages):
    options = settings_with_the_extension()["websocket_compression_options"]
    deflate = zlib.compressobj(options["compression_level"], wbits=-15)
    session = Session()
    content = {"data": {"method": "custom", "content": {"dtype": "uint8"}}, "comm_id": "canvas"}
    for buffers in messages:
        message = session.msg("comm_msg", content)
        parts = session.serialize(message)[2:] + [bytes(buffer) for buffer in buffers]
        whole = serialize_msg_to_ws_v1(parts, "iopub")
        yield len(deflate.compress(whole) + deflate.flush(zlib.Z_SYNC_FLUSH))


def uploads(messages):
    commands = [command[0] for buffers in messages for command in json.loads(buffers[0])]
    return commands.count(COMMANDS["putImageData"])


def showing(bitmap):
    return Frame(400, 400, BLACK, moving=(Picture(bitmap, 200, 200, *bitmap.image.size),))


@pytest.mark.parametrize("game", ["Bats", "Snake", "Confetti"])
def test_the_busiest_games_send_under_three_tenths_of_a_megabit_a_second(paint, game):
    with Headless(seconds=9, record=True) as screen:
        GAMES[game]()
    frames = [moment.frame for moment in screen.windows[0]._surface_.history.moments()]
    assert len(frames) > 530
    last_five_seconds = list(compressed_sizes(paint(frames)))[-300:]
    assert sum(last_five_seconds) < 5 * 300_000 / 8


def test_each_picture_of_an_animation_is_sent_once(paint):
    poses = [Bitmap(Image.new("RGBA", (300, 300), color)) for color in ("red", "blue", "gold")]
    assert uploads(paint([showing(poses[tick // 8 % 3]) for tick in range(100)])) == 3


def test_a_picture_that_is_new_in_every_frame_does_not_fill_the_page_with_canvases(paint):
    messages = paint([showing(Bitmap(Image.new("RGBA", (640, 640)))) for _ in range(20)])
    canvases = {json.loads(buffers[0])[0][1][0] for buffers in messages}
    assert uploads(messages) == 20
    assert len(canvases) == math.ceil(painter.ENOUGH_PIXELS / 640**2)


@pytest.mark.parametrize("bad", [math.nan, math.inf])
def test_a_place_that_is_not_finite_never_reaches_the_page(paint, bad):
    for mark in (Box(pen(BLACK), bad, 0, 1, 1), Path(pen(BLACK), ((0, 0), (bad, 1)), True)):
        with pytest.raises(ValueError, match="not finite"):
            paint([Frame(9, 9, BLACK, moving=(mark,))])


def test_an_administrators_compression_options_stay():
    settings = settings_with_the_extension(websocket_compression_options={"mem_level": 4})
    assert settings["websocket_compression_options"] == {"mem_level": 4}
