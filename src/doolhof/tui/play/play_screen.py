"""A board to play on. It feeds input to `controller.step`, carries out what that asks for, and draws."""

import asyncio
from collections.abc import Callable
from typing import assert_never

from textual import work

from doolhof.engine import IllegalAction, View
from doolhof.session.actions import (
    PHONE_PLAYED_FIRST,
    Action,
    Move,
    PlayOn,
    Redo,
    Refusal,
    Shift,
    TakeBack,
    WholeTurn,
    refusal_text,
)
from doolhof.session.consent import ConsentNeeded
from doolhof.session.session import BotChoice, Session
from doolhof.session.updates import Change, Update
from doolhof.storage.settings import PACES
from doolhof.text.commands import Command
from doolhof.text.language import _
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
    Refused,
    StartBot,
    Suggested,
    Tick,
    Timing,
)
from doolhof.tui.controller.panel import PanelWriter
from doolhof.tui.controller.scene import motion_of, scene_of
from doolhof.tui.controller.state import Peek, State
from doolhof.tui.controller.step import step
from doolhof.tui.panel.content import PanelContent
from doolhof.tui.panel.hints import KeyHint
from doolhof.tui.play.board_screen import BoardScreen
from doolhof.tui.play.game_view import GameView
from doolhof.tui.widgets.screen import BaseScreen


class PlayScreen(BoardScreen):
    """Games, puzzles and lessons each add how they end."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.view().board)
        self.session = session
        self.state = State.opening(session.listen(self.session_changed), self._timing, self.app.clock())
        self._consent_dialog: BaseScreen | None = None

    @property
    def view(self) -> View:
        return self.state.view

    @property
    def _timing(self) -> Timing:
        return Timing(PACES[self.app.settings.animation], self.app.settings.peek_seconds)

    # Input

    def feed(self, event: Input) -> None:
        self.state, effect = step(self.state, event, self.app.clock())
        seat = self.state.seeing_seat
        if isinstance(self.state.reveal, Peek) and seat is not None and self.state.hot_seat.is_out_of_turn(seat):
            self.session.note_card_seen(seat)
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
        self.close()

    def on_game_view_hovered(self, event: GameView.Hovered) -> None:
        if self.is_active and event.target != self.state.hovered:
            self.feed(Hover(event.target))
            self.tick()

    def session_changed(self, update: Update) -> None:
        self.feed(update)
        if self._consent_dialog and not self.session.awaits_consent:
            self._consent_dialog.close()
            self._consent_dialog = None
            self.app.remark(_(PHONE_PLAYED_FIRST))
        if update.by_phone or update.cause in (Change.PHONES, Change.PLAYERS, Change.CONSENT):
            self.tick()

    def advance(self) -> None:
        self.feed(Tick(self._timing, self.is_covered, bot_must_wait=not self.session.bot_to_play))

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
                    self._act(effect)
                case AskTip(seat):
                    self.feed(self.session.tip(seat))
                case AskSuggestion(seat):
                    self.feed(Suggested(self.session.suggestion(seat)))
                case StartBot():
                    self._think(self.session.bot_job())
                case PlayBot():
                    self.session.play_bot_phase()
                case _:
                    assert_never(effect)
        except (IllegalAction, Refusal) as error:
            self.feed(Refused(refusal_text(error)))

    def _act(self, action: Action) -> None:
        try:
            self.session.act(action)
        except ConsentNeeded as needed:
            from doolhof.tui.widgets.dialog import YesOrNo

            title, guarded = _("Does everyone agree?"), needed.into_secret_turn
            self._consent_dialog = YesOrNo(title, needed.warning, _("Take back"), guarded=guarded)
            self.app.push_screen(self._consent_dialog, self._answer_take_back)

    def _answer_take_back(self, agreed: bool | None) -> None:
        self._consent_dialog = None
        self.advance()  # the board is in view again, so the take-back is animated
        if self.session.awaits_consent:
            self.session.answer_take_back(agreed=bool(agreed))
        self.tick()

    @work
    async def _think(self, job: Callable[[], BotChoice]) -> None:
        choice = await asyncio.to_thread(job)
        if self.session.accept_bot_choice(choice):
            self.feed(BotChose(choice.turn))
            self.tick()

    # Drawing

    def draw(self) -> None:
        state, seen = self.state, self.session.view(self.state.seeing_seat)
        writer = PanelWriter(state, seen, self.app.settings.keys, self.app.look)
        if state.recap:
            content, hints = writer.content(), [KeyHint(Command.QUIT)]
        else:
            content, hints = self.panel_content(writer), self.hints(writer)
        self.game_view.show(self.scene(seen), self.with_note(content), hints, motion_of(state))

    def panel_content(self, writer: PanelWriter) -> PanelContent:
        return writer.content()

    def hints(self, writer: PanelWriter) -> list[KeyHint]:
        return writer.hints(self.own_hints())

    def own_hints(self) -> list[KeyHint]:
        return []

    def scene(self, seen: View) -> Scene:
        return scene_of(self.state, seen)
