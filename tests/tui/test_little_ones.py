"""A child with a mouse."""

import pytest

from doolhof.engine import Board, Colour, Phase, Turn
from doolhof.household.household import Household
from doolhof.session.session import Session
from doolhof.setup import remembered
from doolhof.setup.choices import Setup
from doolhof.storage import lessons
from doolhof.storage.settings import Settings
from doolhof.text.commands import Command
from doolhof.training.lessons import LESSONS
from doolhof.tui.board.layout import lay_out
from doolhof.tui.canvas.targets import ArrowTarget
from doolhof.tui.controller.scene import scene_of
from tests.sitting import Sitting, lesson
from tests.support import changed, example, little_game, person, save_people, sq, twin
from tests.tui.reading import board_cells, film, tile_cells


def childs_game(people=(Colour.RED,)):
    return little_game(*people)


def scene(sitting):
    return scene_of(sitting.state, sitting.view)


def previewing(**look):
    """With b1 chosen, which lights b3 but not d4."""
    return Sitting(childs_game((Colour.RED, Colour.BLUE)), **look).click(ArrowTarget(sq("b1")))


@pytest.mark.parametrize(
    ("size", "height"),
    [((80, 23), 4), ((120, 30), 5), ((140, 40), 7), ((170, 45), 8), ((210, 55), 10), ((240, 67), 13)],
)
def test_the_small_board_has_larger_tiles(size, height):
    assert lay_out(*size, Board.SMALL).height == height


@pytest.mark.parametrize("size", [(80, 23), (120, 30), (210, 55)])
def test_clicks_on_pictures_begin_a_game_and_following_the_hand_wins_it(size, monkeypatch):
    monkeypatch.setattr("os.urandom", lambda count: bytes(count))
    save_people(person("Mila", "green", little=True))
    sitting = Sitting(size=size, settings=Settings(animation="off"))
    remembered.store(family := Setup(fair=True))
    sitting.click("#little-0").wait(0.6)
    assert remembered.load(Household()) == family
    assert [(each.colour, each.name, each.bot, each.open_cards, each.return_home) for each in sitting.view.players] == [
        ("green", "Mila", None, True, False),
        ("yellow", "", "match", True, False),
    ]
    assert (sitting.view.board, [seat.left for seat in sitting.view.seats]) == ("small", [3, 3])
    for _turn in range(8):
        if sitting.view.mover is not None:
            sitting.click(Command.TIP).wait(3).click(scene(sitting).pointer).wait(6)
    assert sitting.says("Mila wins")
    assert sitting.click("#answer-0").view.board == "small"


def test_two_clicks_play_a_turn_and_one_take_back_undoes_it():
    sitting = previewing().click(sq("b3"))
    assert (str(sitting.view.history.last.turn), sitting.view.mover) == ("b1 SW b3", 1)
    assert len(set(film(sitting, 1.2, per_second=30))) > 15  # it slides, and then it walks
    assert (len(sitting.press("u").view.history), sitting.view.phase) == (0, Phase.SHIFT)
    assert (sitting.press("U").view.mover, sitting.view.phase) == (1, Phase.SHIFT)
    assert not sitting.press("u", "b", "1", "enter", "s", "u").view.history.last.turn.square  # played apart, they part


@pytest.mark.parametrize(
    ("target", "played"),
    [(sq("a1"), "b1 SW a1"), (sq("b1"), "b1 SW b1"), (ArrowTarget(sq("b1")), "b1 SW"),
     (sq("d1"), None), (ArrowTarget(sq("d1")), None), (Command.TURN, None)],
)  # fmt: skip
def test_in_a_preview_tiles_walk_and_margins_push(target, played):
    last = previewing().click(target).view.history.last
    assert (last and str(last.turn)) == played


def test_a_double_click_and_a_click_that_skips_an_animation_play_nothing():
    sitting = Sitting(childs_game((Colour.RED, Colour.BLUE)), settings=Settings(animation="off")).press("p")
    assert sitting.click(sq("b1")).click(sq("b1")).wait(0.4).click(sq("b1")).view.phase is Phase.MOVE
    assert sitting.wait(0.2).click(sq("b1")).view.mover == 1
    sliding = previewing().click(ArrowTarget(sq("b1"))).wait(0.2).click(sq("b3"))
    assert (sliding.view.phase, sliding.state.animation) == (Phase.MOVE, None)
    assert sliding.click(sq("b3")).view.mover == 1


def test_hovering_shows_the_line_and_the_route_and_chooses_nothing():
    sitting = Sitting(childs_game())
    before = tile_cells(sitting, "d3")
    assert tile_cells(sitting.hover(ArrowTarget(sq("d1"))), "d3") != before
    assert (tile_cells(sitting.hover(Command.TIP), "d3"), sitting.state.selection.square) == (before, None)
    assert [str(square) for square in scene(previewing().hover(sq("b3"))).path] == ["a1", "b1", "b2", "b3"]
    assert not scene(previewing().hover(sq("d4"))).path


def test_hovering_never_opens_or_ends_a_peek():
    one, other = Sitting(example("small-board", 2)), Sitting(twin(example("small-board", 2)))
    assert one.hover(Command.PEEK).cells == other.hover(Command.PEEK).cells
    assert one.press("space").hover(sq("c3")).cells != other.press("space").hover(sq("c3")).cells


@pytest.mark.parametrize("look", [{}, {"depth": "none"}, {"ascii": True}], ids=str)
def test_a_preview_looks_unlike_a_push_and_refusals_show_on_the_board(look):
    pushed, unmoved = previewing(**look).press("enter").wait(), previewing(**look)
    assert all(tile_cells(unmoved, f"b{row}") != tile_cells(pushed, f"b{row}") for row in (2, 3, 4))
    unmoved.press("p")
    red = "reverse" if look.get("depth") == "none" else pushed.colour("red")
    blocked = tile_cells(pushed.click(sq("d4")), "d4")
    assert any(cell[0] in ("✕", "X") and cell[2] == red for row in blocked for cell in row)
    assert board_cells(pushed.press("escape")) != board_cells(pushed.click(ArrowTarget(sq("d1"))))
    assert board_cells(unmoved) != board_cells(unmoved.click(sq("c3")))


def test_a_tip_points_step_by_step_and_still_marks_its_square_after_the_push():
    sitting, turn = Sitting(childs_game()), Session(childs_game()).tip(0).turn
    sitting.click(Command.TIP)
    assert [scene(sitting.wait(seconds)).pointer for seconds in (0, 1.4, 1.4)] == [
        ArrowTarget(turn.arrow),
        Command.TURN,
        turn.square,
    ]
    sitting.press("enter").wait(30)
    assert (scene(sitting).pointer, sitting.state.selection.square) == (turn.square, None)
    assert any(cell[0] in "👆👉👇👈" for row in board_cells(sitting) for cell in row if cell[0])
    assert Sitting(childs_game()).press(*"ttt", "r", "enter").state.tip_mark is None  # that is another push


def test_a_little_one_is_shown_an_arrow_at_first_and_then_a_treasure_within_reach():
    sitting, turn = Sitting(childs_game()), Session(childs_game()).tip(0).turn
    assert scene(sitting).pointer == ArrowTarget(turn.arrow)
    assert scene(sitting.press("b", "1")).pointer is None
    assert scene(sitting.click(ArrowTarget(turn.arrow))).pointer == turn.square
    assert scene(Sitting(changed(childs_game(), 0, little=False))).pointer is None


@pytest.mark.parametrize("ending", [Sitting.wait, lambda sitting: sitting.press("escape")])
def test_a_secret_tips_square_is_marked_only_while_the_tip_shows(ending):
    sitting = Sitting(example("small-board", 3)).press("t").wait(1).press(*"ttt", "enter").wait(1)
    assert scene(sitting).pointer is not None
    assert scene(ending(sitting)).pointer is None


def test_a_childs_tip_button_calls_out_after_a_while():
    def lit(sitting):
        x, y, _width, _height = sitting.area_of(Command.TIP)
        return sitting.cells[y][x][2] == sitting.colour("card")

    child, adult = Sitting(childs_game()), Sitting(changed(childs_game(), 0, little=False))
    assert [lit(child.wait(seconds)) for seconds in (11, 1.2, 0.5, 60)] == [False, True, False, True]
    assert (lit(child.press("r")), lit(adult.wait(60))) == (False, False)


@pytest.mark.parametrize("number", range(6))
def test_the_first_lessons_show_their_answer_and_then_ask(number):
    sitting = Sitting(lesson(number), (120, 30))
    attempt, shown = sitting.screen.session, []
    attempt.listen(lambda *_news: shown.append((attempt.passed, attempt.game.history.last)))
    assert (sitting.view.board, sitting.says("Watch first")) == ("small", True)
    assert any(hand in sitting.text for hand in "👆👉👇👈")
    assert not sitting.wait(20).says("Watch first")
    passed, last = shown[-2]  # the last update starts the lesson afresh
    assert (passed, last.turn[:2]) == (True, Turn.parse(LESSONS[number].answer)[:2])
    assert not attempt.done
    assert lessons.next_lesson() == 0


def test_a_lesson_about_the_push_judges_a_two_click_turn_by_its_push():
    sitting = Sitting(lesson(1)).press("b", "1", "r").click(sq("c1"))
    assert sitting.screen.session.passed
