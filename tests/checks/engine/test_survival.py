"""The worker: what it survives, and what it keeps apart from the kernel."""

import _thread
import importlib
import os
import random
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy
import psutil
import pytest

from kit.checks import Step, advise, call, check, expect, printed
from kit.checks.engine import worker_client
from tests.checks.support import define

pair = Step("demo.pair", "Two functions", ["answer"])


@pair.part("first", seconds=0.2)
def first(answer):
    expect(answer, 1, returns=1)


@pair.part("second", seconds=0.2)
def second(answer):
    expect(answer, 2, returns=2)


def misbehaving(body, before=""):
    """Checks an answer that runs `body` in the first part only."""
    lines = "".join(f"        {line}\n" for line in body.splitlines())
    return check(
        pair, define(f"def answer(n):\n    if n == 1:\n{lines}    return n\n{before}", "answer")
    )


def seen_by_the_worker(answer):
    step = Step("demo.value", "A value", ["answer"])
    step.part("value")(lambda answer: advise(repr(call(answer))))
    result = check(step, answer)
    assert result.status == "passed", result.message
    return result.parts[0].notes[0]


@pytest.mark.parametrize(
    "loop",
    [
        "while True:\n    pass",
        "while True:\n    print('still here')",
        "while True:\n    time.sleep(1)",
        "while True:\n    try:\n        while n: pass\n    except:\n        pass",
        "try:\n    while True: pass\nexcept:\n    pass",
    ],
)
def test_an_endless_loop_is_stopped_at_its_line(loop):
    result = misbehaving(loop)
    assert [part.mistake for part in result.parts] == ["endless-loop", ""]
    assert result.parts[1].status == "passed"
    # From Python 3.13 the last of these swallows the interrupt and returns, so no call is quoted.
    assert f"{'' if loop.startswith('try') else 'answer(1)'} was still running" in result.message
    assert "while " in result.parts[0].code


@pytest.mark.parametrize(
    "stuck", ["sum(range(10**13))", "import threading; threading.Event().wait()"]
)
def test_code_that_ignores_interrupts_is_stopped_at_its_line(monkeypatch, stuck):
    monkeypatch.setattr(worker_client, "WALL_FACTOR", 1.0)
    part = misbehaving(stuck).parts[0]
    assert part.mistake == "endless-loop"
    assert stuck in part.code


def test_no_repair_is_sought_for_code_that_stalled_the_worker(monkeypatch):
    monkeypatch.setenv("KIT_REPAIR", "1")
    monkeypatch.setattr(worker_client, "WALL_FACTOR", 0.3)
    monkeypatch.setattr(worker_client.own_worker, "run_job", lambda *_: pytest.fail("It was."))
    assert misbehaving("sum(range(10**13))").mistakes == ["endless-loop"]


def test_waiting_for_the_processor_does_not_count():
    assert misbehaving("import threading; threading.Event().wait(0.5)").status == "passed"


def test_importing_a_library_does_not_count():
    worker_client.own_worker.stop()
    assert misbehaving("import matplotlib.figure").status == "passed"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("os._exit(3)", "stopped Python itself"),
        ("raise MemoryError", "used up the memory"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("sys.stdin.readline()", "nobody can type"),
        ("while True:\n    try: int(input())\n    except Exception: pass", "nobody can type"),
    ],
)
def test_a_disaster_costs_only_its_own_part(body, words):
    result = misbehaving(body)
    assert [part.status for part in result.parts] == ["failed", "passed"]
    assert words in result.message


@pytest.mark.parametrize("end", ["os._exit(3)", "os.abort()"])
def test_an_end_of_the_worker_that_does_not_recur_is_not_the_learners(tmp_path, end):
    once = tmp_path / "once"
    once.touch()
    body = f"if os.path.exists({str(once)!r}):\n    os.remove({str(once)!r})\n    {end}"
    assert misbehaving(body).status == "passed"
    assert not once.exists()


def test_writing_to_the_real_stdout_does_no_harm():
    assert misbehaving("os.write(1, b'x' * 200_000); sys.stdout.close()").status == "passed"


def test_a_flood_of_prints_keeps_its_head_and_tail():
    def reads_the_flood(answer):
        answer()
        text = printed()
        assert text.startswith("0\n1\n") and text.endswith("\n99999\n") and len(text) < 100_000

    step = Step("demo.flood", "A flood", ["answer"])
    step.part("flood", seconds=5)(reads_the_flood)
    answer = define("def answer():\n    for n in range(100_000): print(n)", "answer")
    assert check(step, answer).status == "passed"


def test_the_check_after_an_interrupt_gets_its_own_reply(tmp_path):
    started = tmp_path / "started"

    def interrupt_once_started():
        while not started.exists():
            time.sleep(0.01)
        _thread.interrupt_main()

    threading.Thread(target=interrupt_once_started, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        misbehaving(f"open({str(started)!r}, 'w'); import threading; threading.Event().wait()")
    assert misbehaving("pass").status == "passed"


def test_the_worker_is_reused():
    answer = define("def answer(): return os.getpid()", "answer")
    assert seen_by_the_worker(answer) == seen_by_the_worker(answer)


def test_the_worker_ends_when_its_parent_dies():
    script = (
        "import os; from kit.checks import *\n"
        "step = Step('a.b', 'B'); step.part('pid')(lambda: advise(str(os.getpid())))\n"
        "print(check(step).parts[0].notes[0], flush=True); os._exit(0)"
    )
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    pid = int(output.split()[-1])

    def running():
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    for _ in range(300):
        if running():
            time.sleep(0.1)
    assert not running()


def test_a_worker_that_cannot_start_is_not_blamed_on_the_learner(monkeypatch, tmp_path):
    worker_client.own_worker.stop()
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    assert "not a mistake in your answer" in misbehaving("pass").message


@pytest.mark.parametrize(
    ("setup", "draw"),
    [
        ("", "random.random()"),
        ("from random import randrange", "randrange(10**9)"),
        ("from random import random as chance", "chance()"),
        ("from numpy.random import randint", "randint(10**9)"),
        ("import numpy", "numpy.random.default_rng().random()"),
        ("", "random.Random().random()"),
        ("dice = random.SystemRandom()", "dice.random()"),
    ],
)
def test_randomness_is_seeded_and_the_kernels_is_left_alone(setup, draw):
    answer = define(f"{setup}\ndef answer(): return {draw}", "answer")
    once = seen_by_the_worker(answer)
    answer()
    states = random.getstate(), str(numpy.random.get_state())
    assert seen_by_the_worker(answer) == once
    assert (random.getstate(), str(numpy.random.get_state())) == states


def test_numpy_is_seeded_when_the_answer_itself_imports_it():
    worker_client.own_worker.stop()
    answer = define("def answer():\n    import numpy\n    return numpy.random.rand()", "answer")
    assert seen_by_the_worker(answer) == seen_by_the_worker(answer)


def test_every_part_starts_from_the_kernels_variables_and_leaves_them_alone():
    source = """
        calls = []
        class Counter: pass
        def answer(n):
            calls.append(n)
            Counter.count = getattr(Counter, "count", 0) + 1
            return n * len(calls) * Counter.count
    """
    answer, calls = define(source, "answer", "calls")
    assert check(pair, answer).status == "passed"
    assert calls == []


@pytest.mark.parametrize(
    ("before", "body"),
    [
        ("import threading; lock = threading.Lock()", "with lock: pass"),
        ("import tempfile; log = tempfile.TemporaryFile('w')", "print(n, file=log)"),
        ("import tempfile; log = tempfile.NamedTemporaryFile('w')", "print(n, file=log)"),
        ("import ipywidgets; dial = ipywidgets.IntSlider(1)", "n = dial.value; dial.close()"),
        ("things = {'used': 1, 'unused': (x for x in [])}", "n = things['used']"),
        ("from sys import stdout", "stdout.write('hello')"),
    ],
)
def test_a_variable_that_cannot_be_copied_is_stood_in_for(before, body):
    assert misbehaving(body, before).status == "passed"


def test_using_a_variable_with_no_stand_in_is_explained():
    part = misbehaving("n = next(numbers)", "numbers = (x for x in [1])").parts[0]
    assert part.mistake == "cannot-copy"
    assert "generator" in part.message and "next(numbers)" in part.message


def test_a_variable_that_cannot_be_loaded_is_explained():
    before = "class Odd:\n    def __reduce__(self): return int, ('odd',)\nodd = Odd()"
    assert "could not be copied" in misbehaving("odd", before).message


def test_files_are_read_from_the_learners_folder_but_written_elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "best.txt").write_text("7", encoding="utf-8")
    source = """
        def answer():
            best = os.path.exists("data/best.txt") and open("data/best.txt").read()
            open("data/best.txt", "w").write("0")
            open("new.txt", "w").write("0")
            return best
    """
    assert seen_by_the_worker(define(source, "answer")) == "'7'"
    assert (tmp_path / "data" / "best.txt").read_text(encoding="utf-8") == "7"
    assert not (tmp_path / "new.txt").exists()


def test_the_learners_own_module_is_never_stale(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    imports_it = define("def answer():\n    import my_work\n    return my_work.answer()", "answer")
    for value in ("1", "22"):
        (tmp_path / "my_work.py").write_text(f"def answer(): return {value}", encoding="utf-8")
        module = importlib.import_module("my_work")
        assert seen_by_the_worker(module.answer) == value
        assert seen_by_the_worker(imports_it) == value
        del sys.modules["my_work"]


def test_an_answer_cannot_spoil_the_cases_of_an_installed_step(tmp_path, monkeypatch):
    source = """\
from kit.checks import Step, expect
CASES = [[1, 2]]
step = Step("demo.last", "The last item", ["last"])
@step.part("last")
def gives_the_last(last):
    expect(last, CASES[0], returns=2)
"""
    (tmp_path / "demo_steps").mkdir()
    (tmp_path / "demo_steps" / "__init__.py").write_text(source, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    step = importlib.import_module("demo_steps").step
    assert [check(step, list.pop).status for _ in range(2)] == ["passed", "passed"]


def test_sleep_imported_by_name_uses_the_virtual_clock():
    step = Step("demo.nap", "A nap", ["nap"])
    step.part("nap")(lambda nap, screen: (nap(), advise(f"{screen.now:.0f} s")))
    nap = define("from time import sleep\ndef nap(): sleep(100)", "nap")
    assert check(step, nap).parts[0].notes == ["100 s"]


def test_a_compiled_class_can_be_used_and_no_real_score_is_kept():
    source = """
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM
        from kit.scores import Leaderboard

        def answer():
            Leaderboard(None, "mine").add("Pilot", 1)
            return len(AESGCM.generate_key(256))
    """
    assert seen_by_the_worker(define(source, "answer")) == "32"
    assert not (Path(os.environ["KIT_HOME"]) / "scores").exists()
