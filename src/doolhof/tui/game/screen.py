"""A whole game: its save, its phones, leaving it, and its end."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from doolhof.engine import Game, Phase
from doolhof.household.household import Household
from doolhof.household.rematch_score import RematchScore, with_this_game
from doolhof.session.actions import PlayOn
from doolhof.session.handovers import who_played_for_whom
from doolhof.session.saving import SavedSession
from doolhof.session.updates import Change, Update
from doolhof.setup import dealing
from doolhof.setup.choices import Setup
from doolhof.storage import terminals
from doolhof.storage.saves import Save
from doolhof.text import words
from doolhof.text.commands import Command, key_for
from doolhof.text.kinds import wording
from doolhof.text.language import _
from doolhof.tui.base_app import BaseApp
from doolhof.tui.controller.messages import Press
from doolhof.tui.controller.panel import PanelWriter
from doolhof.tui.controller.scene import room_of
from doolhof.tui.game.phones import GamePhones
from doolhof.tui.panel.buttons import PanelButton
from doolhof.tui.panel.content import PanelContent
from doolhof.tui.panel.hints import KeyHint
from doolhof.tui.pieces import pieces_for
from doolhof.tui.play.play_screen import PlayScreen

if TYPE_CHECKING:
    from doolhof.phones.requests import Ask

_SAVE_AGAIN = 3.0  # seconds between attempts to save, while saving fails


class _Offer(NamedTuple):
    prompt: str
    label: str = ""
    carry_out: Callable[[], None] | None = None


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
        self._phones = GamePhones(self.app, self.session, self.leave, self._page_asks_to_play_again)
        self._end_was_shown = False
        self._save_again_at = 0.0

    def on_mount(self) -> None:
        self.app.phones_signal.subscribe(self, self._pages_changed)
        self._phones.open_if_wanted(show_code=not self._is_rematch)  # a rematch keeps its seats
        look, height = self.app.look, self.game_view.board.screen_layout.height
        could_be_larger = pieces_for(look).is_small_on(height) and look.pieces != "large"
        is_in_use = self.app.phones.seats is not None
        if self.app.gives_advice and could_be_larger and not is_in_use and terminals.is_first_mention_of_window_size():
            key = key_for(Command.PHONES, self.app.settings.keys)
            self.show_note(_(pieces_for(look).BETTER_PICTURES, key=key))

    def _pages_changed(self, _nothing: None) -> None:
        self._phones.pages_changed()
        self.tick()

    def _page_asks_to_play_again(self, way: "Ask") -> None:
        from doolhof.phones.requests import Ask

        if way is Ask.SAME_MAZE:
            self.pop_until_active()
            self.session.play_again()
            self.tick()
        else:
            away = self.session.seats.away if way is Ask.NEW_DEAL_WITHOUT else ()
            self._deal_again(frozenset(range(len(self.session.players))).difference(away))

    def draw(self) -> None:
        super().draw()
        if seats := self.app.phones.seats:
            question = getattr(self.app.screen, "question", "")
            seats.showing.show_room(room_of(self.state, self.session.position_id, question, is_paused=self.is_covered))

    @property
    def _away_mover(self) -> int | None:
        """The mover, if their page is not connected and nothing is chosen for them at the keyboard."""
        is_choosing = self.state.person_to_choose and not (self.state.walking or any(self.state.chosen))
        return self.view.to_play if is_choosing and self._phones.is_away(self.view.to_play) else None

    def session_changed(self, update: Update) -> None:
        if update.by_phone:
            self._phones.phone_has_played()
        if update.by_phone and self.view.phase is Phase.OVER:  # a page has taken the last turn back
            self.pop_until_active()
        super().session_changed(update)
        if update.cause in (Change.PLAYERS, Change.CONSENT) and update.notices:
            self.app.remark(update.notices[0])

    def _waiting_for_an_answer(self) -> _Offer | None:
        """Why the game does not go on, and what Enter then does."""
        session, away = self.session, self._away_mover
        if session.guests_asked:
            names = words.names(session.players[seat] for seat in sorted(session.guests_asked))
            prompt = _("The take-back waits for a yes from {list}.", list=names)
            return _Offer(prompt, _("cancel"), partial(session.answer_take_back, agreed=False))
        if session.seats.everyone_is_away and session.may_be_joined:
            return _Offer(_("Everyone is away. The game waits."), _("join"), partial(self._leave_for, "join"))
        if away is None or self.state.broken_rule:
            return None
        if away in session.seats.shared - session.seats.guests:
            return _Offer(self._phones.away_prompt(away), _("play here"), partial(self._phones.take_back_seats, away))
        if (moment := self._phones.mover_long_away_at) is not None and moment <= self.app.clock():
            from doolhof.tui.game.seat_changes import ask_whether_left

            prompt = _("The phone has been away for a minute. The computer can take over.")
            return _Offer(prompt, _("take over"), partial(ask_whether_left, self.app, session, away))
        return _Offer(self._phones.away_prompt(away))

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
        long_away = self._phones.mover_long_away_at
        long_away = long_away if long_away and long_away > self.app.clock() else None
        moments = (super().wake_at(), self._save_again_at if self.session.failing else None, long_away)
        return min((moment for moment in moments if moment is not None), default=None)

    def panel_content(self, writer: PanelWriter) -> PanelContent:
        warning = self.session.warning or "\n".join(filter(None, (self._phones.note, self.session.cards_seen_warning)))
        content = writer.content()._replace(warning=warning, rematch_score=self._rematch_score)
        if offer := self._waiting_for_an_answer():
            button = PanelButton(Command.CONFIRM, "play", offer.label, highlighted=True) if offer.carry_out else None
            return content._replace(prompt=offer.prompt, main_button=button)
        if self.view.phase is Phase.OVER and not self.state.animation:
            label = _(wording(self.view.kind).result)
            return content._replace(main_button=PanelButton(Command.CONFIRM, "play", label, highlighted=True))
        return content

    def own_hints(self) -> list[KeyHint]:
        return [KeyHint(Command.PHONES)] if self.app.phones.hosting or self.app.phones.link else []

    def exit_message(self) -> str:
        return self.session.exit_message(self.app.phones.flags)

    def leave(self) -> None:
        from doolhof.tui.widgets.dialog import Question

        if self.view.phase is Phase.OVER and not self.session.failing:
            self.app.exit()
            return
        text = self.session.why_not_saved() or _("The game is saved. Choose Continue to go on with it later.")
        answers = {"quit": _("Quit"), "start": _("Start screen")}
        answers |= {"leave": _("Someone leaves")} if self.session.may_leave else {}
        answers |= {"join": _("Someone joins")} if self.session.may_be_joined else {}
        answers["stay"] = _("Keep playing")
        self.app.push_screen(Question(_("Quit this game?"), text, answers), self._leave_for)

    def _leave_for(self, answer: str | None) -> None:
        if answer == "quit":
            self.app.exit()
        elif answer == "start":
            self.app.go_to_start()
        elif answer in ("leave", "join"):
            from doolhof.tui.game.seat_changes import ask_who_joins, ask_who_leaves

            (ask_who_leaves if answer == "leave" else ask_who_joins)(self.app, self.session)

    @property
    def _rematch_score(self) -> RematchScore | None:
        return with_this_game(self._earlier_wins, self.view) if self._earlier_wins else None

    def _show_end(self) -> None:
        from doolhof.tui.results.end import EndScreen
        from doolhof.tui.widgets.dialog import Notice

        session, first_time = self.session, not self._end_was_shown
        self._end_was_shown = True
        name = partial(self.app.look.name, table=session.players)
        household = Household(self.app.settings.names)
        next_time = dealing.next_time(session.game, session.save.notes.id, self._setup, household, name)
        next_time = [*who_played_for_whom(session.game.players, session.handovers), *next_time]
        end = EndScreen(
            session.game.with_players(session.players),
            next_time,
            self._rematch_score,
            self._phones.ask_for_code,
            just_won=first_time,
        )
        self.app.push_screen(end, self._after_the_end)
        if first_time and session.score_error and not session.save.error:  # the standings cover the panel's warning
            self.app.push_screen(Notice(_("Scores"), session.warning, guarded=True))

    def _after_the_end(self, answer: object) -> None:
        from doolhof.tui.results.end import Next

        match answer:
            case Next.NEW_DEAL if self.session.players != self.session.game.players:
                from doolhof.tui.game.seat_changes import WhoStillPlays

                self.app.push_screen(WhoStillPlays(self.session), self._deal_again)
            case Next.NEW_DEAL:
                self._deal_again(frozenset(range(len(self.session.players))))
            case Next.SAME_MAZE:
                self.session.play_again()
            case Next.PLAY_ON:
                self.carry_out(PlayOn(self.state.hot_seat.acting_seat))
            case Next.START_SCREEN:
                self.app.go_to_start()
        self.tick()

    def _deal_again(self, staying: frozenset[int] | None) -> None:
        session, setup = self.session, self._setup
        if staying is None:
            self._show_end()
            return
        if session.people_now != session.game.players or len(staying) < len(session.players):
            setup = dealing.with_people(session.game, session.people_now, staying, Household(self.app.settings.names))
        start_game(self.app, dealing.rematch(setup), with_this_game(self._earlier_wins, self.view))
