import contextlib
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import sysconfig
import tempfile
import uuid
from pathlib import Path

import psutil
import pytest

from kit.classroom.grading.marking import Terms, mark
from kit.classroom.grading.scheme import read_scheme
from kit.classroom.handins.candidates import Work
from kit.classroom.handins.programs import Cell
from kit.isolation import sandbox
from kit.isolation.sandbox import Limits, bubblewrap_works
from tests.classroom.support import RIGHT, ROOT, grade, hand_in, kit, write, write_source

needs_bubblewrap = pytest.mark.skipif(
    not bubblewrap_works(), reason="bubblewrap does not work here"
)
both_ways = pytest.mark.parametrize("boxed", [False, pytest.param(True, marks=needs_bubblewrap)])


@pytest.fixture
def run(tmp_path):
    scheme = read_scheme(write_source(tmp_path))

    def run(code, answer=RIGHT, **limits):
        work = Work("a.py", [Cell("cell 1", code), Cell("cell 2", answer)])
        return mark(
            scheme, work, Terms(Limits(**{"sandbox": bubblewrap_works()} | limits), film=False)
        )

    return run


@both_ways
def test_children_die_with_their_hand_in_even_in_a_session_of_their_own(run, boxed):
    tag = uuid.uuid4().hex
    command = [sys.executable, "-c", "import time; time.sleep(60)", tag]
    marked = run(
        f"import subprocess; subprocess.Popen({command}, start_new_session=True)", sandbox=boxed
    )
    assert (marked.score, marked.flags) == (3, [])
    left = [p for p in psutil.process_iter(["cmdline"]) if tag in (p.info["cmdline"] or ())]
    assert psutil.wait_procs(left, timeout=5)[1] == []


@both_ways
def test_only_the_sandbox_hides_files_and_the_network(run, boxed, tmp_path, monkeypatch):
    monkeypatch.setenv("GRADEBOOK_TOKEN", "secret")
    with socket.create_server(("127.0.0.1", 0)) as server:
        marked = run(
            f"import os, socket\nsocket.create_connection({server.getsockname()})\n"
            f"open({str(tmp_path / 'lab1.ipynb')!r})\n"
            f"os.listdir({str(ROOT / 'solutions')!r})\n"
            "os.environ['GRADEBOOK_TOKEN']",
            sandbox=boxed,
        )
    errors = [text.split(": ")[1] for _, text in marked.flags]
    hidden = ["ConnectionRefusedError", "FileNotFoundError", "FileNotFoundError"]
    assert errors == [*hidden * boxed, "KeyError"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces RLIMIT_DATA")
def test_memory_and_output_are_limited_and_cost_no_points(run):
    marked = run(
        "big = bytearray(10**9)\nprint('x' * 10**7)\nopen('f', 'wb').truncate(10**9)", megabytes=300
    )
    assert marked.score == 3
    assert [text.split(": ")[1] for _, text in marked.flags] == ["MemoryError", "OSError"]


def test_a_check_that_never_ran_is_not_a_pass(run):
    waiting = RIGHT.replace("return 2 * n", "__import__('threading').Event().wait()")
    marked = run("", waiting, seconds=4)
    assert [each.score for each in marked.marks][1:] == [0, 0]
    assert {"over-limit", "not-checked"} <= {flag for flag, _ in marked.flags}


def test_an_answer_is_never_unpickled_by_the_grader(run):
    code = "import os; os.environ['SPRUNG'] = '1'"
    trap = f"class Trap:\n    def __reduce__(self): return exec, ({code!r},)"
    assert run(trap, "Tally = Trap()").score == 0
    assert "SPRUNG" not in os.environ


def test_without_bubblewrap_the_command_says_so_once(tmp_path, monkeypatch):
    monkeypatch.setattr(sandbox, "bubblewrap_works", lambda: False)
    handins = write(tmp_path / "in", {"a.ipynb": hand_in(), "b.ipynb": hand_in()})
    said = kit("grade", write_source(tmp_path), handins, "--out", tmp_path / "out")
    assert said.count("bubblewrap is not working") == 1


def test_hand_ins_do_not_share_a_folder(tmp_path):
    litter = hand_in(before="assert not os.listdir(); open('mine.txt', 'w')")
    rows = grade(tmp_path, {"a.ipynb": litter, "b.ipynb": litter}, "--jobs", 1)
    assert [row["flags"] for row in rows.values()] == ["", ""]


def test_files_are_put_only_under_the_work_folder_and_the_first_of_a_name_stays(tmp_path):
    names = [
        "a/b.txt",
        "a/./b.txt",
        "a",
        "a/b.txt/c",
        "../up",
        str(tmp_path / "far"),
        "",
        "\0",
        "z",
    ]
    with sandbox.Sandbox(Limits(sandbox=False)) as box:
        box.put({name: name.encode() for name in names})
        found = {p: p.read_bytes() for p in box.work.rglob("*") if p.is_file()}
        assert found == {box.work / "a/b.txt": b"a/b.txt", box.work / "z": b"z"}
        assert not (box.root / "up").exists() and not (tmp_path / "far").exists()


@both_ways
def test_the_processes_and_memory_of_descendants_are_counted(run, boxed, monkeypatch):
    def start(code, count):
        command = [sys.executable, "-S", "-c", f"{code}; import time; time.sleep(60)"]
        return (
            f"import subprocess\n[p.wait() for p in [subprocess.Popen({command}) for _ in {count}]]"
        )

    hungry = run(start("x = b'x' * 150_000_000", range(3)), sandbox=boxed, megabytes=300)
    assert hungry.score == 3 and "over 300 MB" in str(hungry.flags)
    monkeypatch.setattr(sandbox, "MOST_PROCESSES", 6)
    many = run(start("pass", range(8)), sandbox=boxed)
    assert many.score == 3 and "over 6 processes" in str(many.flags)


def make_an_environment_for_nobody(folder):
    """This Python may lie in root's home, so the system's own is tried too, with our packages."""
    name, packages = f"python3.{sys.version_info.minor}", sysconfig.get_path("purelib")
    as_nobody = {"user": sandbox.NOBODY, "group": sandbox.NOBODY, "extra_groups": [], "cwd": "/"}
    for python in (sys._base_executable, f"/usr/bin/{name}"):
        with contextlib.suppress(OSError, subprocess.CalledProcessError):
            probe = [python, "-c", "import cloudpickle"]
            subprocess.run(probe, env={"PYTHONPATH": packages}, check=True, **as_nobody)
            break
    else:
        pytest.skip("the user nobody can run no Python here that has the kit's packages")
    subprocess.run([python, "-m", "venv", "--without-pip", folder], check=True)
    write(folder, {f"lib/{name}/site-packages/packages.pth": packages})


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="needs root on Linux")
def test_as_root_without_bubblewrap_the_autograder_keeps_its_files_from_a_hand_in(tmp_path):
    kit("gradescope", write_source(tmp_path), "--out", tmp_path / "autograder.zip")
    with tempfile.TemporaryDirectory() as name:  # since only root may enter tmp_path
        root = Path(name)
        shutil.unpack_archive(tmp_path / "autograder.zip", root / "source")
        make_an_environment_for_nobody(root / "source" / "venv")
        shutil.copy(root / "source" / "run_autograder", root)
        results = root / "results" / "results.json"
        tries = [
            f"import os; assert os.getuid() == os.getgid() == {sandbox.NOBODY}",
            "assert not os.getgroups(); open('notes.txt', 'w').close()",
            f"open({str(root / 'source' / 'assignment' / 'lab1.ipynb')!r})",
            f"open({str(results)!r}, 'w')",
            f"open({str(root / 'source' / 'kit' / '__init__.py')!r}, 'a')",
            "bytearray(600_000_000)",
        ]
        saves = RIGHT.replace("return 2 * n", "open('log.txt', 'w').close(); return 2 * n")
        write(root, {"submission/lab1.ipynb": hand_in(saves, before="\n".join(tries))})
        write(tmp_path, {"bin/bwrap": "#!/bin/sh\nexit 1"}).joinpath("bin/bwrap").chmod(0o755)
        path = f"{tmp_path / 'bin'}:{os.environ['PATH']}"
        subprocess.run(["bash", root / "run_autograder"], env={"PATH": path}, check=True)
        graded = json.loads(results.read_bytes())
    assert [test["score"] for test in graded["tests"]] == [1, 1, 1]
    assert re.findall(r"\w+Error", graded["output"]) == [*["PermissionError"] * 3, "MemoryError"]
