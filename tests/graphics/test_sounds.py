import wave

import pytest

from kit import check, sound, tone
from kit.checks import Step
from kit.graphics import GraphicsError
from kit.screens.headless import Headless
from kit.screens.live.speaker import Speaker
from kit.screens.sounds import Sound


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with wave.open("boing.wav", "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(800))
    (tmp_path / "words.mp3").write_text("not a sound")
    (tmp_path / "album.ogg").write_bytes(b"OggS" + bytes(2_000_000))


def test_a_headless_screen_lists_sounds_and_takes_no_time_over_them():
    with Headless() as screen:
        sound("coin", volume=0.4)
        tone(440, 5)
        sound("boing.wav")
    assert (screen.sounds, screen.now) == (["coin", "440 Hz", "boing.wav"], 0)


@pytest.mark.parametrize(
    ("function", "args", "words"),
    [
        (sound, ["coins"], 'Did you mean "coin"?'),
        (sound, ["boing"], 'Did you mean "boing.wav"?'),
        (sound, ["boing.mp3"], 'no sound file "boing.mp3". Did you mean "boing.wav"?'),
        (sound, ["zap.wav"], 'no sound file "zap.wav".\nCheck'),
        (sound, ["words.mp3"], "is not WAV, MP3 or Ogg"),
        (sound, ["album.ogg"], "larger than 2 MB"),
        (sound, [440], "a name in quotes"),
        (sound, ["hit", 50], "a volume from 0 to 1"),
        (tone, [440], "a pitch in hertz and a length"),
        (tone, [0.1, 440], "a pitch from 20 to 20000"),
        (tone, [440, 100], "a length from 0 to 10 seconds"),
        (tone, [440, float("nan")], "a length from 0 to 10 seconds"),
    ],
)
def test_an_error_names_its_cause(function, args, words):
    with Headless(), pytest.raises(GraphicsError) as raised:
        function(*args)
    assert words in str(raised.value)


def test_a_check_finds_the_learners_sound_file():
    step = Step("demo.noisy", "Noisy", takes=["main"])
    step.part("runs")(lambda main: main())
    assert check(step, lambda: sound("boing.wav")).status == "passed"


@pytest.fixture
def sent():
    return []


@pytest.fixture
def speaker(sent):
    return Speaker(lambda message, buffers: sent.append(message | {"buffers": buffers}))


def test_a_flood_is_thinned_and_a_rare_sound_in_it_is_kept(speaker, sent):
    speaker.greet()
    for tick in range(1000):
        for each in [Sound("hit"), Sound(f"{tick}", hz=100 + tick, seconds=1)]:
            speaker.add(each, tick / 1000, False)
        if tick == 990:
            speaker.add(Sound("win"), tick / 1000, False)
        speaker.send_due(tick / 1000)
    names = [each["name"] for message in sent for each in message["sounds"]]
    assert (names.count("hit"), names.count("win"), len(names)) == (20, 1, 61)


def test_a_file_is_sent_again_only_if_it_changes_or_the_page_is_new(speaker, sent):
    for second, data in enumerate([b"a", b"a", b"b", b"b", b"b"]):
        if second in (0, 4):
            speaker.greet()
        speaker.add(Sound("x.wav", data=data), second, False)
        speaker.send_due(second)
    assert [each["buffers"] for each in sent] == [[b"a"], [], [b"b"], [], [b"b"]]


def test_sounds_wait_for_the_page_in_their_rhythm_but_not_for_long(speaker, sent):
    for at, name in [(0, "lose"), (9, "coin"), (9.5, "win")]:
        speaker.add(Sound(name), at, True)
        speaker.send_due(at)
    speaker.greet()
    speaker.send_due(10)
    assert [(s["name"], s["after"]) for s in sent[0]["sounds"]] == [("coin", 0), ("win", 0.5)]
