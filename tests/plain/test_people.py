"""Leaving, joining and cards that are seen, in `--plain`."""

import io

import pytest

from doolhof import bots
from doolhof.storage import saves
from doolhof.storage.saves import Save
from doolhof.table.table import Table
from tests.support import changed, played_out, run, turns_of
from tests.web.support import family

SEEN = "Card seen out of turn: Joost."


@pytest.fixture
def typed(capsys, monkeypatch):
    def typed(*lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return run(capsys, "resume", "--plain")[1]

    return typed


def after_annas_turn(game):
    maze = game.start.maze
    return game.play(f"d1 {maze.spare} a1")


def test_a_card_leaves_the_line_after_a_find_that_the_computer_made_for_its_owner(typed, monkeypatch):
    choose = bots.choose
    monkeypatch.setattr(bots, "choose", lambda view, *_level, **_strength: choose(view, "hard"))
    games = (after_annas_turn(family(seed=seed)) for seed in range(50))
    Save().write(next(game for game in games if game.play(choose(game.view(), "hard")).history.last.found))
    assert SEEN in typed("away Joost", "join Joost", "card Joost", "b1")


def test_undo_and_redo_do_not_wipe_the_line(typed):
    game = after_annas_turn(family())
    Save().write(game.play(f"f1 {game.view().maze.spare} g1"))
    assert SEEN in typed("card Joost", "undo", "yes", "redo").partition("Redone.")[2]


def test_whoever_took_the_seat_over_is_named_as_the_winner_everywhere(typed, capsys):
    end = played_out(changed(family(2), 0, ["dragon"], return_home=False))
    Save().write(end.from_the_start())
    table = Table()
    table.games.resume(saves.entries()[0])
    table.seating.leave(0)
    table.seating.join(0, table.seating.person_named("Oma"))
    assert "Oma wins" in typed(*turns_of(end))
    assert "(Oma wins)" in run(capsys, "games")[1]
    assert "Oma wins" in run(capsys, "show", saves.entries()[0].path)[1]
    assert "Oma wins" in run(capsys, "replay", "--plain")[1]


@pytest.mark.parametrize(("line", "is_back"), [("yes", True), ("no", False), ("join Joost", True), ("spare", False)])
def test_continue_asks_whether_they_are_back_and_any_other_line_still_works(typed, line, is_back):
    Save().write(family())
    typed("away Joost")
    told = typed(line, "players")
    assert "Is Joost back?" in told
    assert ("Away: Joost." not in told.rpartition("Mila (Blue)")[2]) == is_back
    assert "not understood" not in told


def test_join_says_why_when_the_computer_has_no_seat(typed):
    Save().write(family())
    assert "takes a seat that the computer plays" in typed("join Oma for Anna")
