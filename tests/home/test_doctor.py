import importlib.metadata
import json
import sys

import pytest

from kit import mode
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


def test_a_server_from_another_environment_is_searched_for_the_extensions(jupyter, monkeypatch):
    monkeypatch.setattr(mode, "in_kernel", lambda: True)
    monkeypatch.setattr(faults, "_server_prefix", lambda: jupyter / "base")
    *missing, mixed = (finding for finding in faults.examine() if finding.fix)
    assert [str(jupyter / "base") in finding.fix for finding in missing] == [True] * 4
    assert sys.prefix in mixed.text and "kit start" in mixed.fix


@pytest.mark.parametrize(
    ("script", "said"),
    [([click(1, 50, 50), press(2, "Up")], "No click"), ([click(1, 330, 110)], "Up key did not")],
)
def test_the_live_test_says_what_did_not_arrive(script, said, capsys):
    with Headless(script):
        live_test()
    assert f"[FAULT] {said}" in capsys.readouterr().out.replace("The Up", "Up")
