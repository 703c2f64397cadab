"""The steps on chains, the balloon's bug, lists of pipes, sounds and sprites."""

import pytest

from kit.source import markers
from tests.checks.support import cells_of, worked

RIGHT = [
    (
        "chain",
        "return left_of_second - right_of_first",
        "return abs(right_of_first-left_of_second)",
    ),
    ("chain", "boxes[1].getP1().getX()", "boxes[-1].p1.x"),
    ("balloon_bug", "gas = gas - burn", "gas -= 20"),
    ("balloon_bug", "gas > 0:", "gas >= burn:"),
    ("gone", "len(pipes) - len(kept)", "sum(pipe.offScreen() for pipe in pipes)"),
    ("gone", "len(pipes) - len(kept)", "len([pipe for pipe in pipes if pipe not in kept])"),
    ("hits_any", "for pipe in pipes:", "for pipe in reversed(pipes):"),
    ("hits_any", "    for pipe", "    return any(map(bird.touching, pipes))\n    for pipe"),
    ("cheer", 'sound("coin")', 'sound("coin", volume=0.5)'),
    ("cheer", "score % 5 == 0", "str(score)[-1] in '05'"),
    ("tune", "tone(hz, seconds)", "tone(hz, 0.9 * seconds)"),
    ("tune", "time.sleep(seconds)", "time.sleep(seconds / 2); time.sleep(seconds / 2)"),
    ("sprite", "Point(x, y), filename)", "Point(0, 0), filename); sprite.move(x, y)"),
    ("sprite", "sprite.draw(win)\n    return sprite", "return sprite.draw(win)"),
]
WRONG = [
    ("balloon_bug", "gas = gas - burn", "pass", "made 7 lift(s)"),
    ("balloon_bug", "ball.move(0, -lift)", "ball.move(0, -burn)", "lifts were [20, 20]"),
    ("cheer", "else:", "if True:", "played powerup, coin"),
    ("cheer", "score % 5 == 0", "score == 5", "cheer(10) played coin"),
    ("tune", "        time.sleep", "    time.sleep", "all of its notes at once"),
    ("tune", "tone(hz, seconds)", "tone(hz, 0.2)", "lasted 0.2 seconds"),
    ("sprite", "width / sprite.getWidth()", "sprite.getWidth() / width", "800 wide"),
    ("sprite", "return sprite", "pass", "did not return"),
    ("deluxe", "speed_for(level_for(score))", "speed_for(score)", "takes a level"),
]


@pytest.mark.parametrize(("step", "old", "new"), RIGHT)
def test_an_answer_written_another_way_passes(step, old, new):
    result = worked(f"flappy.{step}", old, new)
    assert result.status == "passed", result.message


@pytest.mark.parametrize(("step", "old", "new", "told"), WRONG)
def test_a_wrong_answer_is_told_what_it_did(step, old, new, told):
    result = worked(f"flappy.{step}", old, new)
    assert result.status == "failed"
    assert told in result.message


def test_the_balloon_as_given_is_told_its_symptom_and_not_its_cause():
    given = markers.for_learner(cells_of("flappy.balloon_bug")[1])
    result = worked("flappy.balloon_bug", then=given)
    assert "made 2 lift(s)" in result.message
    assert "burn" not in result.message
