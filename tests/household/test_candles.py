"""The results of Together games, and the number of candles that follows from them."""

from dataclasses import replace

import pytest

from doolhof.engine import Board
from doolhof.engine.kinds import Together
from doolhof.household.candles import suitable_candles
from doolhof.household.household import Household
from doolhof.household.teams import stats_by_team
from tests.support import by_the_computer, example, finished, household_with, run, table_of, together

ANNA, JOOST = together().players


def won(seed=3, players=2, **options):
    return by_the_computer(together(players, seed=seed, **options))[-1]


def lost(seed=3, candles=20):
    game = together(seed=seed, candles=candles)
    while game.mover is not None:
        game = game.shift(*game.position.maze.shifts()[0])
        game = game.move(game.position.reachable[0])
    return game


def candles(*games, players=(ANNA, JOOST), board=Board.CLASSIC, stack=12):
    return suitable_candles(players, board, stack, household_with(*games))


def test_newcomers_get_candles_in_proportion_to_their_stack_and_more_with_a_little_one():
    assert [candles(stack=stack) for stack in (3, 12, 24)] == [5, 20, 40]
    assert candles(board=Board.SMALL, stack=8) == 12
    with_child = (ANNA, replace(JOOST, little=True))
    assert [candles(players=with_child), candles(players=with_child, board=Board.SMALL, stack=8)] == [30, 20]
    assert candles(players=(ANNA, replace(JOOST, open_cards=True, return_home=False))) == 20


def test_a_win_lowers_the_number_and_a_loss_raises_it_with_help_or_without():
    assert 4 < candles(won(), won(4)) < candles(won()) < 20 < candles(lost()) <= 40
    assert candles(replace(won(), helped=frozenset({1}))) == candles(won())
    assert candles(*map(lost, range(5))) == 99
    assert candles(lost(candles=1)) >= 20


def test_a_win_that_took_many_candles_does_not_raise_the_number():
    score = household_with(won()).results[0]
    assert candles(score._replace(kind=Together(1, 60))) == 20


def test_the_number_is_of_those_people_on_that_board_in_any_seats_and_grows_with_the_stack():
    swapped = (replace(JOOST, colour="red"), replace(ANNA, colour="green"))
    assert candles(won(), players=swapped) == candles(won()) < candles(won(), stack=24)
    assert candles(won(players=3)) == candles(won(board="small")) == 20
    assert candles(won(), players=(ANNA, replace(JOOST, bot="easy"))) == 20


def test_a_teams_best_result_is_among_those_with_the_largest_stack():
    score = household_with(won()).results[0]
    wins = [score._replace(cards=cards, kind=Together(20 - used, 20)) for cards, used in ((3, 1), (12, 9), (12, 7))]
    [team] = stats_by_team(wins).values()
    assert (team.best.cards, team.best.candles_used) == (12, 7)


def test_the_scores_keep_together_games_apart_from_races(capsys):
    for game in (example("together-won"), won(), lost(4), won(5), won(players=1, cards=2)):
        finished(game)
    anna = table_of(capsys)["Anna"]
    assert (anna["games"], anna["wins"], anna["people"]) == (0, 0, [])
    assert (anna["together"]["games"], anna["together"]["wins"]) == (5, 4)
    fewest = min(20 - game.view().candles for game in (won(), won(5)))
    pair = {"players": ["Anna", "Joost"], "board": "classic", "games": 3, "wins": 2, "helped": 0}
    assert anna["together"]["tables"][0] == pair | {"fewest_candles": fewest}
    assert f"Anna, Joost (7x7): 3 games, 2 wins. Fewest candles used: {fewest}, for 12" in run(capsys, "scores")[1]
    run(capsys, "scores", "--forget", "anna")
    assert "Anna" not in (text := run(capsys, "scores")[1]) and "?, Joost (7x7): 3 games" in text


@pytest.mark.parametrize("name", ["together-won", "together-lost"])
def test_a_together_game_moves_no_stack_and_no_level(name):
    finished(example(name))
    assert Household().races == [] != Household().results
