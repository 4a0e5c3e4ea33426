"""The last turn, and what moves."""

import pytest

from doolhof.analysis.replay import Replay
from doolhof.engine import SQUARES, deal
from doolhof.storage import settings
from doolhof.storage.settings import Settings
from doolhof.text.commands import Command
from doolhof.training.puzzles import making
from doolhof.tui import routes
from doolhof.tui.painting.layout import lay_out
from doolhof.tui.painting.motion import SLIDE
from tests.support import Sitting, changed, example, replayed, turns_of
from tests.tui.test_board import SIZES, tile_on

GAME = "whole-game-for-3"


def board(sitting):
    x, y, width, height = lay_out(*sitting.shell.size, sitting.view.board).surround
    return tuple(tuple(row[x : x + width]) for row in sitting.cells[y : y + height])


def film(sitting, seconds, what=board):
    """What is shown at fifty frames a second."""
    frames = []
    for _ in range(round(50 * seconds)):
        sitting.now += 0.02
        sitting.shell.tick()
        frames.append(what(sitting))
    return frames


def test_the_last_arrow_and_walk_stay_marked_until_the_next_player_chooses():
    sitting = Sitting(example(GAME, 2))
    last = sitting.view.history.last

    def marks():
        x, y, width, height = lay_out(80, 23).margin(last.turn.arrow)
        dotted = {
            square
            for square in SQUARES
            if any(cell[:2] == ("•", "night-yellow") for row in tile_on(sitting, square) for cell in row)
        }
        return dotted, any(cell[2] == "yellow" for row in sitting.cells[y : y + height] for cell in row[x : x + width])

    assert len(last.walk) > 3
    sitting.press("r").wait(30)
    assert marks() == (set(last.walk), True)
    sitting.press("a", "2")
    assert marks() == (set(), False)


@pytest.mark.parametrize("animation", ["normal", "off"])
def test_the_others_last_turns_play_again_and_change_nothing(animation):
    sitting = Sitting(example(GAME, 6), settings=Settings(animation=animation)).press("a", "2", "r")
    before, view = sitting.cells, sitting.view
    banners = film(sitting.click(Command.RECAP), 9, lambda sitting: sitting.text.splitlines()[0][54:74].strip())
    assert list(dict.fromkeys(banners)) == ["Again: Joost", "Again: Mila", "Anna's turn"]
    assert (sitting.cells, sitting.view) == (before, view)
    stills = len(set(film(sitting.press("v"), 9)))
    assert stills == 5 if animation == "off" else stills > 30


def test_a_key_ends_the_recap_and_nothing_is_played_on_its_old_board():
    sitting = Sitting(example(GAME, 6)).press("a", "2", "v").wait(1)
    assert sitting.press("enter").says("Anna's turn")
    assert len(sitting.view.history) == 6
    assert sitting.press("enter", "v").wait(1).press("s").view.phase == "move"
    assert Sitting(deal(2, seed=1)).press("v").says("Nobody has played a turn yet")


def test_small_pieces_slide_without_half_blocks():
    sitting = Sitting(deal(2, seed=1), settings=settings.Settings(pieces="small")).press("b", "1", "enter")
    assert not any(film(sitting, 0.5, lambda sitting: "▄" in sitting.text))


def test_the_computer_waits_for_a_recap():
    sitting = Sitting(changed(example(GAME, 4), 1, bot="easy")).press("v").wait(1.5)
    assert (sitting.says("Again: Anna"), len(sitting.view.history)) == (True, 4)


def test_the_recaps_key_gives_way_to_an_older_binding(home):
    home.mkdir()
    settings.path().write_text('[keys]\nturn = "v"')
    settings.change(pieces="small")
    sitting = Sitting(example(GAME, 6), settings=settings.load())
    assert sitting.press("v").state.selection.tile is not None
    assert sitting.choose("last turns").says("Again: Joost")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("arrow", ["b1", "g4"])
def test_a_slide_has_a_dozen_steps_at_every_size(size, arrow):
    frames = film(Sitting(deal(2, seed=1), size).press(*arrow, "enter"), SLIDE - 0.02)
    assert len(set(frames)) >= 12


def test_a_find_flies_across_to_its_finders_row():
    sitting = Sitting(example(GAME, 0)).play(example(GAME, 1).history.last.turn)

    def scrolls(sitting):
        return {
            (x, y)
            for y, row in enumerate(sitting.cells)
            for x, cell in enumerate(row)
            if cell[0] == "📜" and cell[2] == "found"
        }

    seen = [places for places in film(sitting, 3, scrolls) if places]
    assert {len(places) for places in seen} == {1}  # it is not in the row until it has landed
    columns = [x for [(x, _y)] in seen]
    assert columns == sorted(columns) and len(set(columns)) > 15
    assert sitting.text.splitlines()[seen[-1].pop()[1] - 1].count("Anna") == 1


def winning(**player):
    whole = changed(example("whole-game-for-2"), 0, **player)
    return replayed(whole.start, turns_of(whole))


@pytest.mark.parametrize(
    ("player", "animation", "keys", "cheered"),
    [
        ({}, "normal", [], True),
        ({"bot": "easy"}, "normal", [], False),
        ({}, "off", [], False),
        ({}, "normal", ["x"], False),
    ],
)
def test_confetti_is_for_people_and_any_key_ends_it(player, animation, keys, cheered):
    sitting = Sitting(winning(**player), (120, 30), Settings(animation=animation)).wait(0.8).press(*keys)
    assert (len(set(film(sitting, 0.5))) > 1) == cheered


def test_the_next_pawn_hops_for_a_moment_and_then_all_is_still():
    sitting = Sitting(deal(2, seed=1), (170, 45)).press("b", "1", "enter", "s")
    assert len(set(film(sitting, 2))) == 2
    assert sitting.shell.next_tick() is None


@pytest.mark.parametrize("size", [(20, 5), (80, 23), (240, 67)])
def test_a_resize_in_mid_animation_loses_nothing(size):
    turn = example(GAME, 2).history.last.turn
    calm, resized = (Sitting(example(GAME, 1), (170, 45)).play(turn) for _ in range(2))
    for _moment in range(8):
        resized.wait(0.2).shell.resize(*size)
        resized.wait(0.2).shell.resize(170, 45)
    assert resized.wait().cells == calm.wait(9).cells


@pytest.mark.parametrize("size", [(80, 23), (170, 45)])
def test_a_puzzles_result_leaves_the_board_in_view(size):
    puzzle = making.make("easy", 1)
    sitting = Sitting(routes.Solve(puzzle), size).play(puzzle.solution[0]).wait(5)
    assert sitting.says("Solved!")
    assert board(sitting) == board(sitting.press("escape"))


def test_the_review_has_an_axis_and_marks_the_way_home():
    sitting = Sitting(routes.Review(Replay(example("whole-game-for-4"))), (120, 30)).press("n")
    numbers = next(line for line in sitting.text.splitlines() if "turn number" in line).split()[2:]
    assert numbers == [str(turn) for turn in range(0, 41, 5)]
    assert (sitting.says("going home"), sitting.text.count("🏠")) == (True, 1)
    assert "►►" not in Sitting(routes.Review(Replay(example("no-walk-home"))), (120, 30)).press("n").text
