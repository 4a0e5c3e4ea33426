"""The board screen's state, stepped with no app."""

import pytest

from doolhof.engine import Turn, deal
from doolhof.session.actions import Move, Redo, Shift, TakeBack
from doolhof.session.tips import Tip, TipDetail
from doolhof.text.commands import Command
from doolhof.tui.canvas.targets import ArrowTarget, SeatTarget, TimelineTarget
from doolhof.tui.controller.messages import (
    AskTip,
    BotChose,
    ColumnKey,
    PlayBot,
    Press,
    RowKey,
    StartBot,
    Tick,
    Timing,
)
from doolhof.tui.controller.scene import scene_of
from doolhof.tui.controller.state import State
from doolhof.tui.controller.step import step
from tests.at_table import phone
from tests.support import changed, sq, table_with

B1 = ColumnKey("b"), RowKey("1")
GAME = deal(2, seed=7)
SPARE = GAME.start.maze.spare
TICK = Tick(Timing())


def opened(game):
    """A table, the state that it opens with, and a list that gathers its updates."""
    table, updates = table_with(game), []
    table.listeners.append(lambda event: updates.append(table.update_for_terminal(event.cause)))
    return table, State.opening(table.update_for_terminal(), Timing(), 0.0), updates


def stepped(*events, game=GAME, state=None):
    """The last state and all the effects. A number is a pause, and a key or a target is a press."""
    state = state or opened(game)[1]
    now, effects = state.now, []
    for event in events:
        if type(event) is float:
            now, event = now + event, TICK
        elif isinstance(event, Command | ColumnKey | RowKey | ArrowTarget | SeatTarget):
            event = Press(event)
        state, effect = step(state, event, now)
        effects += [effect] if effect else []
    return state, effects


@pytest.mark.parametrize(("command", "tile"), [(Command.TURN, "NW"), (Command.TURN_BACK, "ES")])
def test_the_spare_turns_the_way_that_is_asked(command, tile):
    assert str(SPARE) == "SW"
    _state, [shift] = stepped(*B1, command, Command.CONFIRM)
    assert (shift.seat, str(shift.arrow), str(shift.tile)) == (0, "b1", tile)


def test_a_first_click_chooses_and_a_second_plays():
    assert stepped(ArrowTarget(sq("d1")))[1] == []
    assert stepped(ArrowTarget(sq("d1")), ArrowTarget(sq("d1")))[1] == [Shift(0, sq("d1"), SPARE)]


def test_every_action_names_the_seat_at_the_keyboard():
    blues = GAME.play("b1 SW b1").shift("d1", GAME.play("b1 SW b1").position.maze.spare)
    asked = stepped(Command.STAY, Command.TAKE_BACK, Command.REDO, game=blues)[1]
    assert asked == [Move(1, sq("g7")), TakeBack(1), Redo(1)]


def test_stepping_leaves_the_old_state_as_it_was_and_gives_the_same_again():
    state, _asked = stepped(*B1)
    before = hash(state)
    assert step(state, Press(Command.PEEK), 1.0) == step(state, Press(Command.PEEK), 1.0)
    assert (hash(state), state.reveal) == (before, None)


def test_only_a_peek_shows_a_card_and_it_lasts_as_the_settings_say():
    state, _asked = stepped(Tick(Timing(peek_seconds=5)), SeatTarget(1), Command.PEEK)
    assert (state.peeking_seat, state.wake_at()) == (1, 5)
    assert step(state, Tick(state.timing), 5.0)[0].peeking_seat is None


def test_a_secret_tip_waits_for_its_guard_and_leaves_nothing_chosen():
    assert stepped(Command.TIP, 0.69, Command.TIP)[1] == []
    assert stepped(Command.TIP, 0.7, Press(Command.TIP, held=True))[1] == []
    state, asked = stepped(Command.TIP, 0.7, Command.TIP, Tip(Turn.parse("g4 NE d4"), TipDetail.ARROW))
    assert (asked, state.chosen.square, state.chosen.tile) == ([AskTip(0)], sq("g4"), None)
    assert stepped(3.0, state=state)[0].chosen.square is None


def test_the_computer_thinks_points_and_plays_and_a_stale_answer_is_dropped():
    table, state, updates = opened(changed(GAME, 0, bot="easy"))
    state, asked = stepped(0.0, state=state)
    assert asked == [StartBot()]
    stale = table_with(table.session.game).computer.job()()
    assert not table.computer.accept(stale)
    assert stepped(9.0, 9.0, state=state)[1] == []
    choice = table.computer.job()()
    assert table.computer.accept(choice)
    state, asked = stepped(BotChose(choice.turn), 0.1, state=state)
    assert (asked, state.chosen.square) == ([], choice.turn.arrow)
    assert stepped(0.8, state=state)[1] == [PlayBot()]
    table.computer.play_phase()
    assert [update.cause for update in updates] == [Shift(0, choice.turn.arrow, choice.turn.tile)]


def test_escape_drops_what_was_chosen_but_leaves_the_spare_turned():
    state, _asked = stepped(*B1, Command.TURN, Command.CANCEL)
    assert (state.selection.square, state.selection.tile) == (None, SPARE.turned())


def test_a_take_back_plays_its_animation_backwards():
    table, state, updates = opened(GAME.shift("b1", SPARE))
    table.session.act(TakeBack(0))
    state, _asked = stepped(*updates, state=state)
    assert state.animation.elapsed > stepped(0.1, state=state)[0].animation.elapsed > 0


def test_a_secret_tips_mark_is_gone_when_a_phone_takes_the_seat():
    table, state, updates = opened(GAME)
    tip = [table.session.tip(0) for _detail in TipDetail][-1]
    state, [shift] = stepped(tip, Command.CONFIRM, state=state)
    table.session.act(shift)
    state, _asked = stepped(updates[-1], 1.0, state=state)
    assert scene_of(state, state.view).pointer == tip.turn.square
    phone(table, 0)
    state, _asked = stepped(updates[-1], state=state)
    assert (state.tip_mark, scene_of(state, state.view).pointer) == (None, None)


def test_targets_of_different_kinds_are_never_equal():
    assert sq("b1") == 1
    targets = [ArrowTarget(sq("b1")), SeatTarget(1), TimelineTarget(1), sq("b1")]
    assert [targets.count(target) for target in targets] == [1, 1, 1, 1]
