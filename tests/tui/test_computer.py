"""Computer players and tips, on the board screen."""

from itertools import pairwise

import pytest

from doolhof.engine import ARROWS, Colour, Phase, Player, Turn, deal
from doolhof.session.session import Session
from doolhof.session.tips import Tip, TipDetail
from doolhof.storage.settings import Settings
from doolhof.tui.canvas.targets import SeatTarget
from doolhof.tui.controller.messages import BotChose, PlayBot, StartBot, Tick, Timing
from doolhof.tui.controller.state import State
from doolhof.tui.controller.step import step
from tests.sitting import Sitting
from tests.support import changed, example, table_with, twin
from tests.tui.reading import board_cells, text_in


def against(*levels):
    return deal([Player(colour, bot=level) for colour, level in zip(Colour, levels, strict=False)], seed=4, cards=2)


def test_the_computer_points_before_it_plays_and_keys_do_not_play_for_it():
    sitting = Sitting(against(None, "normal")).press("b", "1", "enter", "s", "d")
    assert sitting.says("It is the computer's turn")
    assert "↻" not in sitting.text
    assert sitting.press("escape").wait(0.2).says("The computer pushes at")
    assert len(sitting.view.history) == 1
    assert (sitting.wait(10).view.mover, len(sitting.view.history)) == (0, 2)


def test_take_back_returns_to_the_persons_turn_and_cancels_the_thinking():
    sitting = Sitting(against(None, "expert"))
    answers = sitting.hold_background_work()
    sitting.press("b", "1", "enter", "s", "u")
    sitting.do(answers.pop())
    assert (sitting.wait(10).view.mover, sitting.view.phase) == (0, Phase.MOVE)
    sitting.press("s")
    sitting.do(answers.pop())
    assert len(sitting.wait(10).view.history) == 2
    sitting.press("u")
    if sitting.says("Does everyone agree?"):
        sitting.press("y")
    assert (len(sitting.view.history), sitting.view.phase) == (1, Phase.MOVE)
    assert len(sitting.press("U").view.history) == 2


def test_with_no_person_the_game_plays_itself_and_shows_no_card():
    sitting = Sitting(against("normal", "hard"), settings=Settings(animation="off")).press("space")
    assert sitting.says("computer's card is a secret")
    assert sitting.wait(200).says("wins", "Rematch")


def test_a_tip_warns_then_comes_in_steps_and_leaves_no_trace():
    game = example("whole-game-for-3", 3)
    one, other = Sitting(game), Sitting(twin(game))
    before = board_cells(one)
    assert one.press("t").cells == other.press("t").cells
    assert one.says("look away")
    turn = Session(game).tip(0).turn
    assert not one.says("again for the tip")
    assert one.wait(0.8).says("Press t again for the tip")
    assert one.press("t").says(f"push at {turn.arrow}.")
    assert one.press("t").says("turned as shown") and one.state.chosen.tile == turn.tile
    assert turn.tile.glyph not in text_in(one, "#prompt")
    assert one.press("t").says(f"go to {turn.square}")
    assert board_cells(one.wait(3.1)) == before
    assert one.press("t").says("look away")
    assert one.wait(1).press("t", "up").cells == other.wait(1).press("t", "up").cells


def test_a_secret_tip_can_be_played_while_it_shows():
    sitting = Sitting(example("whole-game-for-3", 3))
    turn = Session(example("whole-game-for-3", 3)).tip(0).turn
    assert (
        sitting.press("t")
        .wait(1)
        .press("t", "t", "enter", "t")
        .wait(1)
        .press("t")
        .click(turn.square)
        .view.history.last.turn
        == turn
    )


def test_a_click_on_a_name_hides_a_secret_tip_like_any_other():
    sitting = Sitting(example("whole-game-for-3", 3))
    sitting.screen.session.tip = lambda seat: Tip(Turn(ARROWS[0], sitting.view.maze.spare), TipDetail.ARROW)
    assert sitting.press("t").wait(1).press("t").says("push at b1")
    assert sitting.click(SeatTarget(1)).state.selection.square is None  # b1 is square number 1


def test_a_tip_with_open_cards_is_ready_to_be_played():
    game = changed(example("whole-game-for-3", 3), 0, open_cards=True)
    sitting, turn = Sitting(game), Session(game).tip(0).turn
    assert sitting.press("t", "t", "enter", "t", "enter").view.history.last.turn == turn


def test_the_computer_waits_while_someone_peeks():
    sitting = Sitting(against(None, "easy", None)).press("b", "1", "enter", "s", "tab").hold("space", 4)
    assert (len(sitting.view.history), sitting.says("w: where")) == (1, True)
    assert len(sitting.wait(12).view.history) == 2


def test_enter_hurries_the_computer():
    sitting = Sitting(against(None, "easy")).press("b", "1", "enter", "s").wait(0.1)
    assert len(sitting.press("enter", "enter").view.history) == 2


def test_no_turn_of_the_computers_takes_more_than_two_and_a_half_seconds():
    table, inputs = table_with(against("normal", "normal", "normal", "normal")), []
    table.listeners.append(lambda event: inputs.append(table.update_for_terminal(event.cause)))
    state, now, began = State.opening(table.update_for_terminal(), Timing(), 0.0), 0.0, [0.0]
    while state.view.mover is not None:
        now += 1 / 60
        state, effect = step(state, Tick(Timing()), now)
        if effect == StartBot():
            table.computer.accept(choice := table.computer.job()())
            inputs.append(BotChose(choice.turn))
        elif effect == PlayBot():
            table.computer.play_phase()
        while inputs:
            state, _effect = step(state, inputs.pop(0), now)
        if len(state.view.history) == len(began) and state.view.phase is Phase.SHIFT and not state.animation:
            began.append(now)
    seconds = [later - earlier for earlier, later in pairwise(began)]
    assert 1 < min(seconds) < 2 < max(seconds) <= 2.5


@pytest.mark.parametrize("cover", ["m", "?", "q", "too small"])
def test_the_computer_plays_on_while_the_board_is_covered(cover):
    sitting = Sitting(against(None, "easy", "easy")).press("b", "1", "enter", "s")
    sitting.resize(40, 10) if cover == "too small" else sitting.press(cover)
    covering = sitting.screen
    assert covering is not sitting.board_screen
    assert (len(sitting.wait(6).view.history), sitting.view.mover, sitting.screen) == (3, 0, covering)
    sitting.resize(80, 23) if cover == "too small" else sitting.press("escape")
    assert sitting.says("Red's turn")


def test_the_computer_waits_while_a_take_back_is_being_asked_about():
    sitting = Sitting(against(None, "easy", None)).press("b", "1", "enter", "s", "u")
    assert sitting.says("Does everyone agree?")
    assert (len(sitting.wait(10).view.history), sitting.says("Does everyone agree?")) == (1, True)
    assert sitting.board_screen.wake_at() is None  # it does not keep trying
    assert sitting.press("n").wait(6).view.mover == 2
