"""The checks of "Experiments", on edits of its worked answers."""

import pytest

from tests.checks.support import worked

LINE = 'plt.plot(speeds, rates, marker="o")'
NUMBERS = "[int(row[0]), int(row[1]), int(row[2])]"
HEADER = 'writer.writerow(["speed", "won", "lost"])'
EACH_ROW = "for row in rows:\n            writer.writerow(row)"
ON_AXES = "_, ax = plt.subplots(); ax.plot(speeds, rates); ax.axhline(50)"


@pytest.mark.parametrize(
    "answer",
    [
        ("win_rate", "100 * won / (won + lost)", "(1 - lost / (lost + won)) * 100"),
        ("trial", "[won, lost]", "won, lost", "range(matches)", "reversed(range(matches))"),
        ("save_rows", EACH_ROW, "writer.writerows(rows)"),
        ("save_rows", "writer.writerow(row)", "print(*row, sep=',', file=file)"),
        ("load_rows", NUMBERS, "tuple(map(float, row))"),
        ("plot_rates", LINE, "plt.scatter(speeds, rates)"),
        ("plot_rates", LINE, "plt.bar([str(speed) for speed in speeds], rates)"),
        ("plot_rates", LINE, "[plt.plot(x, y, 'o') for x, y in zip(speeds, rates)]"),
        ("plot_rates", LINE, ON_AXES, "plt.show()", "plt.show(); plt.close()"),
        ("slowest", "win_rate(won, lost) >= target", "100 * won >= target * (won + lost)"),
    ],
    ids=lambda answer: answer[0],
)
def test_a_differently_written_answer_passes(answer):
    result = worked(f"pong.{answer[0]}", *answer[1:])
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("step", "mistake", "swaps"),
    [
        ("win_rate", "fraction", ("100 * ", "")),
        ("win_rate", "over-lost", ("(won + lost)", "lost")),
        ("win_rate", "no-brackets", ("(won + lost)", "won + lost")),
        ("win_rate", "rounded-down", (" / ", " // ")),
        ("trial", "other-ai", ("match(ai", "match(pong.predictive")),
        ("trial", "one-match", ("    return", "        return")),
        ("trial", "long-matches", ("frames=600, ", "")),
        ("trial", "same-seed", (", seed=seed", "")),
        ("trial", "last-match", ("= won + ", "= ", "= lost + ", "= ")),
        ("trial", "rival-speed", ("speed, 5", "speed")),
        ("trial", "lost-first", ("[won, lost]", "[lost, won]")),
        ("save_rows", "other-file", ("open(path", 'open("path"')),
        ("save_rows", "blank-lines", ('newline=""', r'newline="\r\n"')),
        ("save_rows", "two-headers", ('"w"', '"a"')),
        ("save_rows", "no-header", (HEADER, "")),
        ("save_rows", "lists-in-cells", (EACH_ROW, "writer.writerow(rows)")),
        ("load_rows", "still-text", (NUMBERS, "row")),
        ("load_rows", "header-kept", ("next(reader)", "")),
        ("load_rows", "header-kept", ("next(reader)", "", NUMBERS, "row")),
        ("load_rows", "one-row", ("    return", "            return")),
        ("load_rows", "row-skipped", ("next(reader)", "next(reader); next(reader)")),
        ("plot_rates", "nothing-plotted", (LINE, "")),
        ("plot_rates", "nothing-plotted", (LINE, "list(map(plt.plot, speeds, rates))")),
        ("plot_rates", "function-replaced", ("plt.xlabel(", "plt.xlabel = (")),
        ("plot_rates", "axes-swapped", ("speeds, rates", "rates, speeds")),
        ("plot_rates", "no-speeds", ("speeds, rates", "rates")),
        ("plot_rates", "points-won", ("win_rate(won, lost)", "won")),
        ("plot_rates", "no-label", ("plt.ylabel", "plt.title")),
        ("plot_rates", "no-label", (LINE, f"{LINE}; plt.show()")),
        ("slowest", "last-speed", ("in rows", "in rows[::-1]")),
        ("slowest", "just-enough", (">=", ">")),
    ],
)
def test_a_known_mistake_is_named(step, mistake, swaps):
    result = worked(f"pong.{step}", *swaps)
    assert mistake in result.mistakes, result.message


def test_a_wrong_plot_is_shown_to_the_learner():
    result = worked("pong.plot_rates", "speeds, rates", "rates, speeds")
    assert result.parts[0].picture.startswith(b"\x89PNG")


def test_a_replaced_function_is_back_for_the_next_check():
    first = worked("pong.plot_rates", "plt.show()", "plt.title = 'Rates'; plt.show()")
    assert first.status == "passed"
    assert "replaces that function" in first.message
    second = worked("pong.plot_rates", "plt.show()", "plt.title('Rates'); plt.show()")
    assert second.status == "passed", second.message


@pytest.mark.parametrize(
    ("step", "old", "new", "advice"),
    [
        ("save_rows", "        for row in", "    for row in", "inside the block"),
        ("load_rows", "open(path,", 'open(path, "w",', "empties the file"),
    ],
)
def test_slips_with_files_are_explained(step, old, new, advice):
    assert advice in worked(f"pong.{step}", old, new).message


@pytest.mark.parametrize(
    ("step", "stub"),
    [
        ("trial", "def trial(ai, speed, matches): return [0, 0]"),
        ("save_rows", "def save_rows(path, rows): return rows"),
        ("slowest", "def slowest(rows, target): return rows[-1][0]"),
    ],
)
def test_an_answer_that_ignores_its_task_has_no_mistake_named(step, stub):
    result = worked(f"pong.{step}", then=stub)
    assert (result.status, result.mistakes) == ("failed", [])
