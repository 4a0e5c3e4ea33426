"""Computer players and tips in Together."""

from itertools import pairwise
from statistics import median

import pytest

from doolhof import bots
from doolhof.bots.helping import opened_by_turn, seat_to_thank
from doolhof.bots.options import options
from doolhof.session.tips import Tip, TipDetail
from tests.support import by_the_computer, together


def can_find(position):
    """By the engine alone."""
    pushes = (position.shift(*shift) for shift in position.maze.shifts()) if position.mover is not None else ()
    return any(each.maze.square_of(card) in each.reachable for each in pushes for card in each.wanted(each.mover))


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
@pytest.mark.parametrize("players", [2, 4])
def test_the_computer_finds_if_it_can_and_helps_if_that_costs_no_find(level, players):
    games = by_the_computer(together(players, cards=6), level)
    for before, after in pairwise(games[:-1]):
        found = bool(after.history.last.found)
        assert found == can_find(before.position)
        alike = [before.play(option.turn) for option in options(before.view())[1] if option.arrives == found]
        assert can_find(after.position) or not any(can_find(each.position) for each in alike)


def test_match_plays_as_normal_and_two_experts_miss_few_turns():
    assert by_the_computer(together(), "match") == by_the_computer(together(), "normal")
    ends = [by_the_computer(together(seed=seed), "expert")[-1] for seed in range(15)]
    assert median(20 - end.view().candles for end in ends) <= 4


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_the_computer_plays_alone_and_after_a_push(level):
    game = together(1, cards=2, candles=99)
    assert by_the_computer(game, level)[-1].view().outcome.winners == (0,)
    pushed = together().shift(*game.position.maze.shifts()[0])
    assert pushed.play(bots.choose(pushed.view(), level)).mover == 1


@pytest.mark.parametrize("candles", [1, 20])
def test_a_turn_is_said_to_help_exactly_when_the_next_player_then_has_a_find(candles):
    for game in by_the_computer(together(3, cards=4, candles=candles, board="small"))[:-1]:
        for option in options(game.view())[1][::3]:
            assert bool(opened_by_turn(game.view(), option.turn)) == can_find(game.play(option.turn).position)


def test_a_find_thanks_the_previous_player_only_if_there_was_no_way_before_their_push():
    games, seen = by_the_computer(together(3)), set()
    for earlier, game in zip(games, games[2:], strict=False):
        if (last := game.history.last).found and earlier.position.hands[last.seat].cards:
            seen.add(had_a_way := can_find(earlier.position._replace(mover=last.seat)))
            assert seat_to_thank(game.view()) == (None if had_a_way else earlier.mover)
    assert seen == {True, False}


def test_a_tip_says_that_it_opens_the_way_only_if_that_was_closed():
    said = set()
    for game in (each for seed in range(4) for each in by_the_computer(together(3, seed=seed), "easy")[:-1]):
        view, turn = game.view(), bots.choose(game.view(), "hard")
        tip = Tip.following(Tip(turn, TipDetail.SPARE), turn, view)
        mate, opened = (game.mover + 1) % 3, opened_by_turn(view, tip.turn)
        mazes = [view.maze.shift(*push) for push in view.maze.shifts()]
        was_open = any(maze.square_of(card) in maze.reach(maze.pawn(mate)) for maze in mazes for card in opened)
        says_so = tip.sentences(view, "t")[1:] == [f"This opens the way for {game.players[mate].name}."]
        assert says_so == (bool(opened) and not was_open and not game.play(turn).history.last.found)
        said.add((bool(opened), says_so))
    assert {(True, True), (True, False)} <= said
