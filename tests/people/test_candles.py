"""The results of Together games, and the number of candles that follows from them."""

from dataclasses import replace

import pytest

from doolhof.engine import Board
from doolhof.people.candles import candles_after, suitable_candles
from doolhof.people.household import Household
from doolhof.session.actions import WholeTurn
from doolhof.session.saving import SavedSession, score_of
from doolhof.session.seating import Seating
from doolhof.storage import saves, scores
from doolhof.storage.saves import Save
from tests.support import by_the_computer, example, finished, run, table_of, take_back, together, turns_of

SEATING = Seating.of(together())


def won(seed=3, players=2, **options):
    return by_the_computer(together(players, seed=seed, **options))[-1]


def lost(seed=3, candles=20):
    game = together(seed=seed, candles=candles)
    while game.mover is not None:
        game = game.shift(*game.position.maze.shifts()[0])
        game = game.move(game.position.reachable[0])
    return game


def candles(*games, seating=SEATING):
    return suitable_candles(seating, Household([score_of(game) for game in games]))


def test_newcomers_get_twenty_or_twelve_and_more_with_a_little_one():
    tables = [SEATING.with_board(board) for board in Board]
    assert [candles(seating=each) for each in tables] == [20, 12]
    assert [candles(seating=each.with_player(1, open_cards=True, return_home=False)) for each in tables] == [30, 20]


def test_a_win_lowers_the_number_a_loss_raises_it_and_a_helped_win_leaves_it():
    assert 4 < candles(won(), won(4)) < candles(won()) < 20 < candles(lost()) <= 40
    assert candles(replace(won(), helped=frozenset({1}))) == 20
    assert candles(*map(lost, range(5))) == 99
    assert candles(lost(candles=1)) >= 20


def test_the_number_is_of_those_people_on_that_board_in_any_seats_and_grows_with_the_stack():
    swapped = SEATING.with_player(0, name="JOOST").with_player(1, name="anna")
    assert candles(won(), seating=swapped) == candles(won()) < candles(won(), seating=SEATING._replace(stack=24))
    assert candles(won(players=3)) == candles(won(board="small")) == 20
    assert candles(won(), seating=SEATING.with_player(1, bot="easy")) == 20


def test_only_the_first_attempt_counts_and_a_take_back_removes_only_its_own_result():
    first = finished(lost())
    stored = scores.load()
    first.play_again()
    for turn in turns_of(won()):
        first.act(WholeTurn(first.game.mover, *turn))
    assert first.view().outcome.winners and scores.load() == stored and len(saves.entries()) == 2
    assert candles_after(first.game, Household.load()) == ["Only the first try at a maze counts for the scores."]
    take_back(first)
    assert scores.load() == stored
    take_back(SavedSession(lost(), Save()))
    assert scores.load() == ()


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
    assert Household.load().races == [] != Household.load().results
