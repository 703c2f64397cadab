import wave

import pytest

from kit.screens.live.widgets import static
from kit.screens.sounds import NAMES
from tests.browser.lab import PRELUDE, until

RENDER = """
const found = {};
for (const sound of sounds) {
  const context = new OfflineAudioContext(1, 2 * 44100, 44100);
  await createSynth(context).play(sound);
  const wave = (await context.startRendering()).getChannelData(0);
  found[sound.name] = {
    peak: wave.reduce((most, x) => Math.max(most, Math.abs(x)), 0),
    seconds: wave.findLastIndex((x) => Math.abs(x) > 0.001) / 44100,
    cycles: wave.filter((x, n) => x > 0 && wave[n - 1] <= 0).length,
  };
}
return found;
"""
COUNT = """
window.started = [];
for (const kind of [OscillatorNode, AudioBufferSourceNode]) {
  const start = kind.prototype.start;
  kind.prototype.start = function (...args) {
    started.push(this.buffer ? this.buffer.duration.toFixed(2) : this.type);
    return start.apply(this, args);
  };
}
"""
GAME = """
def main():
    win = GraphWin("Beep", 300, 100)
    while (key := win.getKey()) != "q":
        if key in "bj":
            sound("boing.wav" if key == "b" else "jump")
        print("heard", key)
    sound("shoot")
    win.close()
play(main)
"""


def test_every_sound_is_audible_short_and_unclipped_and_a_tone_is_in_tune(browser):
    sounds = [{"name": name} for name in NAMES] + [{"name": "A", "hz": 440, "seconds": 1}]
    with browser.new_page() as page:
        found = page.evaluate(f"async (sounds) => {{ {static('synth.js')} {RENDER} }}", sounds)
    for name, heard in found.items():
        assert 0.03 < heard["peak"] < 1, name
        assert 0.02 < heard["seconds"] < 1.5, name
    assert found["A"]["cycles"] == pytest.approx(440, abs=2)


@pytest.mark.stress
def test_sounds_play_with_or_without_a_window_until_muted_which_is_remembered(lab, server):
    with wave.open(str(server.home / "boing.wav"), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(4000))
    (server.home / "broken.ogg").write_bytes(b"OggS and no more")
    lab.context.add_init_script(COUNT)
    lab.new(PRELUDE + "tone(440, 0.1)", GAME, "sound('broken.ogg')")

    def has_started(*expected):
        until(lambda: lab.page.evaluate("started.length") >= len(expected), what=expected)
        assert lab.page.evaluate("started") == list(expected)

    lab.cell(0).click()
    assert lab.run(0) == ""
    has_started("triangle")
    lab.run(2)
    lab.page.get_by_text("This browser cannot play broken.ogg").wait_for()
    game = lab.play(1)
    lab.hearing(1)
    lab.keyboard.press("b")
    has_started("triangle", "0.25")

    mute = game.get_by_role("button", name="Mute")
    lab.keyboard.press("Shift+Tab")
    for _ in range(30):
        if mute.evaluate("button => button === document.activeElement"):
            break
        lab.keyboard.press("Tab")
    lab.keyboard.press("Enter")
    assert mute.get_attribute("aria-pressed") == "true"
    lab.click(1, 50, 50)
    lab.keyboard.press("j")
    game.get_by_text("heard j").wait_for()
    lab.photograph("muted")
    mute.click()
    lab.keyboard.press("q")
    has_started("triangle", "0.25", "sawtooth")
    lab.status(1, "finished")
    game.get_by_role("button", name="Replay with my new code").click()
    lab.status(1, "replayed")
    has_started("triangle", "0.25", "sawtooth")

    mute.click()
    lab.command("docmanager:save")
    until(lambda: not lab.panel("return panel.model.dirty"))
    lab.open(lab.path)
    lab.cell(0).click()
    lab.run(0)
    lab.page.locator(".kit-sound-notice", has_text="Sound was off").get_by_role("button").click()
    lab.run(0, "sound('boing.wav')")
    has_started("0.25")
    assert not lab.errors
