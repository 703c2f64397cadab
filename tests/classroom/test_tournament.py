import contextlib
import os
import random
import signal
import subprocess
import sys
import threading
import time
import zlib
from array import array
from types import SimpleNamespace

import pytest

from kit.classroom.tournament import entries, league, seat, standings
from kit.classroom.tournament.entries import Entry
from kit.classroom.tournament.heat import Match, Umpire
from tests.classroom.support import kit, notebook, table, write

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent")
HEAD = "def champion(view):\n    "
AIS = {
    "Zoë Sharp.py": "from kit.games.pong import predictive as champion",
    "chaser.ipynb": notebook(HEAD + "return view.y - view.paddle_y", "input()"),
    "cheat.py": "import kit.games.pong.rules as r\n" + HEAD + "r.REACH = 500; return 1e9",
    "hangs.py": HEAD + "while view.x > 700: pass\n    return 0",
    "raises.py": HEAD + "return 1 / (view.x < 700)",
    "dies.py": "import os\n" + HEAD + "os._exit(0)",
    "nonsense.py": HEAD + "return 'up'",
    "absent.py": "x = 1",
}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tournament")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(standings, "MOST_REPLAYS", 1)
        said = kit("tournament", write(folder / "in", AIS), "--out", folder / "out", "--serves", 2)
    return folder / "out", said


def test_an_ai_that_fails_or_hangs_forfeits_and_the_rest_play_on(played):
    rows = table(played[0] / "standings.csv")
    assert [row["won"] for row in rows[:3]] == ["7", "6", "5"]
    assert rows[0]["player"] == "Zoë Sharp"  # and not the cheat, whose patch changes nothing
    why = {row["player"]: row["forfeit"] for row in rows[3:]}
    assert "still running" in why["hangs"] and "View(x=7" in why["hangs"]
    assert "ZeroDivisionError" in why["raises"]
    assert "ended Python" in why["dies"]
    assert "not a move" in why["nonsense"]
    assert "champion is not defined" in why["absent"]


def test_the_page_shows_the_best_match(played):
    html = (played[0] / "standings.html").read_text("utf-8")
    assert 'src="replay-1.gif"' in html and "<figcaption>Zoë Sharp beat " in html
    assert (played[0] / "replay-1.gif").read_bytes().startswith(b"GIF8")


def test_names_can_be_hidden_and_the_same_seed_gives_the_same_scores(tmp_path, monkeypatch):
    filmed = []
    monkeypatch.setattr(standings, "_film", lambda match, names, path: filmed.extend(names))
    random_ai = "import random\n" + HEAD + "return random.uniform(-2, 2)"
    handins = write(tmp_path / "in", {"anabel.py": random_ai, "boris.py": AIS["Zoë Sharp.py"]})
    shown = []
    for out in (tmp_path / "one", tmp_path / "two"):
        said = kit("tournament", handins, "--out", out, "--hide-names", "--serves", 2)
        shown.append(
            (out / "standings.html").read_text("utf-8") + (out / "standings.csv").read_text("utf-8")
        )
        assert not any(name in said + shown[-1] + str(filmed) for name in ("anabel", "boris"))
    assert shown[0] == shown[1] and filmed
    key = {row["player"]: row["student"] for row in table(out / "names.csv")}
    assert key[table(out / "standings.csv")[0]["player"]] == "boris"


def test_every_pair_meets_once_however_large_the_class():
    heats = league.heats([Entry(str(n), str(n)) for n in range(25)])
    pairs = [pair for heat in heats for pair in heat]
    assert len(pairs) == len(set(map(frozenset, pairs))) == 25 * 24 / 2


def on_paper(strengths, fails_at=(), round_robin=False, balls=lambda *both: list(both)):
    """A league in which the stronger wins. Gives each one's row, and how many matches it took."""
    field = [Entry(str(n), str(n)) for n in range(len(strengths))]
    played = []

    def play(pairs):
        played.extend(pairs)
        for entry in {each for pair in pairs for each in pair}:
            if (entry.key, contest.group_stages) in fails_at:
                entry.forfeit = "It failed."
        return [Match(p, balls(*(strengths[int(e.key)] for e in p)), p, array("h")) for p in pairs]

    contest = league.League(field, SimpleNamespace(seed=0, play=play, cancelled=threading.Event()))
    contest.play(lambda label, total: contextlib.nullcontext(lambda: None), round_robin)
    rows = standings._rows(contest, {entry: entry.name for entry in field}, False)
    return list(rows.values()), len(played)


@pytest.mark.parametrize("seed", range(30))
def test_all_the_strongest_of_a_large_class_win_after_few_matches(seed):
    chance = random.Random(seed)
    levels = chance.choice([1, 2, 5, 50, 10_000])
    strengths = [chance.randrange(levels) for _ in range(chance.randint(33, 300))]
    strengths[0] += seed % 2
    rows, matches = on_paper(strengths)
    assert [row.is_winner for row in rows] == [each == max(strengths) for each in strengths]
    assert matches <= 12 * len(strengths)


def test_nobody_goes_out_without_losing_a_match():
    def balls(one, other):  # the odd draw with each other, and beat the even by their own margins
        return [one * (one % 2 > other % 2), other * (other % 2 > one % 2)]

    rows, _ = on_paper(range(40), balls=balls)
    assert all(row.stage == "final" for row in rows[1::2])
    assert all(row.lost for row in rows if row.stage != "final")


def test_a_small_class_plays_a_round_robin_and_a_large_one_can():
    assert on_paper(range(32))[1] == 32 * 31 / 2
    assert on_paper(range(40), round_robin=True)[1] == 40 * 39 / 2


def test_a_forfeit_is_not_shared_by_those_who_were_level():
    fails = {(str(n), 2) for n in range(0, 200, 2)}
    rows, _ = on_paper([1] * 200, fails_at=fails)
    assert any(row.forfeit for row in rows)
    assert all(row.stage == "final" and not row.forfeit for row in rows[1::2])


@pytest.mark.parametrize("seed", range(20))
def test_forfeits_at_any_stage_strand_nobody(seed):
    chance = random.Random(seed)
    fails = {(str(chance.randrange(150)), chance.randint(1, 3)) for _ in range(80)}
    rows, _ = on_paper([chance.randrange(3) for _ in range(150)], fails_at=fails)
    assert all(row.forfeit or row.lost or row.stage == "final" for row in rows)


@pytest.mark.parametrize("size", [40, 100, 200])
def test_nobody_wins_or_goes_out_on_the_play_of_one_who_seemed_alike(size):
    def balls(one, other):  # all draw, except that 0 beats every third
        return [int(one == 0 and other % 3 == 1), int(other == 0 and one % 3 == 1)]

    rows, _ = on_paper(range(size), balls=balls)
    assert all(row.stage == "final" for n, row in enumerate(rows) if n % 3 != 1)
    assert not any(row.lost for n, row in enumerate(rows) if n % 3 != 1)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Plays without filming. Gives the standings, and notes what had to be run."""
    monkeypatch.setattr(standings, "MOST_REPLAYS", 0)
    enter, heat = entries.enter, Umpire._heat

    def run(files, *options, out="out"):
        run.entered, run.heats = [], []
        write(tmp_path / "in", files)
        run.said = kit(
            "tournament", tmp_path / "in", "--out", tmp_path / out, "--serves", 1, *options
        )
        return table(tmp_path / out / "standings.csv")

    monkeypatch.setattr(entries, "enter", lambda *a: run.entered.append(a[0].name) or enter(*a))
    monkeypatch.setattr(Umpire, "_heat", lambda *a: run.heats.append(a[1]) or heat(*a))
    return run


GOOD, STILL = AIS["Zoë Sharp.py"], HEAD + "return 0"


def test_joint_winners_are_all_shown_and_namesakes_are_told_apart(run, tmp_path):
    rows = run(
        {"lee_11_901_a.py": GOOD, "lee_12_902_a.py": GOOD, "moss_13_903_a.py": STILL}, "--serves", 3
    )
    assert [row["place"] for row in rows] == ["1", "1", "3"]
    assert "11" in rows[0]["player"] and "12" in rows[1]["player"]
    assert list(rows[0]) == list(standings.COLUMNS)
    html = (tmp_path / "out" / "standings.html").read_text("utf-8")
    sentence = f"Joint winners: {rows[0]['player']}; {rows[1]['player']}"
    assert html.count('<tr class="winner">') == 2 and sentence in html and sentence in run.said


def test_only_what_has_changed_is_run_again(run, tmp_path):
    first = run({"ana.py": GOOD, "bo.py": STILL})
    assert (run({}), run.entered, run.heats) == (first, [], [])
    for option in ("--seed", "--serves"):
        run({}, option, 2)
        assert (run.entered, len(run.heats)) == ([], 1)
    assert [row["drawn"] for row in run({"bo.py": GOOD})] == ["1", "1"] and run.entered == ["bo"]
    for file in (tmp_path / "out" / ".tournament").iterdir():
        file.write_bytes(file.read_bytes()[:20])
    assert [row["drawn"] for row in run({})] == ["1", "1"]
    assert all(row["forfeit"] for row in run({}, "--function", "other"))
    assert "Nobody won" in run.said


def test_hidden_names_leave_no_students_code_in_the_folder(run, tmp_path):
    run({"ana.py": GOOD, "bo.py": STILL}, "--hide-names")
    (kept,) = (tmp_path / "out" / ".tournament").iterdir()
    assert b'"matches"' in zlib.decompress(kept.read_bytes())


SMALL_GROUPS = {"LARGEST_ROUND_ROBIN": 4, "LARGEST_FINAL": 4, "GROUP": 3, "GROUPS_AT_ONCE": 1}


@pytest.mark.parametrize("stop", ["kill", pytest.param("interrupt", marks=needs_signals)])
def test_a_stopped_tournament_carries_on_to_the_same_result(run, tmp_path, monkeypatch, stop):
    shaky = "import random\n" + HEAD + "return view.y - view.paddle_y + random.uniform(-{0}, {0})"
    others = {"good.py": GOOD, "still.py": STILL, "low.py": HEAD + "return 2"}
    write(tmp_path / "in", {f"s{n}.py": shaky.format(200 * n) for n in range(2)} | others)
    program = (
        f"from kit.classroom.tournament import league; vars(league).update({SMALL_GROUPS})\n"
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from kit.cli import app; app()"
    )
    command = ["tournament", tmp_path / "in", "--out", tmp_path / "out", "--serves", "3"]
    with subprocess.Popen(
        [sys.executable, "-c", program, *command],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stderr=subprocess.PIPE,
    ) as process:
        while len(list(tmp_path.glob("out/.tournament/[0-9a-f]*"))) < 6:  # everyone, and a group
            assert process.poll() is None
            time.sleep(0.02)
        process.kill() if stop == "kill" else process.send_signal(signal.SIGINT)
        assert (b"carry on from here" in process.communicate()[1]) == (stop == "interrupt")
    for name, value in SMALL_GROUPS.items():
        monkeypatch.setattr(league, name, value)
    resumed, entered, heats = run({}, "--serves", 3), run.entered, run.heats
    assert resumed == run({}, "--serves", 3, out="unbroken")
    assert entered == [] and len(heats) < len(run.heats)
    assert (resumed[0]["stage"], resumed[-1]["stage"]) == ("final", "groups 1")


def test_a_silence_is_tried_again_and_reported_and_never_kept(run, tmp_path, monkeypatch):
    monkeypatch.setattr(seat, "SILENT_IDLE_SECONDS", 2)
    gate = tmp_path / "gate"
    waits = f"import os, threading\n{HEAD}os.path.exists({str(gate)!r}) or threading.Event().wait()"
    rows = run({"ana.py": GOOD, "bo.py": waits + "; return 0"}, "--no-sandbox")
    assert "stopped answering" in rows[1]["forfeit"] and len(run.heats) == 2
    assert "provisional" in run.said
    assert "provisional" in (tmp_path / "out" / "standings.html").read_text("utf-8")
    gate.touch()
    assert not any(row["forfeit"] for row in run({}, "--no-sandbox"))
    assert "provisional" not in run.said


def test_an_ai_that_cannot_be_interrupted_forfeits_on_its_cpu_time(run, monkeypatch):
    monkeypatch.setattr(seat, "SILENT_CPU_SECONDS", 1)
    rows = run({"ana.py": GOOD, "bo.py": HEAD + "return sum(range(10**13))"})
    assert "without answering" in rows[1]["forfeit"]
    assert len(run.heats) == 1 and "provisional" not in run.said
