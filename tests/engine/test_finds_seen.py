"""Chances, and which of them were taken."""

import json

import pytest

from doolhof.engine import Game, Phase, Player, deal
from doolhof.engine.finds import finds_seen
from tests.support import by_the_computer, chase, example, run, saved, together, twin


def counted_by_trying_every_turn(game, countable):
    def succeeds(after):
        return after.history.last.found in countable or bool(after.position.places)

    counts = [[0, 0] for _player in game.players]
    starts = (each for each in game.steps() if each.phase is Phase.SHIFT and not each.position.places)
    for before, played in zip(starts, game.history, strict=False):
        pushes = (before.shift(*shift) for shift in before.position.maze.shifts())
        counts[played.seat][0] += any(succeeds(push.move(end)) for push in pushes for end in push.position.reachable)
        counts[played.seat][1] += succeeds(before.play(played.turn))
    return tuple(map(tuple, counts))


@pytest.mark.parametrize("seed", range(3))
def test_with_open_cards_every_find_and_winning_walk_within_one_push_is_a_chance(seed):
    players = [Player("red", open_cards=True), Player("blue", open_cards=True)]
    for start in (deal(players, seed=seed, cards=2), chase(seed=seed), together(seed=seed, cards=4, candles=9)):
        game = by_the_computer(start, "easy")[-1]
        assert finds_seen(game) == counted_by_trying_every_turn(game, set(game.board.treasures))


@pytest.mark.parametrize("seed", range(4))
def test_a_secret_card_counts_only_if_it_was_found_by_the_win_and_counting_stops_there(seed):
    won = by_the_computer(deal(3, seed=seed, cards=2, board="small"), "easy")[-1]
    found = {played.found for played in won.history} - {None}
    assert finds_seen(won) == counted_by_trying_every_turn(won, found)
    assert finds_seen(by_the_computer(won.play_on(), "easy")[-1]) == finds_seen(won)


def test_the_count_tells_nothing_of_a_secret_card():
    game = by_the_computer(deal(2, seed=1), "easy")[20]
    assert finds_seen(twin(game)) == finds_seen(game)


def test_a_turn_that_is_half_played_is_not_counted_yet():
    game = example("whole-game-for-2", 4)
    arrow, tile, _square = example("whole-game-for-2", 5).history.last.turn
    assert finds_seen(game.shift(arrow, tile)) == finds_seen(game)
    assert finds_seen(Game.begin(game.start)) == ((0, 0), (0, 0))


def test_the_review_gives_every_players_count(capsys):
    saved(game := by_the_computer(deal(3, seed=1, cards=2), "easy")[-1])
    players = json.loads(run(capsys, "review", "--json")[1])["players"]
    assert tuple((each["chances"], each["taken"]) for each in players) == finds_seen(game)
    assert any(each["chances"] > each["taken"] for each in players)
