import pytest

from kit.classroom.tournament import league, standings
from tests.classroom.support import kit, notebook, table, write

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
    pairs = [
        pair for heat in league.heats([league.Entrant(str(n)) for n in range(25)]) for pair in heat
    ]
    assert len(pairs) == len(set(map(frozenset, pairs))) == 25 * 24 / 2
