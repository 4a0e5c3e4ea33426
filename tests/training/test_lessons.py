import pytest

from doolhof.engine import Turn
from doolhof.session.actions import Move, Shift
from doolhof.training.lessons import LESSONS, LessonAttempt

NEAR_MISSES = {
    "Turn": "d1 NS a1",
    "Walk": "b1 EW a1",
    "Find": "b1 NS c3",
    "Come round": "b1 NS d5",
    "Peek": "b1 EW c3",
    "Block": "b1 NS a1",
    "Go home": "b1 NEW c3",
    "Together": "d1 NE a1",
}


def tried(title, notation):
    attempt = LessonAttempt([lesson.title for lesson in LESSONS].index(title))
    arrow, tile, square = Turn.parse(notation)
    assert not attempt.done
    if not attempt.view().reachable:
        attempt.act(Shift(0, arrow, tile))
    if not attempt.done:
        attempt.act(Move(0, square))
    return attempt


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_the_answer_passes(lesson):
    attempt = tried(lesson.title, lesson.answer)
    assert attempt.passed


@pytest.mark.parametrize("title", NEAR_MISSES)
def test_a_turn_that_misses_the_point_does_not_pass(title):
    attempt = tried(title, NEAR_MISSES[title])
    assert (attempt.done, attempt.passed) == (True, False)
