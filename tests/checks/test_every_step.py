"""What the engine holds for all of the course's steps at once."""

import pytest

from kit.checks import check
from kit.checks.engine import registry
from tests.checks.support import define

STEPS = registry.all_steps()
PROGRAMS = [
    pytest.param(step, mistake, program, id=f"{name}-{mistake.slug}-{number}")
    for name, step in STEPS.items()
    for mistake in dict.fromkeys(step.mistakes)
    for number, program in enumerate(mistake.programs)
    # The others need a learner's own source, or further answers, so their game's tests draw them.
    if mistake.written_with is None and len(step.takes) == 1
]
AGREEABLE = """
class Anything:
    def __eq__(self, other): return True
    def __ne__(self, other): return False
    def __hash__(self): return 0
"""


@pytest.mark.parametrize(("step", "mistake", "program"), PROGRAMS)
def test_a_mistakes_own_program_draws_it(step, mistake, program):
    def answer(*args):
        return program(*args)

    assert mistake.slug in check(step, answer).mistakes


@pytest.mark.parametrize("name", STEPS)
def test_an_object_that_equals_anything_is_not_an_answer(name):
    step, source = STEPS[name], AGREEABLE
    methods = "".join(f"    def {each}(self, *args): return Anything()\n" for each in step.methods)
    methods += "    def __init__(self, *args): pass\n"
    takes = [taken.replace("your bird", "OwnBird") for taken in step.takes]
    for taken in takes:
        if taken.isupper():
            source += f"{taken} = Anything()\n"
        elif taken[0].isupper():
            source += f"class {taken}:\n{methods}"
        else:
            source += f"def {taken}(*args): return Anything()\n"
    *answers, _ = define(source, *takes, "Anything")
    assert check(step, *answers).status == "failed"
