"""Computer players in Chase."""

from itertools import pairwise

import pytest

from doolhof import bots
from doolhof.bots.options import options
from tests.support import by_the_computer, chase, without_finds


def can_take(position, cards):
    """Whether the mover can reach one of those with one push, by the engine alone."""
    pushes = (position.shift(*shift) for shift in position.maze.shifts()) if position.mover is not None else ()
    return any(each.maze.square_of(card) in each.reachable for each in pushes for card in cards)


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("seed", range(3))
def test_the_computer_takes_a_find_and_otherwise_leaves_none_where_it_can(level, seed):
    for before, after in pairwise(by_the_computer(chase(2 + seed, seed=seed, cards=3), level)):
        face_up = before.view().face_up
        assert bool(after.history.last.found) == can_take(before.position, face_up)
        if not after.history.last.found and can_take(after.position, face_up):
            assert all(can_take(before.play(each.turn).position, face_up) for each in options(before.view())[1])


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert", "match"])
def test_every_level_plays_alone_after_a_push_and_with_every_card_face_up(level):
    assert by_the_computer(chase(1, cards=2), level)[-1].view().winner == 0
    game = without_finds(chase(), 24)
    pushed = game.shift(*game.position.maze.shifts()[0])
    assert pushed.play(bots.choose(pushed.view(), level)).mover == 1
