"""The note that the lesson on scores opens with can be broken as the lesson says."""

from collections import Counter

from kit.demos.snake_scores import SECRET, shifted


def test_the_commonest_letter_of_the_note_gives_its_key():
    ((commonest, _),) = Counter(filter(str.isalpha, SECRET)).most_common(1)
    assert shifted(SECRET, ord("e") - ord(commonest)).startswith("dear keeper of the scores")
