"""A little one's puzzles and stickers, and what their tips do to the computer's level."""

from datetime import date, timedelta

import pytest

from doolhof import bots
from doolhof.engine import Board, Player, deal
from doolhof.household.adaptive_difficulty import suitable_level
from doolhof.household.household import Household
from doolhof.session.actions import WholeTurn
from doolhof.storage import results, saves
from doolhof.storage import stickers as stored
from doolhof.table.table import Table
from doolhof.training.puzzles import owner, stickers
from tests.at_table import play
from tests.support import person, run, save_people, solved, table_of, table_with, typed_in_plain

MILA, ANNA = person("Mila", "green", little=True), person("Anna")


@pytest.fixture(autouse=True)
def saved_people():
    save_people(ANNA, MILA)


def solve(table):
    table.turns.act(table.terminal, WholeTurn(0, *table.exercises.sticker.puzzle.solution))


def solving(puzzle):
    (table := Table()).exercises.start_sticker(puzzle, MILA.id)
    return table


def test_each_is_one_push_from_a_treasure_that_is_out_of_reach_and_is_the_same_every_time():
    days = [date(2026, 1, 1) + timedelta(number) for number in range(10)]
    for puzzle in (*map(stickers.on_path, [*range(1, 30), 1000]), *map(stickers.daily, days)):
        assert puzzle.maze.board is Board.SMALL
        assert puzzle.maze.square_of(puzzle.treasure) not in puzzle.maze.reach(puzzle.maze.pawn(0))
        assert puzzle.played_by(MILA).play(puzzle.solution).history.last.found == puzzle.treasure
    assert stickers.on_path(7) == stickers.on_path(7)
    assert stickers.on_path(7).maze != stickers.on_path(19).maze


def test_the_first_twelve_have_every_treasure_and_only_the_last_three_need_the_spare_turned():
    puzzles = list(map(stickers.on_path, range(1, 13)))
    assert sorted(each.treasure for each in puzzles) == sorted(Board.SMALL.treasures)
    assert [each.solution.tile != each.maze.spare for each in puzzles] == [False] * 9 + [True] * 3
    for each in puzzles[:3]:
        pushed = each.maze.shift(*each.solution[:2])
        assert len(pushed.path(pushed.pawn(0), each.solution.square)) == 3


def test_the_path_goes_on_past_twelve_and_is_stored_apart_from_the_stars():
    solved("Mila")
    before, table = results.path().read_text(), solving(stickers.on_path(1))
    for _ in range(13):
        table.turns.tip(table.terminal, 0)
        solve(table)
        table.exercises.start_next_sticker()
    own = Household().stickers_of(MILA.id)
    assert [each.number for each in own] == list(range(1, 14))
    assert (stickers.sheet(own), stickers.progress(own)) == (range(13, 25), "13/24")
    assert results.path().read_text() == before


def test_a_puzzle_gives_its_sticker_once_and_forgetting_takes_them_away(capsys):
    for _ in range(2):
        solve(solving(stickers.on_path(2)))
    assert "Stickers: 1 of 12 (butterfly)" in run(capsys, "scores")[1]
    assert len(stored.load()) == 1
    run(capsys, "scores", "--forget", "Mila")
    assert stored.load() == ()


def test_a_damaged_file_is_named_and_left_alone_and_the_path_goes_on():
    stored.path().write_text("[")
    solve(table := solving(stickers.on_path(1)))
    assert "stickers.json" in table.exercises.sticker.error
    table.exercises.start_next_sticker()
    assert table.exercises.sticker.puzzle.number == 2
    assert stored.path().read_text() == "["


def test_on_the_command_line_todays_puzzle_and_the_path_are_hers(capsys, monkeypatch):
    def typed(line, *options):
        return typed_in_plain(capsys, monkeypatch, [line], "puzzle", *options)

    assert "as a sticker!" in typed(stickers.daily(date.today()).solution, "--name", "Mila")
    assert "the snail as a sticker!" in typed(stickers.on_path(3).solution, "--name", "Mila", "--path", "3")
    assert typed("quit", "--name", "Mila", "--level", "easy").startswith("Easy")
    assert typed("quit", "--name", "Anna").startswith("Medium")


def test_puzzles_begins_on_the_last_person_who_solved_one_and_never_on_the_family():
    solved("")
    assert owner.first_chosen(Household()).name == "Anna"
    assert owner.first_chosen(Household(), "").name == ""
    solve(solving(stickers.on_path(1)))
    solved("")
    assert owner.first_chosen(Household()).name == "Mila"


@pytest.mark.parametrize("asks", [False, True])
def test_a_win_in_which_she_asked_for_a_tip_keeps_the_level_and_is_not_called_help(capsys, asks):
    players = [MILA.player, Player("red", open_cards=True, return_home=False, bot="match", strength=0.05)]
    table = table_with(deal(players, seed=1, cards=3, board="small"))
    table.session.suggestion(0)  # the hand, unasked
    if asks:
        table.turns.tip(table.terminal, 0)
    table.turns.act(table.terminal, WholeTurn(0, *bots.choose(table.session.game.view(), "hard")))
    (continued := Table()).games.resume(saves.entries()[0])
    assert play(continued).session.view().winner == 0
    assert (suitable_level(players, Board.SMALL, Household()) == 2) == asks
    assert table_of(capsys)["Mila"]["helped"] == 0
