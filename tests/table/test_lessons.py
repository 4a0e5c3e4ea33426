"""Lessons at the table, from the keyboard and from a page."""

import pytest

from doolhof.engine import Turn
from doolhof.session.actions import Refusal, WholeTurn
from doolhof.storage import lessons
from doolhof.table.screens import Place
from doolhof.table.table import Table
from doolhof.training.lessons import LESSONS
from tests.at_table import arrived


def after(number, turn, *, on_a_page=False):
    table = Table()
    if on_a_page:
        table.admission.share(arrived(table, Place.COMPUTER))
    table.exercises.start_lesson(number)
    table.turns.act(table.screens.main, WholeTurn(0, *Turn.parse(turn)))
    return table


@pytest.mark.parametrize("on_a_page", [False, True])
def test_a_whole_turn_in_a_lesson_about_pushing_is_judged_after_the_push(on_a_page):
    table = after(1, LESSONS[1].answer, on_a_page=on_a_page)
    assert table.exercises.lesson.passed
    assert lessons.next_lesson() == 2
    table.exercises.after_the_verdict()
    assert table.exercises.lesson.number == 2


def test_a_lesson_that_failed_comes_again():
    table = after(1, "d1 NS a1")
    table.exercises.after_the_verdict()
    assert (table.exercises.lesson.number, lessons.next_lesson()) == (1, 1)
    with pytest.raises(Refusal):
        table.exercises.after_the_verdict()


def test_the_computer_does_not_begin_a_turn_after_the_verdict():
    table = after(len(LESSONS) - 1, LESSONS[-1].answer)
    assert table.session.players[table.session.game.mover].bot
    assert not table.computer.is_to_play


def test_after_the_last_lesson_nothing_is_being_played():
    table = after(len(LESSONS) - 1, LESSONS[-1].answer)
    table.exercises.after_the_verdict()
    assert table.playing is None
