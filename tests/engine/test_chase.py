"""The rules of Chase."""

from itertools import pairwise

import pytest

from doolhof import record
from doolhof.engine import Board, Game, deal
from tests.support import by_the_computer, chase, replayed, turns_of, without_finds


@pytest.mark.parametrize("board", Board)
def test_all_the_boards_cards_are_one_stack_with_the_top_one_face_up(board):
    game = chase(3, cards=(1, 2, 3), board=board)
    view = game.table_view()
    assert sorted(game.start.cards.to_find) == sorted(board.treasures)
    assert view.face_up == game.start.cards.to_find[:1]
    assert view.stack == len(board.treasures) - 1
    assert [seat.left for seat in view.seats] == [1, 2, 3]
    assert [seat.cards for seat in view.seats] == [view.face_up] * 3


@pytest.mark.parametrize("board", Board)
@pytest.mark.parametrize("seed", range(6))
def test_each_turn_takes_and_turns_up_the_cards_that_the_rules_say(board, seed):
    games = by_the_computer(chase(3, seed=seed, cards=None, board=board), "easy")
    for before, after in pairwise(games):
        was, played = before.position.cards, after.history.last
        under_the_pawn = after.position.maze.treasure_at(played.turn.square)
        assert played.found == (under_the_pawn if under_the_pawn in was.face_up else None)
        rest = tuple(card for card in was.face_up if card != played.found)
        assert after.table_view().face_up == (rest if played.found and rest else rest + was.stack[:1])
    end = games[-1].table_view()
    assert end.winner == end.history.last.seat
    assert [seat.left == 0 for seat in end.seats] == [number == end.winner for number in range(3)]


def test_the_game_goes_on_when_the_stack_has_run_out():
    view = without_finds(chase(board="small"), 14).view()
    assert (len(view.face_up), view.stack) == (12, 0)
    assert view.mover == 0


def test_the_others_play_on_for_places_and_the_winner_takes_no_more():
    won = by_the_computer(chase(3))[-1]
    end = by_the_computer(won.play_on())[-1]
    assert len(end.position.places) >= 2
    assert end.table_view().seats[won.table_view().winner].cards == ()
    assert record.loads(record.dumps(end)) == end


def test_no_view_depends_on_the_order_of_the_cards_that_are_face_down():
    game = without_finds(chase(), 3)
    cards = game.start.cards
    twin = game.start._replace(cards=cards._replace(stack=cards.stack[:3] + cards.stack[:2:-1]))
    assert Game.begin(twin) != game.from_the_start()
    assert replayed(twin, turns_of(game)).view() == game.view()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"kind": "hunt"}, "one of race, chase, together"),
        ({"kind": "together"}, "needs candles"),
        ({"kind": "chase", "candles": 5}, "has no candles"),
        ({"kind": "chase", "cards": 13}, "24"),
    ],
)
def test_a_deal_that_cannot_be_names_the_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        deal(2, seed=1, **options)


def test_a_kind_can_be_named_and_candles_alone_mean_together():
    assert deal(2, seed=1, kind="race") == deal(2, seed=1)
    assert deal(2, seed=1, kind="together", candles=5) == deal(2, seed=1, candles=5)
