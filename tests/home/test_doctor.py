import importlib.metadata
import json
import sys
from types import SimpleNamespace

import psutil
import pytest

from kit import mode
from kit.checks.engine.result import Part, Result
from kit.checks.engine.worker_client import own_worker
from kit.home import faults
from kit.home.doctor import live_test
from kit.screens.headless import Headless
from kit.screens.script import click, press
from tests.classroom.support import kit, write


@pytest.fixture(autouse=True)
def jupyter(tmp_path, monkeypatch):
    for name in ("JUPYTER_PATH", "JUPYTER_DATA_DIR", "JUPYTER_CONFIG_PATH", "JUPYTER_CONFIG_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    return tmp_path


def test_a_sound_installation_has_no_fault():
    assert "[ok] Checks can run" in kit("doctor")


def test_each_fault_comes_with_its_fix(jupyter, monkeypatch):
    version = importlib.metadata.version
    monkeypatch.setattr(
        importlib.metadata, "version", lambda n: "8.0" if n == "ipykernel" else version(n)
    )
    kernel = {
        "argv": [str(jupyter / "gone" / "python")],
        "display_name": "Old",
        "language": "python",
    }
    disabled = {"disabledExtensions": {"ipyevents": True}}
    write(
        jupyter,
        {
            "kernels/python3/kernel.json": json.dumps(kernel),
            "labconfig/page_config.json": json.dumps(disabled),
        },
    )
    faults = kit("doctor", fails=True).split("[FAULT] ")[1:]
    fixes = ['pip install "ipykernel', "labextension enable ipyevents", "-m ipykernel install"]
    assert [
        fix in fault.partition("Fix:")[2] for fix, fault in zip(fixes, faults, strict=True)
    ] == [True] * 3


@pytest.fixture
def started_by(monkeypatch):
    """Makes this a kernel, whose server has the command line that a function gives."""

    def start(cmdline):
        monkeypatch.setattr(psutil.Process, "parents", lambda _: [SimpleNamespace(cmdline=cmdline)])

    monkeypatch.setattr(mode, "in_kernel", lambda: True)
    monkeypatch.setattr(mode, "is_live", lambda: True)
    monkeypatch.delenv("KIT_SERVER_PREFIX", raising=False)
    return start


def test_a_server_from_another_environment_is_searched_for_the_extensions(jupyter, started_by):
    base = write(jupyter / "base", {"share/jupyter/lab/static/index.html": ""})
    started_by(lambda: ["python", str(base / "bin" / "jupyter-lab")])
    *missing, mixed = (finding for finding in faults.examine() if finding.fix)
    assert [str(base) in finding.fix for finding in missing] == [True] * 4
    assert sys.prefix in mixed.text and "kit start" in mixed.fix


def unreadable():
    raise SystemError("as psutil can on macOS")


@pytest.mark.parametrize(
    "cmdline",
    [
        lambda: ["/Library/Frameworks/Python.app/Contents/MacOS/Python", "-m", "jupyterlab"],
        lambda: ["C:/Python312/python.exe", "-m", "jupyterlab"],
        unreadable,
    ],
    ids=["macOS framework", "Windows venv", "unreadable"],
)
def test_a_server_that_shows_another_python_is_no_fault(cmdline, started_by, monkeypatch):
    started_by(cmdline)
    said = "\n".join(map(str, faults.examine()))
    assert "[FAULT]" not in said and "[unknown] JupyterLab did not say" in said
    monkeypatch.setenv("KIT_SERVER_PREFIX", sys.prefix)
    said = "\n".join(map(str, faults.examine()))
    assert "[FAULT]" not in said and "[ok] The kernel and JupyterLab are from the same" in said


@pytest.mark.parametrize(
    ("status", "said"), [("failed", "A right answer did not pass"), ("passed", "A check did not")]
)
def test_a_check_that_gives_every_answer_one_verdict_is_a_fault(status, said, monkeypatch):
    verdict = Result("doctor.dice", "Dice", [Part("rolls and draws", status)])
    monkeypatch.setattr(own_worker, "run_step", lambda *given: verdict)
    assert f"[FAULT] {said}" in kit("doctor", fails=True)


@pytest.mark.parametrize(
    ("script", "said"),
    [([click(1, 50, 50), press(2, "Up")], "No click"), ([click(1, 330, 110)], "Up key did not")],
)
def test_the_live_test_says_what_did_not_arrive(script, said, capsys):
    with Headless(script):
        live_test()
    assert f"[FAULT] {said}" in capsys.readouterr().out.replace("The Up", "Up")
