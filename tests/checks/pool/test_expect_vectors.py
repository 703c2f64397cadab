"""Both `expect_vectors` work in an instructor's own step."""

import pytest
from PIL import Image

from kit.checks import Step, check
from kit.checks.pool import arrows, exercise
from tests.checks.support import define


def tried(body, part):
    step = Step("demo.double", "Double", takes=["double"])
    step.part("doubles")(part)
    return check(step, define(f"def double(v): {body}", "double")).parts[0]


def with_a_table(double):
    arrows.expect_vectors(
        function=double,
        table=[(((1, 2),), (2, 4)), (((3, 0),), (6, 0))],
        advice="Double it.",
        mistakes={"squared": (lambda v: v * v, "Not v * v."), "idle": (lambda v: v, "No change.")},
        slug="other",
    )


@pytest.mark.parametrize(
    ("body", "slug", "advice"),
    [
        ("return v**2", "squared", "Not v * v."),
        ("return v", "idle", "No change."),
        ("return v**2 if v[1] else v", "other", "Double it."),
    ],
)
def test_a_table_names_the_mistake_that_explains_it_or_else_its_slug(body, slug, advice):
    part = tried(body, with_a_table)
    assert (part.mistake, part.advice, bool(part.picture)) == (slug, advice, True)


def test_a_tables_picture_gets_the_case_as_written_and_the_answer_as_an_array():
    def picture(case, got, right):
        assert (case, (got * 2).tolist(), right) == (((3, 0),), [4, 8], (6, 0))
        return Image.new("RGB", (8, 8))

    def part(double):
        table = [(((1, 2),), (2, 4)), (((3, 0),), (6, 0))]
        arrows.expect_vectors(double, table, "", None, picture)

    assert tried("return 2, 4", part).picture


def with_one_call(double):
    mistakes = {"summed": (6, "Keep both parts."), "idle": ((1, 2), "No change.")}
    exercise.expect_vectors(
        function=double, args=[(1, 2)], returns=(2, 4), advice="Double it.", mistakes=mistakes
    )


@pytest.mark.parametrize(
    ("body", "slug", "advice"),
    [
        ("return 2 * sum(v)", "summed", "Keep both parts."),
        ("return v", "idle", "No change."),
        ("return 2 * v + 1e-4", "", "Double it."),
        ("v *= 2; return v", "changed-argument", "Make a new one"),
    ],
)
def test_one_call_names_a_mistake_by_its_value_and_guards_its_arrays(body, slug, advice):
    part = tried(body, with_one_call)
    assert (part.status, part.mistake) == ("failed", slug)
    assert advice in part.advice


@pytest.mark.parametrize(
    ("part", "body"),
    [(with_a_table, "v *= 2; return v"), (with_one_call, "return list(2 * v + 5e-6)")],
)
def test_a_right_answer_passes(part, body):
    assert tried(body, part).status == "passed"
