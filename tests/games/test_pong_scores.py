import pytest
from filelock import FileLock

from kit.games.pong.results import COLUMNS, ScoresError, append, read_scores

HEADER = ",".join(COLUMNS)
CLEAN = f"{HEADER}\n3,5,single,Zoë,chasing 4,1041,2026-03-02 14:05:11\n"
NEW = (7, 0, "simulation", "chasing 4", "predictive 2", 300)
SAVED = {
    "clean": CLEAN.encode(),
    "excel": CLEAN.replace(",", ";").replace("\n", "\r\n").rstrip().encode("utf-8-sig"),
    "windows": CLEAN.encode("cp1252"),
    "utf-16": CLEAN.replace(",", "\t").rstrip().encode("utf-16"),
    "old mac": CLEAN.replace("\n", "\r").encode(),
    "title": f"sep=,\nMy games\n\n{CLEAN},,,,,,\n".encode(),
    "formatted": CLEAN.replace("1041", '"1,041"').replace("3,5", "3.0,5.00").encode(),
    "rearranged": (
        "Notes,Right score,Left score,mode,left_player,right_player,seconds,ended_at\n"
        "close,5,3,single,Zoë,chasing 4,1041,2026-03-02 14:05:11"
    ).encode(),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "scores.csv"


def rows(path):
    return [tuple(row.values())[:6] for row in read_scores(path)]


def test_the_header_is_written_once(path):
    assert read_scores(path) == []
    append(path, *NEW)
    append(path, *NEW)
    assert path.read_text(encoding="utf-8").count(HEADER) == 1
    assert rows(path) == [NEW, NEW]


@pytest.mark.parametrize("way", SAVED)
def test_a_file_saved_by_a_spreadsheet_reads_and_grows_like_a_clean_one(way, path):
    path.write_bytes(SAVED[way])
    append(path, *NEW)
    assert path.read_bytes().startswith(SAVED[way])
    assert rows(path) == [(3, 5, "single", "Zoë", "chasing 4", 1041), NEW]


@pytest.mark.parametrize("obstacle", ["read-only", "locked", "LibreOffice"])
def test_a_file_that_must_not_be_written_is_left_alone(obstacle, path):
    path.write_bytes(SAVED["clean"])
    lock = FileLock(path.with_name(".scores.csv.lock"))
    {
        "read-only": lambda: path.chmod(0o444),
        "locked": lock.acquire,
        "LibreOffice": path.with_name(".~lock.scores.csv#").touch,
    }[obstacle]()
    with pytest.raises(ScoresError, match=r"scores\.csv is (read-only|open)"):
        append(path, *NEW)
    lock.release()
    assert path.read_bytes() == SAVED["clean"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (CLEAN.replace("3,5", "3,five").encode(), "row 2, right_score is 'five'"),
        (b"PK\x03\x04", "workbook"),
        (b"a,b\n", "no header"),
    ],
)
def test_what_cannot_be_read_names_the_cause(data, cause, path):
    path.write_bytes(data)
    with pytest.raises(ScoresError, match=cause):
        read_scores(path)
