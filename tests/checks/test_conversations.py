"""Programs that use input() and print()."""

import sys

import pytest

from kit.checks import NotYet, Step, check, converse, expect_printed


def asks_with_input():
    print("The sum is", int(input("First: ")) + int(input("Second: ")))


def asks_with_print():
    print("A number, please")
    a = int(input())
    print("And another:", end=" ")
    print()
    print("The sum is", a + int(input("> ")), " ")


def asks_on_an_unfinished_line():
    print("Two numbers: ", end="")
    print("The sum is", int(input("first ")) + int(input()))
    sys.exit()


def reads_stdin():
    print("The sum is", sum(map(int, sys.stdin)))


def reads_to_the_end():
    total = 0
    try:
        while True:
            total += int(input())
    except EOFError:
        print("The sum is", total)


@pytest.mark.parametrize(
    "main",
    [asks_with_input, asks_with_print, asks_on_an_unfinished_line, reads_stdin, reads_to_the_end],
)
def test_any_way_of_asking_passes(main):
    expect_printed(main, typed=[3, "4"], prints=["The sum is 7"])


def failure(main, **options):
    with pytest.raises(NotYet) as raised:
        expect_printed(main, **{"typed": [3, 4], "prints": "The sum is 7"} | options)
    return raised.value


def test_a_failure_gives_the_first_wrong_line_and_the_screen():
    assert failure(lambda: print("The sum is", input("a? ") + input("b? "))).message == (
        "<lambda>() printed 'The sum is 34' where it should print 'The sum is 7'.\n"
        "The screen showed:\n    a? 3\n    b? 4\n    The sum is 34"
    )


def test_a_missing_line_and_an_extra_line_are_named():
    assert "without printing 'Bye'" in failure(asks_with_input, prints="The sum is 7\nBye").message
    assert "'The sum is 7' after it should" in failure(asks_with_input, prints=[]).message


def test_a_line_before_a_worded_prompt_is_not_taken_for_a_prompt():
    def main():
        print("Too low")
        input("Guess: ")

    assert "'Too low'" in failure(main, typed=[1], prints=[]).message


def test_asking_again_for_ever_is_ended():
    def insists():
        while True:
            try:
                input("Again: ")
            except Exception:
                print("Not a number")

    assert "asked for 2 inputs, but it should ask for 1" in failure(insists, typed=[3]).message


@pytest.mark.parametrize(
    ("main", "mistake"),
    [
        (lambda: print(input(), input(), input()), "too-many-inputs"),
        (lambda: print(input()), "too-few-inputs"),
        (lambda: f"The sum is {int(input()) + int(input())}", "return-not-print"),
    ],
)
def test_a_check_names_the_mistake(main, mistake):
    step = Step("demo.sum", "Sum", takes=["main"])
    step.part("adds")(lambda main: expect_printed(main, typed=[3, 4], prints="The sum is 7"))
    assert list(check(step, main).mistakes) == [mistake]


def test_converse_gives_the_whole_conversation():
    talk = converse(asks_with_input, typed=[1, 2])
    assert (talk.lines, talk.prompts) == (["The sum is 3"], ["First: ", "Second: "])
    assert talk.shown == "First: 1\nSecond: 2\nThe sum is 3\n"


def test_a_crash_in_a_check_shows_the_screen_so_far():
    step = Step("demo.sum", "Sum", takes=["main"])
    step.part("adds")(lambda main: expect_printed(main, typed=["x"], prints=[]))
    message = check(step, lambda: int(input("Number: "))).message
    assert "ValueError" in message
    assert "Number: x" in message
