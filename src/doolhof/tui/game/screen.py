"""A whole game: its save, its other screens, leaving it, and its end."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from doolhof.engine import Phase
from doolhof.session.saving import SavedSession
from doolhof.storage import saves, terminals
from doolhof.table.joining import what_leaving_means
from doolhof.table.questions import NO, Topic
from doolhof.table.screens import Screen
from doolhof.table.updates import Event
from doolhof.text.commands import Command, key_for
from doolhof.text.kinds import wording
from doolhof.text.language import _
from doolhof.tui.controller.messages import Press
from doolhof.tui.controller.panel import PanelWriter
from doolhof.tui.panel.buttons import PanelButton
from doolhof.tui.panel.content import PanelContent
from doolhof.tui.panel.hints import KeyHint
from doolhof.tui.pieces import pieces_for, symbols
from doolhof.tui.play.play_screen import PlayScreen

_SAVE_AGAIN = 3.0  # seconds between attempts to save, while saving fails
_AFTER_THE_FIRST_FRAME = 0.1  # seconds


class _Offer(NamedTuple):
    prompt: str
    label: str = ""
    carry_out: Callable[[], None] | None = None


class GameScreen(PlayScreen):
    session: SavedSession

    def __init__(self) -> None:
        super().__init__()
        self._game = self.table.games.current
        self._end_was_shown = self._goes_on_after_all = False
        self._save_again_at = 0.0

    def on_mount(self) -> None:
        self.call_after_refresh(self.set_timer, _AFTER_THE_FIRST_FRAME, saves.prepare_to_write)
        look, height = self.app.look, self.game_view.board.screen_layout.height
        could_be_larger = pieces_for(look).is_small_on(height) and look.pieces != "large"
        is_in_use = self.app.listeners.browsers or self.app.listeners.places_wanted
        if self.app.gives_advice and could_be_larger and not is_in_use and terminals.is_first_mention_of_window_size():
            self.show_note(_(pieces_for(look).BETTER_PICTURES, key=self._key(Command.PHONES)))

    def follow(self, event: Event) -> None:
        self._goes_on_after_all |= self.view.phase is Phase.OVER and self.session.game.mover is not None
        super().follow(event)

    def table_changed(self) -> None:
        while self._goes_on_after_all and self.app.screen is not self:
            self.app.pop_screen()
        self._goes_on_after_all = False
        super().table_changed()

    def _key(self, command: Command) -> str:
        return key_for(command, self.app.settings.keys)

    def _waiting_for_an_answer(self) -> _Offer | None:
        """Why the game does not go on, and what Enter then does."""
        table, questions = (
            self.table,
            {each.topic: each for each in self.table.questions.for_screen(self.table.terminal)},
        )
        if question := questions.get(Topic.WAITING_FOR_GUESTS):
            cancel = partial(table.questions.answer, table.terminal, question.number, NO)
            return _Offer(question.text, question.answers[0].label, cancel)
        if self.state.seats.everyone_is_away and self.session.may_be_joined:
            return _Offer(_("Everyone is away. The game waits."), _("join"), partial(self._leave_for, "join"))
        if (screen := self._movers_offline_screen) is None or self.state.broken_rule:
            return None
        if screen.is_shared and not screen.is_guest:
            prompt = _("The page is closed. Press {key} to play here.", key=self._key(Command.CONFIRM).title())
            return _Offer(prompt, _("play here"), partial(table.seating.free, screen))
        if question := questions.get(Topic.HAS_LEFT):
            prompt = f"{question.reminder} {_('The computer can take over.')}"
            return _Offer(prompt, _("the computer plays"), partial(self.app.open_question, question))
        if screen.is_guest:
            return _Offer(_("The guest's connection is lost. Their page tries again by itself."))
        return _Offer(
            _("The phone is offline. Play here, or press {key} to free the seat.", key=self._key(Command.PHONES))
        )

    @property
    def _movers_offline_screen(self) -> Screen | None:
        """None once something is chosen for them at the keyboard."""
        is_choosing = self.state.person_to_choose and not (self.state.walking or any(self.state.chosen))
        screen = self.table.screen_of(self.view.to_play) if is_choosing else None
        return None if screen is None or screen.is_online else screen

    def handle(self, press: Press) -> None:
        if press.what is Command.CONFIRM and (offer := self._waiting_for_an_answer()) and offer.carry_out:
            self.feed(Press(None))
            offer.carry_out()
            return
        if press.what is Command.CONFIRM and self.view.phase is Phase.OVER:
            self.feed(Press(None))
            self._show_end()
            return
        super().handle(press)
        if press.what is Command.PHONES:
            self.app.show_other_screens()

    def advance(self) -> None:
        super().advance()
        if self.session.failing and self.app.clock() >= self._save_again_at:
            self._save_again_at = self.app.clock() + _SAVE_AGAIN
            self.session.save_again()
        if self.view.phase is not Phase.OVER:
            self._end_was_shown = False
        elif not (self._end_was_shown or self.state.animation or self.is_covered):
            self._show_end()

    def wake_at(self) -> float | None:
        moments = (super().wake_at(), self._save_again_at if self.session.failing else None)
        return min((moment for moment in moments if moment is not None), default=None)

    def panel_content(self, writer: PanelWriter) -> PanelContent:
        asks = (
            _("Someone asks to join: press {key}.", key=self._key(Command.PHONES))
            if self.table.admission.waiting
            else ""
        )
        warning = self.session.warning or "\n".join(filter(None, (asks, self.table.seen_warning)))
        content = writer.content()._replace(warning=warning, rematch_score=self._game.wins)
        if offer := self._waiting_for_an_answer():
            button = PanelButton(Command.CONFIRM, "play", offer.label, highlighted=True) if offer.carry_out else None
            return content._replace(prompt=offer.prompt, main_button=button)
        if self.view.phase is Phase.OVER and not self.state.animation:
            label = _(wording(self.view.kind).result)
            return content._replace(main_button=PanelButton(Command.CONFIRM, "play", label, highlighted=True))
        return content

    def own_hints(self) -> list[KeyHint]:
        return [KeyHint(Command.PHONES)] if self.app.listeners.home or self.app.listeners.link else []

    def exit_message(self) -> str:
        return self.session.exit_message(self.app.listeners.flags)

    def leave(self) -> None:
        from doolhof.tui.widgets.dialog import DialogWithLetters

        if self.view.phase is Phase.OVER and not self.session.failing:
            self.app.exit()
            return
        text = self.session.why_not_saved() or _("The game is saved. Choose Continue to go on with it later.")
        answers = {"quit": _("Quit"), "start": _("Start screen")}
        answers |= {"leave": _("Someone leaves")} if self.session.may_leave else {}
        answers |= {"join": _("Someone joins"), "stay": _("Keep playing")}
        self.app.push_screen(DialogWithLetters(_("Quit, leave or join?"), text, answers), self._leave_for)

    def _leave_for(self, answer: str | None) -> None:
        if answer == "quit":
            self.app.exit()
        elif answer == "start":
            self.table.stop()
        elif answer == "leave":
            self._ask_who_leaves()
        elif answer == "join":
            self.app.attempt(partial(self.table.joining.ask_who_joins, self.table.terminal))

    def _ask_who_leaves(self) -> None:
        from doolhof.tui.widgets.dialog import Dialog

        def leave(seat: int | None) -> None:
            if seat is not None and self.is_current:
                self.app.attempt(partial(self.table.seating.leave, seat))

        look, players = self.app.look, self.session.players
        answers: dict[int | None, str] = {
            seat: f"{symbols.pawn(look, players[seat].colour)} {look.name(players[seat], players)}"
            for seat in self.session.may_leave
        }
        dialog = Dialog(_("Who leaves?"), what_leaving_means(), answers | {None: _("Back")}, default=-1)
        self.app.push_screen(dialog, leave)

    def _show_end(self) -> None:
        from doolhof.tui.results.end import EndScreen
        from doolhof.tui.widgets.dialog import Notice

        session, first_time, end = self.session, not self._end_was_shown, self.table.games.end
        assert end is not None
        self._end_was_shown = True
        self.app.push_screen(EndScreen(end, self._game.wins, just_won=first_time))
        if first_time and session.score_error and not session.save.error:  # the standings cover the panel's warning
            self.app.push_screen(Notice(_("Scores"), session.warning, guarded=True))
