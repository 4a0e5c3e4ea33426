"""A whole game: its save, its phones, leaving it, and its end."""

from doolhof.engine import Game, Phase
from doolhof.household.household import Household
from doolhof.household.rematch_score import RematchScore, with_this_game
from doolhof.session.actions import PlayOn
from doolhof.session.saving import SavedSession
from doolhof.session.updates import Update
from doolhof.setup import dealing
from doolhof.setup.choices import Setup
from doolhof.storage import terminals
from doolhof.storage.saves import Save
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.kinds import wording
from doolhof.text.language import _
from doolhof.tui.base_app import BaseApp
from doolhof.tui.controller.messages import Press
from doolhof.tui.controller.panel import PanelWriter
from doolhof.tui.game.phones import GamePhones
from doolhof.tui.panel.content import PanelContent
from doolhof.tui.panel.hints import KeyHint
from doolhof.tui.pieces import pixel_art
from doolhof.tui.pieces.buttons import PanelButton
from doolhof.tui.play.play_screen import PlayScreen
from doolhof.tui.widgets.dialog import Answer, Notice, Question

_SAVE_AGAIN = 3.0  # seconds between attempts to save, while saving fails


def start_game(app: BaseApp, setup: Setup, earlier_wins: RematchScore | None = None) -> None:
    game = dealing.deal(setup, Household(app.settings.names))
    app.replace_screens(GameScreen(game, setup=setup, earlier_wins=earlier_wins))


class GameScreen(PlayScreen):
    session: SavedSession

    def __init__(
        self, game: Game, save: Save | None = None, setup: Setup | None = None, earlier_wins: RematchScore | None = None
    ) -> None:
        """`setup` is what it was dealt from, if that is known. `earlier_wins` are given for a rematch."""
        super().__init__(SavedSession(game, save or Save(), self.app.clock))
        self._setup = setup or dealing.setup_of(game)
        self._earlier_wins, self._is_rematch = earlier_wins or RematchScore(), earlier_wins is not None
        self._phones = GamePhones(self.app, self.session, self.leave)
        self._end_was_shown = False
        self._save_again_at = 0.0

    def on_mount(self) -> None:
        self.app.phones_signal.subscribe(self, lambda _nothing: self.tick())
        self._phones.open_if_wanted(show_code=not self._is_rematch)  # a rematch keeps its seats
        look, height = self.app.look, self.game_view.board.screen_layout.height
        could_be_larger = height < 4 if look.images else look.half_blocks and not pixel_art.size_on(height, look)
        if self.app.gives_advice and could_be_larger and terminals.is_first_mention_of_window_size():
            self.show_note(_("A larger window shows bigger pictures."))

    def session_changed(self, update: Update) -> None:
        if update.by_phone:
            self._phones.phone_has_played()
        super().session_changed(update)

    def handle(self, press: Press) -> None:
        if press.what is Command.CONFIRM and self.view.phase is Phase.OVER:
            self.feed(Press(None))
            self._show_end()
            return
        super().handle(press)
        if press.what is Command.PHONES:
            self._phones.ask_for_code()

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
        warning = self.session.warning or self.session.cards_seen_warning
        content = writer.content()._replace(warning=warning, rematch_score=self._rematch_score)
        if self.view.phase is Phase.OVER and not self.state.animation:
            label = _(wording(self.view.kind).result)
            return content._replace(main_button=PanelButton(Command.CONFIRM, "play", label, highlighted=True))
        nothing_chosen = content.phase_icon and not (content.alarmed or any(self.state.chosen))
        if nothing_chosen and self._phones.is_away(content.mover):
            return content._replace(prompt=self._phones.away_prompt())
        return content

    def own_hints(self) -> list[KeyHint]:
        return [KeyHint(Command.PHONES, "", 1)] if self.app.phones.hosting else []

    def exit_message(self) -> str:
        return self.session.exit_message("--phones" if self.app.phones.wanted else "")

    def leave(self) -> None:
        if self.view.phase is Phase.OVER and not self.session.failing:
            self.app.exit()
            return
        answers = Answer(_("Quit"), self.app.exit), Answer(_("Start screen"), self.app.go_to_start)
        keep_playing = Answer(_("Keep playing"))
        self.app.push_screen(
            Question(_("Quit this game?"), self.exit_message(), *answers, no=keep_playing, harmless=True)
        )

    @property
    def _rematch_score(self) -> RematchScore | None:
        return with_this_game(self._earlier_wins, self.view) if self._earlier_wins else None

    def _show_end(self) -> None:
        from doolhof.tui.results.end import EndScreen

        session, first_time = self.session, not self._end_was_shown
        self._end_was_shown = True
        household, look = Household(self.app.settings.names), self.app.look
        next_time = dealing.next_time(
            session.game, session.save.notes.id, self._setup, household, lambda each: look.shorten(words.name(each), 12)
        )
        answers = [Answer(_(wording(self.view.kind).play_again), self._rematch)]
        if self.view.is_lost:
            answers.insert(0, Answer(_("Same maze"), self._play_again))
        if session.game.position.can_play_on:
            answers.append(Answer(_("Play on"), self._play_on))
        answers += [Answer(_("Start screen"), self.app.go_to_start), Answer(_("Quit"), self.app.exit)]
        score, show_code = self._rematch_score, self._phones.ask_for_code
        self.app.push_screen(EndScreen(session.game, next_time, score, answers, show_code, just_won=first_time))
        if first_time and session.score_error and not session.save.error:  # the standings cover the panel's warning
            self.app.push_screen(Notice(_("Scores"), session.warning, guarded=True))

    def _play_on(self) -> None:
        self.carry_out(PlayOn(self.state.hot_seat.acting_seat))
        self.tick()

    def _play_again(self) -> None:
        self.session.play_again()
        self.tick()

    def _rematch(self) -> None:
        start_game(self.app, dealing.rematch(self._setup), with_this_game(self._earlier_wins, self.view))
