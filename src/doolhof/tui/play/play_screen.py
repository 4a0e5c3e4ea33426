"""A board to play on. It feeds input to `controller.step`, carries out what that asks for, and draws."""

import asyncio
from collections.abc import Callable
from typing import assert_never

from textual import work

from doolhof.engine import IllegalAction, View
from doolhof.session.actions import Move, PlayOn, Redo, Refusal, Shift, TakeBack, WholeTurn, refusal_text
from doolhof.storage.settings import PACES
from doolhof.table.computer import BotChoice
from doolhof.table.table import Table
from doolhof.table.updates import Event
from doolhof.text.commands import Command
from doolhof.tui.board.scene import Scene
from doolhof.tui.controller.messages import (
    AskSuggestion,
    AskTip,
    BotChose,
    Effect,
    Hover,
    Input,
    PlayBot,
    Press,
    Pressed,
    Refused,
    StartBot,
    Suggested,
    Tick,
    Timing,
)
from doolhof.tui.controller.next_scenes import next_scenes
from doolhof.tui.controller.panel import PanelWriter
from doolhof.tui.controller.scene import motion_of, room_of, scene_of
from doolhof.tui.controller.state import State
from doolhof.tui.controller.step import step
from doolhof.tui.panel.content import PanelContent
from doolhof.tui.panel.hints import KeyHint
from doolhof.tui.play.board_screen import BoardScreen
from doolhof.tui.play.game_view import GameView


class PlayScreen(BoardScreen):
    """Games, puzzles and lessons each add how they end."""

    def __init__(self, table: Table | None = None) -> None:
        """For what is being played at the app's table, or at one that only this screen has."""
        self.table = table or self.app.table
        self._playing, self.session = self.table.now_playing, self.table.session
        super().__init__(self.session.view().board)
        self.state = State.opening(self.table.update_for_terminal(), self._timing, self.app.clock())
        self._prepared_for: object = None
        self._has_news = False  # whether the table has told of something since the last drawing
        self.table.listeners.append(self._follow_if_current)

    def on_unmount(self) -> None:
        self.table.listeners.remove(self._follow_if_current)

    @property
    def is_current(self) -> bool:
        """False in the moment between the table's going on to something else, and this screen's closing."""
        return self.table.playing is self._playing

    @property
    def view(self) -> View:
        return self.state.view

    @property
    def _timing(self) -> Timing:
        return Timing(PACES[self.app.settings.animation], self.app.settings.peek_seconds)

    # Input

    def feed(self, event: Input) -> None:
        self.state, effect = step(self.state, event, self.app.clock())
        if self.state.hot_seat.finder is None and self.is_current:
            self.table.turns.pass_on(self.table.terminal)
        if effect:
            self.carry_out(effect)

    def handle(self, press: Press) -> None:
        self.feed(press)
        if press.what is Command.HELP:
            self.action_help()
        elif press.what is Command.QUIT:
            self.leave()

    def action_help(self) -> None:
        self.app.open_help(self.view.kind)

    def leave(self) -> None:
        if self.is_first or self.table is not self.app.table:
            self.close()
        else:
            self.table.stop()

    def on_game_view_hovered(self, event: GameView.Hovered) -> None:
        if self.is_active and self.is_current and event.target != self.state.hovered:
            self.feed(Hover(event.target))
            self.tick()

    def _follow_if_current(self, event: Event) -> None:
        if self.is_current:
            self.follow(event)

    def follow(self, event: Event) -> None:
        """Called at once, for every event. The drawing comes later."""
        self.state = self.state._replace(covered=self.is_covered)  # a dialog may have closed since the last tick
        self.feed(self.table.update_for_terminal(event.cause))
        self._has_news = True

    def table_changed(self) -> None:
        if self._has_news:  # what a key has changed is drawn already
            self.tick()

    def tick(self, *, may_skip: bool = False) -> None:
        if self.is_current:
            super().tick(may_skip=may_skip)

    def pressed(self, what: Pressed, spot: tuple[int, int] | None = None) -> None:
        if self.is_current:
            super().pressed(what, spot)

    def advance(self) -> None:
        self.feed(Tick(self._timing, self.is_covered, bot_must_wait=not self.table.computer.is_to_play))

    @property
    def is_animating(self) -> bool:
        return motion_of(self.state) is not None

    def wake_at(self) -> float | None:
        return self.state.wake_at()

    # What the controller asks for

    def carry_out(self, effect: Effect) -> None:
        try:
            match effect:
                case Shift() | Move() | WholeTurn() | TakeBack() | Redo() | PlayOn():
                    self.table.turns.act(self.table.terminal, effect)
                case AskTip(seat):
                    self.feed(self.table.turns.tip(self.table.terminal, seat))
                case AskSuggestion(seat):
                    self.feed(Suggested(self.session.suggestion(seat)))
                case StartBot():
                    self._think(self.table.computer.job())
                case PlayBot():
                    self.table.computer.play_phase()
                case _:
                    assert_never(effect)
        except (IllegalAction, Refusal) as error:
            self.feed(Refused(refusal_text(error)))

    @work
    async def _think(self, job: Callable[[], BotChoice]) -> None:
        choice = await asyncio.to_thread(job)
        if self.table.computer.accept(choice):
            self.feed(BotChose(choice.turn))
            self.tick()

    # Drawing

    def draw(self) -> None:
        self._has_news = False
        state, peeking = self.state, self.state.peeking_seat
        seen = state.view if peeking is None else self.table.view_for(self.table.terminal, peeking)
        writer = PanelWriter(state, seen, self.app.settings.keys, self.app.look)
        if state.recap:
            content, hints = writer.content(), [KeyHint(Command.QUIT)]
        else:
            content, hints = self.panel_content(writer), self.hints(writer)
        self.game_view.show(self.scene(seen), self.with_note(content), hints, moving := motion_of(state))
        if self._prepared_for != (wanted := (moving is None, state.update, state.selection, state.previewers)):
            self._prepared_for = wanted
            self.game_view.prepare(() if moving else next_scenes(state))
        if (browsers := self.app.listeners.browsers) and self.table is self.app.table:
            question = getattr(self.app.screen, "text_for_watchers", "")
            browsers.showing.show_room(room_of(state, self.session.position_id, question, is_paused=self.is_covered))

    def panel_content(self, writer: PanelWriter) -> PanelContent:
        return writer.content()

    def hints(self, writer: PanelWriter) -> list[KeyHint]:
        return writer.hints(self.own_hints())

    def own_hints(self) -> list[KeyHint]:
        return []

    def scene(self, seen: View) -> Scene:
        return scene_of(self.state, seen)
