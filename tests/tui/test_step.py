"""The board's state, stepped with no screen and no table."""

import pytest

from doolhof.engine import Turn, deal
from doolhof.session.actions import Move, Redo, Shift, TakeBack, Update
from doolhof.session.tips import Tip, TipDetail
from doolhof.text.commands import Command
from doolhof.tui.controller.computer import Think
from doolhof.tui.controller.input import AskTip, Press
from doolhof.tui.controller.state import State, Timing
from doolhof.tui.controller.step import Decided, Tick, step
from doolhof.tui.painting.margins import ArrowTarget
from doolhof.tui.painting.players import SeatTarget
from tests.support import changed, sq

GAME = deal(2, seed=7)
SPARE = GAME.start.maze.spare
TICK = Tick(Timing())


def stepped(*events, game=GAME, state=None):
    """The last state and all that was asked. A number is a pause, and a key or a target is a press."""
    state = state or State.opening(Update(game.table_view()), Timing(), 0.0)
    now, asked = state.now, []
    for event in events:
        if type(event) is float:
            now, event = now + event, TICK
        elif isinstance(event, str | ArrowTarget | SeatTarget):
            event = Press(event)
        state, action = step(state, event, now)
        asked += [action] if action else []
    return state, asked


@pytest.mark.parametrize(("command", "tile"), [(Command.TURN, "NW"), (Command.TURN_BACK, "ES")])
def test_the_spare_turns_the_way_that_is_asked(command, tile):
    assert str(SPARE) == "SW"
    _state, [shift] = stepped("b", "1", command, Command.CONFIRM)
    assert (shift.seat, str(shift.arrow), str(shift.tile)) == (0, "b1", tile)


def test_a_first_click_chooses_and_a_second_plays():
    assert stepped(ArrowTarget(sq("d1")))[1] == []
    assert stepped(ArrowTarget(sq("d1")), ArrowTarget(sq("d1")))[1] == [Shift(0, sq("d1"), SPARE)]


def test_every_action_names_the_seat_at_the_keyboard():
    blues = GAME.play("b1 SW b1").shift("d1", GAME.play("b1 SW b1").position.maze.spare)
    asked = stepped(Command.STAY, Command.TAKE_BACK, Command.REDO, game=blues)[1]
    assert asked == [Move(1, sq("g7")), TakeBack(1), Redo(1)]


def test_stepping_leaves_the_old_state_as_it_was_and_gives_the_same_again():
    state, _asked = stepped("b", "1")
    before = hash(state)
    assert step(state, Press(Command.PEEK), 1.0) == step(state, Press(Command.PEEK), 1.0)
    assert (hash(state), state.glimpse) == (before, None)


def test_only_a_peek_has_an_onlooker_and_it_lasts_as_the_settings_say():
    state, _asked = stepped(Tick(Timing(peek_seconds=5)), SeatTarget(1), Command.PEEK)
    assert (state.onlooker, state.wake_at()) == (1, 5)
    assert step(state, Tick(state.timing), 5.0)[0].onlooker is None


def test_a_secret_tip_waits_for_its_guard_and_leaves_nothing_chosen():
    assert stepped(Command.TIP, 0.69, Command.TIP)[1] == []
    assert stepped(Command.TIP, 0.7, Press(Command.TIP, held=True))[1] == []
    state, asked = stepped(Command.TIP, 0.7, Command.TIP, Tip(Turn.parse("g4 NE d4"), TipDetail.ARROW))
    assert (asked, state.chosen.square, state.chosen.tile) == ([AskTip(0)], sq("g4"), None)
    assert stepped(3.0, state=state)[0].chosen.square is None


def test_the_computer_thinks_points_and_plays_and_a_stale_answer_is_dropped():
    state, asked = stepped(0.0, game=changed(GAME, 0, bot="easy"))
    assert asked == [Think(0)]
    turn = Turn.parse("g4 NE d4")
    assert stepped(Decided(GAME.table_view(), turn), 9.0, 9.0, state=state)[1] == []
    state, asked = stepped(Decided(state.view, turn), 0.1, state=state)
    assert (asked, state.chosen.square) == ([], turn.arrow)
    assert stepped(0.8, state=state)[1] == [Shift(0, turn.arrow, turn.tile)]


def test_escape_drops_what_was_chosen_but_leaves_the_spare_turned():
    state, _asked = stepped("b", "1", Command.TURN, Command.CANCEL)
    assert (state.selection.square, state.selection.tile) == (None, SPARE.turned())


def test_a_take_back_plays_its_animation_backwards():
    shifted = GAME.shift("b1", SPARE)
    state, _asked = stepped(Update(GAME.table_view(), TakeBack(0)), game=shifted)
    assert state.animation.elapsed > stepped(0.1, state=state)[0].animation.elapsed > 0
