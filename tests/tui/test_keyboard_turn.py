"""An ordinary turn, by keyboard alone: the screen shows the next key, and that key works."""

import re

import pytest

from doolhof.engine import Board, Phase, deal
from doolhof.text import language
from doolhof.text.commands import DIRECTIONS, Command, key_for
from doolhof.text.language import LANGUAGES, _
from doolhof.tui.controller.selection import Selection, next_arrow, next_square
from tests.sitting import Sitting
from tests.support import by_the_computer, changed, little_game, sq, turns_of
from tests.tui.reading import text_in, tile_cells


def words_on(sitting, command):
    cells = sitting.cells_in(sitting.screen.query_one("#buttons").area_of(command))
    return " ".join(" ".join("".join(cell[0] for cell in row) for row in cells).split())


def highlighted(sitting):
    """What Enter's button says, if it is highlighted."""
    x, y, _width, _height = sitting.screen.query_one("#buttons").area_of(Command.CONFIRM)
    return (
        words_on(sitting, Command.CONFIRM).split(" ", 1)[1]
        if sitting.cells[y][x][2] == sitting.colour("accent")
        else None
    )


@pytest.mark.parametrize("code", LANGUAGES)
def test_three_people_play_a_whole_game_by_what_the_screen_says(code):
    language.set_language(code)
    start = deal(3, seed=7, cards=1)
    sitting, places = Sitting(start, (80, 24)), set()
    keys = {command: key_for(command, sitting.app.settings.keys) for command in Command}

    def confirm(label):
        assert highlighted(sitting).lower() == label
        assert words_on(sitting, Command.CONFIRM).startswith(keys[Command.CONFIRM])
        last_row = sitting.text.splitlines()[-1]
        assert last_row.startswith(" ←↑↓→")
        assert not re.search(f"{keys[Command.CONFIRM]}|{keys[Command.PEEK]}| [rs] ", last_row)
        places.add((sitting.area_of(Command.PREVIEW), sitting.area_of(Command.TIP), sitting.area_of(Command.QUIT)))
        sitting.press("enter").wait(3)

    for number, turn in enumerate(turns_of(by_the_computer(start)[-1])):
        if sitting.state.hot_seat.finder is not None:
            confirm(_("pass on"))
        if number:
            confirm(_("my turn"))
        assert keys[Command.PEEK] in text_in(sitting, "#card") or sitting.view.seats[sitting.view.mover].going_home
        assert words_on(sitting, Command.TURN).startswith("r ")
        sitting.press(*str(turn.arrow), *"r" * sitting.view.maze.spare.rotations.index(turn.tile))
        confirm(_("push"))
        stays = turn.square == sitting.view.reachable[0]
        sitting.press(*str(turn.square))
        confirm(_("stay") if stays else _("walk"))
    assert sitting.view.phase is Phase.OVER
    assert len(places) == 1


def test_a_pawn_that_is_boxed_in_stays_with_enter_but_not_with_the_one_that_pushed():
    start = deal(3, seed=1)
    arrow = next(
        arrow for arrow in start.board.arrows if len(start.shift(arrow, start.view().maze.spare).view().reachable) == 1
    )
    sitting = Sitting(start).press(*str(arrow), "enter", "enter")
    assert highlighted(sitting) == "Stay"
    assert sitting.wait(0.2).press("enter").view.mover == 1


@pytest.mark.parametrize("board", Board)
@pytest.mark.parametrize("direction", DIRECTIONS.values())
def test_one_arrow_key_goes_round_all_the_arrows_and_its_opposite_goes_back(board, direction):
    for start in (None, *board.arrows):
        visited = [Selection(start)]
        for _press in range(len(board.arrows) + 1):
            visited.append(next_arrow(board, visited[-1], direction))
        assert {each.square for each in visited[1:]} == set(board.arrows)
        assert next_arrow(board, visited[-1], (-direction[0], -direction[1])).square == visited[-2].square


def test_a_new_arrow_key_goes_the_way_that_it_points():
    sitting = Sitting(deal(2, seed=1)).press("b", "1")
    keys = ["right"] * 3 + ["j"] * 3 + ["left"] * 3 + ["k"] * 3
    visited = [str(sitting.press(key).state.selection.square) for key in keys]
    assert visited == ["d1", "f1", "g2", "g4", "g6", "f7", "d7", "b7", "a6", "a4", "a2", "b1"]
    assert sitting.press("d", "1", "down").state.selection.square == sq("d7")


@pytest.mark.parametrize("seed", range(5))
def test_after_the_push_the_arrow_keys_get_to_every_lit_square_and_to_no_other(seed):
    maze = deal(2, seed=seed).view().maze
    for start in maze.board.squares:
        lit, visited = maze.reach(start), [start]
        for square in visited:
            visited += {next_square(lit, square, direction) for direction in DIRECTIONS.values()} - set(visited)
        assert set(visited) == set(lit)


def test_the_cursor_starts_on_an_open_cards_treasure_and_enter_finds_it():
    sitting = Sitting(little_game("red", seed=5)).press("d", "5")
    assert "[" not in str(tile_cells(sitting, "c2"))  # the hand points at the ghost, but Enter would push
    assert "'['" in str(tile_cells(sitting.press("enter").wait(), "c2"))
    assert sitting.press("enter").view.seats[0].found == ("ghost",)


def test_the_cursor_never_starts_on_a_secret_cards_treasure():
    sitting = Sitting(changed(deal(3, seed=7), 0, ["book"])).press(*"g4rr", "enter").wait()
    assert sitting.view.maze.square_of("book") in sitting.view.reachable
    assert sitting.press("enter").says("Choose a square first")


def test_only_someone_who_clicks_is_told_to_click():
    sitting = Sitting(deal(2, seed=1)).press("b", "1")
    assert "lick" not in sitting.text
    assert sitting.click(Command.TURN).says("Click a lit square")
