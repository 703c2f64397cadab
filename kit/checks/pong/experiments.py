"""Measuring an AI, keeping the results, and plotting them."""

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step, call, expect, expect_cases
from kit.checks.helpers.plots import Plot, Series, plotted
from kit.games import pong
from kit.source.functions import names_in

win_rate = Step(
    "pong.win_rate", "A share of the points", takes=["win_rate"], in_order=True, saves="my_win_rate"
)
trial = Step("pong.trial", "Many short matches", takes=["trial"], in_order=True, saves="my_trial")
save_rows = Step("pong.save_rows", "Writing a CSV file", takes=["save_rows"], in_order=True)
load_rows = Step("pong.load_rows", "Reading it back", takes=["load_rows"], saves="my_load_rows")
plot_rates = Step("pong.plot_rates", "A plot", takes=["plot_rates"], in_order=True)
slowest = Step("pong.slowest", "The answer", takes=["slowest"], in_order=True)

FRAMES, RIVAL_SPEED = 600, 5
HEADER = ["speed", "won", "lost"]


win_rate.cases(
    "gives the percentage won",
    {(3, 1): 75, (1, 7): 12.5, (20, 80): 20, (2, 1): 200 / 3},
    advice="Work out 100 * won / (won + lost). Do not round.",
    mistakes=[
        Mistake(
            "fraction", "For a percentage, multiply by 100.", lambda won, lost: won / (won + lost)
        ),
        Mistake(
            "over-lost", "Divide by all the points: won + lost.", lambda won, lost: 100 * won / lost
        ),
        Mistake(
            "no-brackets",
            "Put brackets around won + lost.",
            lambda won, lost: 100 * won / won + lost,
        ),
        Mistake(
            "rounded-down", "Divide with /, not //.", lambda won, lost: 100 * won // (won + lost)
        ),
    ],
)
win_rate.cases(
    "copes with zeros",
    {(1, 0): 100, (0, 1): 0, (1, 1): 50, (0, 0): 50},
    advice="Give 50 when both numbers are 0, and only then.",
)


def totals(ai: Any, speed: float, seeds: Iterable[int], rival: float = RIVAL_SPEED) -> list[int]:
    """The points won and lost, over a match for each seed."""
    reports = [pong.match(ai, pong.chasing, speed, rival, frames=FRAMES, seed=s) for s in seeds]
    return [sum(report.won for report in reports), sum(report.lost for report in reports)]


@trial.part("plays matches of 600 frames", seconds=4)
def plays_the_ai_that_it_is_given(trial: Any) -> None:
    views: list[pong.View] = []

    def some_ai(view: pong.View) -> int:
        views.append(view)
        return 0

    call(trial, some_ai, 2, 3)
    if len(views) == 3 * FRAMES:
        return
    slug, advice = "", "It should play one match of 600 frames for each seed."
    if not views and "match" in names_in(trial):
        slug, advice = "other-ai", "The AI that trial was given never played."
    elif len(views) == FRAMES:
        slug = "one-match"
        advice = "That is one match. It should play one for each seed."
    elif len(views) == 3 * 18_000:
        slug, advice = "long-matches", "Give pong.match frames=600."
    message = f"trial(some_ai, 2, 3) played some_ai for {len(views)} frames, not 3 × 600."
    raise NotYet(message, advice, mistake=slug)


trial.cases(
    "adds up the points",
    [(pong.chasing, 2, 4), (pong.predictive, 1, 3), (pong.predictive, 3, 1)],
    seconds=4,
    like=lambda ai, speed, n: totals(ai, speed, range(n)),
    advice="Play pong.chasing at speed 5, with seeds from 0, and return [won, lost].",
    mistakes=[
        Mistake(
            "same-seed",
            "That is one match, played again and again. Give pong.match seed=seed.",
            lambda ai, speed, n: totals(ai, speed, [0] * n),
        ),
        Mistake(
            "last-match",
            "That is only the last match. The totals should cover every match.",
            lambda ai, speed, n: [totals(ai, speed, [seed]) for seed in range(n)][-1],
        ),
        Mistake(
            "rival-speed",
            "The rival's speed is always 5. It goes after your own speed in pong.match.",
            lambda ai, speed, n: totals(ai, speed, range(n), speed),
        ),
        Mistake(
            "lost-first",
            "Put the points won first: [won, lost].",
            lambda ai, speed, n: totals(ai, speed, range(n))[::-1],
        ),
    ],
)


def expect_saved(save_rows: Any, name: str, rows: list[list[int]]) -> None:
    """Save `rows`, and compare the file's cells with them."""
    wanted = [HEADER, *([str(cell) for cell in row] for row in rows)]
    made = f"save_rows({name!r}, {rows})"
    call(save_rows, name, rows)
    if not Path(name).is_file():
        advice = "It should write the file that its parameter path names."
        slug = "other-file" if "open" in names_in(save_rows) else ""
        raise NotYet(f"{made} made no file called {name}.", advice, mistake=slug)
    lines = Path(name).read_text(encoding="utf-8-sig").splitlines()
    got = list(csv.reader(lines))
    if got == wanted:
        return
    slug, advice = "", "Write the header speed,won,lost and then a line for each row."
    if [] in got:
        slug, advice = "blank-lines", 'Give open newline="", and let csv end the lines.'
    elif got.count(HEADER) > 1:
        slug, advice = "two-headers", "The file should start afresh, with one header."
    elif got == wanted[1:]:
        slug, advice = "no-header", "The first line should be the header, speed,won,lost."
    elif any("[" in line for line in lines):
        slug, advice = "lists-in-cells", "Each row is one line, with one number in each cell."
    shown = "\n".join(line[:80] for line in lines[:8]) or "(nothing)"
    raise NotYet(f"After {made} the file holds:\n{shown}", advice, mistake=slug)


@save_rows.part("writes a header and the rows")
def writes_every_row(save_rows: Any) -> None:
    expect_saved(save_rows, "check_a.csv", [[1, 9, 40], [2, 31, 12], [3, 50, 0]])
    expect_saved(save_rows, "check_b.csv", [])


@save_rows.part("replaces an older file")
def starts_afresh(save_rows: Any) -> None:
    call(save_rows, "check_a.csv", [[1, 9, 40], [2, 31, 12]])
    expect_saved(save_rows, "check_a.csv", [[7, 8, 5]])


STILL_TEXT = Mistake("still-text", "The quotes show that these are text, and not yet ints.")
HEADER_KEPT = Mistake("header-kept", "The first row is the header, which should be left out.")
ONE_ROW = Mistake("one-row", "That is only the first row. Every row should come back.")
SKIPPED = Mistake("row-skipped", "The first row of numbers is missing. Skip only the header.")


def file_case(name: str, rows: list[list[int]]) -> Case:
    text = [[str(cell) for cell in row] for row in rows]
    with open(name, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([HEADER, *text])
    wrong = {STILL_TEXT: text, HEADER_KEPT: [HEADER, *text], ONE_ROW: rows[:1], SKIPPED: rows[1:]}
    advice = f"The file has the header, and then the rows {rows}."
    return Case(name, returns=rows, advice=advice, wrong=wrong)


@load_rows.part("gives the rows as numbers")
def reads_numbers_without_the_header(load_rows: Any) -> None:
    longer = file_case("check_a.csv", [[1, 9, 140], [2, 31, 12], [10, 50, 0]])
    try:
        expect_cases(load_rows, [longer, file_case("check_b.csv", [[4, 6, 5]])])
    except ValueError as error:
        if "'speed'" not in str(error):
            raise
        problem = NotYet("load_rows tried to turn the word 'speed' into a number.")
        raise problem.put_down_to(HEADER_KEPT) from None
    # Apart from the table, since skipping two rows raises an error here, which would hide its name.
    empty = file_case("check_c.csv", [])
    expect(load_rows, *empty.args, returns=[], advice=empty.advice)


def plot_of_rates(plot_rates: Any, rows: list[list[int]]) -> Plot:
    """The axes that show each speed's win rate."""
    points = [(speed, 100 * won / (won + lost) if won + lost else 50) for speed, won, lost in rows]
    mistakes: dict[str, tuple[Series, str]] = {
        "axes-swapped": ([(y, x) for x, y in points], "The speeds go first, as they go across."),
        "no-speeds": (list(enumerate(y for _, y in points)), "Give the speeds too, as a list."),
        "points-won": ([(row[0], row[1]) for row in rows], "Plot win_rate(won, lost), not won."),
    }
    plots = plotted(plot_rates, rows)
    for plot in plots:
        if plot.shows(points, within=0.5):
            return plot
    slug, advice = next(
        ((slug, text) for slug, (wrong, text) in mistakes.items() if plots[0].shows(wrong)),
        ("", "Each row is one point: its speed across, and its win rate up."),
    )
    wanted = ", ".join(f"({x}, {y:g})" for x, y in points)
    message = f"The plot of {rows} should show the points {wanted}."
    raise NotYet(message, advice, plots[0].picture(), slug)


@plot_rates.part("shows each speed's win rate", seconds=6)
def plots_rate_against_speed(plot_rates: Any) -> None:
    plot_of_rates(plot_rates, [[2, 10, 40], [3, 18, 12], [6, 45, 5]])
    plot_of_rates(plot_rates, [[1, 0, 0], [4, 7, 0]])


@plot_rates.part("labels both axes", seconds=6)
def says_what_the_axes_are(plot_rates: Any) -> None:
    plot = plot_of_rates(plot_rates, [[2, 10, 40], [3, 18, 12], [6, 45, 5]])
    for name, label in ("x", plot.x_label), ("y", plot.y_label):
        if not label:
            advice = f'The plot that is shown needs one, which plt.{name}label("your words") gives.'
            raise NotYet(f"The {name} axis has no label.", advice, plot.picture(), "no-label")


ROWS = [[2, 10, 40], [3, 18, 12], [6, 45, 5], [9, 17, 3]]
RATES = {2: 20, 3: 60, 6: 90, 9: 85}

slowest.cases(
    "finds the first speed that is enough",
    [(ROWS, target) for target in (55, 80, 60, 61, 5, 88)],
    like=lambda rows, target: min(speed for speed in RATES if RATES[speed] >= target),
    advice="The win rates of these rows are 20, 60, 90 and 85.",
    mistakes=[
        Mistake(
            "last-speed",
            "That is the fastest that will do, and not the slowest.",
            lambda rows, target: max(speed for speed in RATES if RATES[speed] >= target),
        ),
        Mistake(
            "just-enough",
            "Speed 3 wins exactly 60%, which is enough. Use >=.",
            lambda rows, target: min(speed for speed in RATES if RATES[speed] > target),
        ),
    ],
)
slowest.cases(
    "gives None if no speed is",
    [Case(ROWS[:2], 75, returns=None), Case([], 75, returns=None)],
    advice="No row reaches 75%.",
)
