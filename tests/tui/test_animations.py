"""Animations, and the marks and the recap of the last turns."""

from functools import partial
from itertools import pairwise

import pytest
from textual.geometry import Region

from doolhof.engine import deal
from doolhof.storage import settings
from doolhof.storage.settings import Settings
from doolhof.text.commands import Command
from doolhof.training.puzzles import making
from doolhof.tui.board.frames import frame
from doolhof.tui.board.layout import lay_out
from doolhof.tui.board.motion import SLIDE, Motion
from doolhof.tui.canvas.look import Look
from doolhof.tui.canvas.palettes import PALETTES
from doolhof.tui.results.look_back import LookBackScreen
from tests.sitting import Sitting, solving
from tests.support import changed, example, replayed, turns_of
from tests.tui.reading import TILE_HEIGHTS, board_cells, film, text_in

GAME = "whole-game-for-3"


def test_the_last_arrow_stays_marked_until_the_next_player_chooses():
    sitting = Sitting(example(GAME, 2))
    margin = sitting.layout.margin(sitting.view.history.last.turn.arrow)

    def is_marked():
        return any(cell[1] == sitting.colour("yellow-text") for row in sitting.cells_in(margin) for cell in row)

    sitting.press("r").wait(30)
    assert is_marked()
    sitting.press("a", "2")
    assert not is_marked()


def title(sitting):
    """Without the pawn before it and the icon after it."""
    return text_in(sitting, "#title").strip().split("  ")[0].split(" ", 1)[1]


@pytest.mark.parametrize("animation", ["normal", "off"])
def test_the_others_last_turns_play_again_and_change_nothing(animation):
    sitting = Sitting(example(GAME, 6), settings=Settings(animation=animation)).press("a", "2").click(Command.TURN)
    before, view = sitting.cells, sitting.view
    banners = film(sitting.click(Command.RECAP), 9, title, per_second=3)
    assert list(dict.fromkeys(banners)) == ["Again: Joost", "Again: Mila", "Anna's turn"]
    assert (sitting.cells, sitting.view) == (before, view)
    stills = len(set(film(sitting.press("v"), 7, per_second=4 if animation == "off" else 15)))
    assert stills == 5 if animation == "off" else stills > 30


def test_a_key_ends_the_recap_and_nothing_is_played_on_its_old_board():
    sitting = Sitting(example(GAME, 6)).press("a", "2", "v").wait(1)
    assert sitting.press("enter").says("Anna's turn")
    assert len(sitting.view.history) == 6
    assert sitting.press("enter", "v").wait(1).press("s").view.phase == "move"
    assert Sitting(deal(2, seed=1)).press("v").says("Nobody has played a turn yet")


def test_small_pieces_slide_without_half_blocks():
    sitting = Sitting(deal(2, seed=1), settings=settings.Settings(pieces="small")).press("b", "1", "enter")
    assert not any(film(sitting, 0.5, lambda sitting: "▄" in sitting.text, per_second=20))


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


@pytest.mark.parametrize("size", TILE_HEIGHTS)
@pytest.mark.parametrize("arrow", ["b1", "g4"])
def test_a_slide_has_a_dozen_steps_at_every_size(size, arrow):
    game = deal(2, seed=1)
    motion = Motion(game.shift(arrow, game.start.maze.spare).history.last, game.players, is_shift=True, owners=())
    where = lay_out(*size), lambda: Region(0, 0, 2, 1), Region(0, 0, *size), Look(PALETTES["dark"])
    frames = [frame(motion, number / 50, *where) for number in range(1, round(50 * SLIDE))]
    assert sum(one != following for one, following in pairwise(frames)) + 1 >= 12


@pytest.mark.parametrize(("size", "arrow"), [((80, 23), "b1"), ((140, 40), "g4")])
def test_every_step_of_a_slide_reaches_the_screen(size, arrow):
    frames = film(Sitting(deal(2, seed=1), size).press(*arrow, "enter"), SLIDE - 0.02)
    assert len(set(frames)) >= 12


def test_a_find_flies_across_to_its_finders_row():
    sitting = Sitting(example(GAME, 0)).play(example(GAME, 1).history.last.turn)

    def scrolls(sitting):
        return {
            (x, y)
            for y, row in enumerate(sitting.cells)
            for x, cell in enumerate(row)
            if cell[0] == "📜"
            and cell[2] == sitting.colour("found-face")
            and not sitting.area_of("#spare").contains(x, y)
        }

    seen = [places for places in film(sitting, 3, scrolls, per_second=40) if places]
    assert {len(places) for places in seen} == {1}  # it is not in the row until it has landed
    columns = [x for [(x, _y)] in seen]
    assert all(later >= earlier - 1 for earlier, later in pairwise(columns)) and len(set(columns)) > 15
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
    assert (len(set(film(sitting.wait(0.4), 1, lambda sitting: sitting.cells, per_second=2))) > 1) == cheered


def test_the_next_pawn_hops_for_a_moment_and_then_all_is_still():
    sitting = Sitting(deal(2, seed=1), (170, 45)).press("b", "1", "enter", "s")
    assert len(set(film(sitting, 2, per_second=10))) == 2
    assert sitting.screen.wake_at() is None


@pytest.mark.parametrize("size", [(20, 5), (80, 23), (240, 67)])
def test_a_resize_in_mid_animation_loses_nothing(size):
    turn = example(GAME, 2).history.last.turn
    calm, resized = (Sitting(example(GAME, 1), (170, 45)).play(turn) for _ in range(2))
    for _moment in range(2):
        resized.wait(0.2).resize(*size).wait(0.2).resize(170, 45)
    assert resized.wait().cells == calm.wait(9).cells


@pytest.mark.parametrize("size", [(80, 23), (170, 45)])
def test_a_puzzles_result_leaves_the_board_in_view(size):
    puzzle = making.make("easy", 1)
    sitting = Sitting(solving(puzzle), size).play(puzzle.solution[0]).wait(5)
    assert sitting.says("Solved!")
    assert board_cells(sitting) == board_cells(sitting.press("escape"))


def test_the_review_has_an_axis_and_marks_the_way_home():
    sitting = Sitting(partial(LookBackScreen, example("whole-game-for-4")), (120, 30)).press("n")
    numbers = next(line for line in sitting.text.splitlines() if "turn number" in line).split()[2:]
    assert numbers == [str(turn) for turn in range(0, 41, 5)]
    assert (sitting.says("going home"), sitting.text.count("🏠")) == (True, 1)
    assert "►►" not in Sitting(partial(LookBackScreen, example("no-walk-home")), (120, 30)).press("n").text


def test_a_pawn_that_walks_past_emoji_leaves_them_whole():
    sitting = Sitting(deal(4, seed=7)).press("d", "1", "r", "enter", "c", "3", "enter", "b", "1", "enter").wait(1)

    def is_as_if_drawn_afresh(sitting):
        return sitting.cells == sitting.do(sitting.screen.refresh).cells

    assert all(film(sitting.press("f", "2", "enter"), 0.6, is_as_if_drawn_afresh, per_second=25))


@pytest.mark.parametrize("previews", [True, False])
def test_squares_that_a_preview_has_lit_stay_lit_while_the_line_slides(previews):
    sitting = Sitting(deal(2, seed=1)).press(*([] if previews else ["p"]), "b", "1").press("enter").wait(0.2)
    motion, elapsed = sitting.state.animation.moving
    assert motion.scene(elapsed).lit == (sitting.view.reachable if previews else ())
