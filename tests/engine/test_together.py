"""The rules of Together."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doolhof import record
from doolhof.engine import Board, Ending, Game, IllegalAction, Outcome, deal
from tests.support import example


def random_turn(game, chance):
    """Half of the time it looks for a find."""
    pushes = [game.shift(*shift) for shift in game.position.maze.shifts()]
    turns = [(pushed, square) for pushed in pushes for square in pushed.position.reachable]
    cards = game.view().seats[game.mover].cards
    finds = [(pushed, square) for pushed, square in turns if pushed.position.maze.treasure_at(square) in cards]
    pushed, square = chance.choice(finds if finds and chance.random() < 0.8 else turns)
    return pushed.move(square)


@given(st.integers(1, 4), st.sampled_from(Board), st.integers(4, 7), st.integers(1, 12), st.integers(0, 10**6))
def test_every_turn_of_a_random_game_keeps_the_rules(players, board, cards, candles, seed):
    game, chance = deal(players, seed=seed, board=board, cards=cards, candles=candles), random.Random(seed)
    order = game.start.cards.to_find
    held, stack = [[card] for card in order[:players]], list(order[players:])
    while (seat := game.mover) is not None:
        view, anyones = game.table_view(), [card for hand in held for card in hand]
        assert [list(each.cards) for each in view.seats] == [hand or anyones for hand in held]
        assert (view.candles, view.stack, view.outcome) == (candles, len(stack), None)
        assert seat == len(game.history) % players
        game = random_turn(game, chance)
        stood_on = game.position.maze.treasure_at(game.history.last.turn.square)
        if stood_on in (held[seat] or anyones):
            held = [[card for card in hand if card != stood_on] for hand in held]
            held[seat], stack = stack[:1], stack[1:]
            assert game.history.last.found == game.view().seats[seat].found[-1] == stood_on
        else:
            candles -= 1
            assert game.history.last.found is None
        assert (game.mover is None) == (not candles or not any(held))
        assert [(each.left, each.going_home) for each in game.view().seats] == [(len(hand), False) for hand in held]
    end = game.view()
    assert end.outcome == ((Ending.ALL_FOUND, tuple(range(players))) if candles else (Ending.CANDLES_OUT, ()))
    assert (end.winner, end.places, {rank for rank, _seat in end.standings()}) == (None, (), {1})
    assert record.loads(record.dumps(game)) == game
    with pytest.raises(IllegalAction):
        game.play_on()


def test_no_view_tells_the_order_of_the_stack():
    game = deal(3, seed=1, candles=5)
    others = tuple(card for card in game.board.treasures if card not in game.start.cards.to_find)[
        : len(game.start.cards.stack)
    ]
    twin = Game.begin(game.start._replace(cards=game.start.cards._replace(stack=others)))
    assert [game.view(seat) for seat in range(3)] == [twin.view(seat) for seat in range(3)]


def test_the_stack_has_twelve_cards_or_eight():
    assert [deal(2, seed=1, candles=9, board=board).view().stack for board in Board] == [10, 6]


@pytest.mark.parametrize(
    "options", [{"candles": 0}, {"candles": 100}, {"cards": 2}, {"cards": 25}, {"cards": [4, 4, 4]}, {"candles": "9"}]
)
def test_an_impossible_deal_names_its_cause(options):
    with pytest.raises((ValueError, TypeError), match=next(iter(options))):
        deal(3, seed=1, **{"candles": 9} | options)


def test_a_race_has_an_outcome_only_while_nobody_is_to_play():
    won = example("whole-game-for-3")
    assert won.view().outcome == Outcome(Ending.FINISHED_FIRST, (won.view().winner,)) and won.view().candles is None
    assert won.play_on().view().outcome is None
