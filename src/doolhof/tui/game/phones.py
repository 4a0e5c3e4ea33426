"""The game screen's part in phones, the browser and guests: starting the listeners, and showing how to join."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from doolhof.phones.options import FrontEnd
from doolhof.session.seats import Controller
from doolhof.session.session import Session
from doolhof.text.commands import Command, key_for
from doolhof.text.language import _
from doolhof.tui.base_app import BaseApp
from doolhof.tui.widgets.screen import BaseScreen

if TYPE_CHECKING:
    from doolhof.phones.hosting import Hosting
    from doolhof.phones.pages import Via
    from doolhof.phones.served_game import PlayAgain

_BROWSER_TIME = 4  # seconds in which a browser should have opened the page


class GamePhones:
    def __init__(self, app: BaseApp, session: Session, leave_game: Callable[[], None], play_again: PlayAgain) -> None:
        self._app, self._session, self._leave_game, self._play_again = app, session, leave_game, play_again
        self._code_screen: BaseScreen | None = None  # the last one that was opened
        self._code_was_asked_for = False
        self._address_notice: BaseScreen | None = None

    def open_if_wanted(self, *, show_code: bool) -> None:
        app = self._app
        self._serve_this_game()
        if not (wanted := app.phones.listeners_wanted):
            return
        from doolhof.phones.pages import Via

        listeners = {via: self._listen(via) for via in wanted}
        if (own := listeners.get(Via.BROWSER)) and not own.seats.has_own_page:
            from doolhof.phones.browser import open_page

            open_page(own.url)
            app.set_timer(_BROWSER_TIME, partial(self._show_address_if_needed, own))
        if (hosting := listeners.get(Via.PHONES)) and show_code and hosting.seats.free_seats:
            self._show_code(hosting, asked_for=False)
        if listeners.get(Via.LINK) and show_code:
            self._show_guests()

    def _show_address_if_needed(self, own: Hosting) -> None:
        from doolhof.tui.widgets.dialog import Notice

        if not own.was_visited and own is self._app.phones.own:
            text = _("No browser has opened the game yet. Open this address in one:")
            self._address_notice = Notice(_("Browser"), f"{text}\n{own.url}", guarded=True)
            self._app.push_screen(self._address_notice)

    def pages_changed(self) -> None:
        if self._address_notice and self._app.phones.seats and self._app.phones.seats.has_own_page:
            self._address_notice.close()
            self._address_notice = None

    def ask_for_code(self) -> None:
        """The key for phones. It leads first to whoever is waiting for an answer."""
        options = self._app.phones
        waiting = options.seats.waiting if options.seats else []
        if options.link and not (options.hosting and not any(each.treasures for each in waiting)):
            self._show_guests()
        elif not waiting:
            self._show_phones()
        if options.seats and waiting:
            from doolhof.tui.game.guests_screen import ask_about

            ask_about(self._app, options.seats, self._session, waiting[0])

    def _show_phones(self) -> None:
        from doolhof.tui.widgets.dialog import Question

        if hosting := self._app.phones.hosting:
            self._show_code(hosting, asked_for=True)
            return
        # One stray key must not open the computer to the network.
        text = _(
            "With Phones, each player scans a code and holds their own card. That opens the game to your home network."
        )
        answers = {"phones": _("Phones"), "browser": _("This computer's browser"), "far": _("Invite someone far away")}
        self._app.push_screen(Question(_("Other screens"), text, answers | {"no": _("No")}, default=-1), self._open)

    def _open(self, answer: str | None) -> None:
        options = self._app.phones
        if answer == "far":
            self._invite()
        elif answer == "browser":
            options.browser = True
            self.open_if_wanted(show_code=False)
        elif answer == "phones":
            from doolhof.phones.pages import Via

            options.wanted = True
            if hosting := self._listen(Via.PHONES):
                self._show_code(hosting, asked_for=False)

    def _invite(self) -> None:
        from doolhof.phones import tunnel
        from doolhof.tui.widgets.dialog import Notice, YesOrNo

        title = _("Invite someone far away")
        if self._app.phones.link:
            self._show_guests()
        elif tunnel.is_installed():
            self._app.push_screen(YesOrNo(title, tunnel.what_it_means(), _("Make a link")), self._start_tunnel)
        else:
            self._app.push_screen(Notice(title, tunnel.how_to_get_it()))

    def _start_tunnel(self, agreed: bool | None) -> None:
        from doolhof.phones.pages import Via

        if agreed and self._listen(Via.LINK):
            self._app.phones.start_tunnel(self._app.post_phone_job, partial(_say_link_failed, self._app))
            self._show_guests()

    def _show_guests(self) -> None:
        from doolhof.tui.game.guests_screen import GuestsScreen

        assert self._app.phones.seats is not None
        self._app.push_screen(GuestsScreen(self._app.phones.seats, self._session, self._show_phones))

    @property
    def note(self) -> str:
        """For the panel."""
        seats = self._app.phones.seats
        return _("Someone asks to join: press {key}.", key=self._key) if seats and seats.waiting else ""

    @property
    def mover_long_away_at(self) -> float | None:
        return self._app.phones.seats.showing.mover_long_away_at if self._app.phones.seats else None

    def phone_has_played(self) -> None:
        """The code that a game opens with gives way to the board, once nobody is left to scan it."""
        hosting = self._app.phones.hosting
        if hosting and self._code_screen and self._code_screen.is_active and not self._code_was_asked_for:
            if hosting.seats.free_seats:
                self._app.remark(_("A phone has begun to play."))
            else:
                self._code_screen.close()

    def is_away(self, seat: int) -> bool:
        """Whether that seat is on a page, which is not connected now."""
        seats, is_on_a_page = self._app.phones.seats, self._session.seats.controller(seat) is Controller.PHONE
        return is_on_a_page and seats is not None and not seats.showing.is_connected(seat)

    def away_prompt(self, seat: int) -> str:
        if seat in self._session.seats.guests:
            return _("The guest's connection is lost. Their page tries again by itself.")
        if seat in self._session.seats.shared:
            key = key_for(Command.CONFIRM, self._app.settings.keys).title()
            return _("The page is closed. Press {key} to play here.", key=key)
        return _("The phone is away. Play here, or press {key} to free the seat.", key=self._key)

    def take_back_seats(self, seat: int) -> None:
        """All those of the screen that this one is on."""
        if self._app.phones.seats:
            self._app.phones.seats.free(self._session.players[seat])

    @property
    def _key(self) -> str:
        return key_for(Command.PHONES, self._app.settings.keys)

    def _how_to_free(self) -> str:
        return _("Or press {key} on the computer, and choose Free.", key=self._key)

    def _listen(self, via: Via) -> Hosting | None:
        from doolhof.phones.hosting import HostingError, goes_on_without
        from doolhof.tui.widgets.dialog import Notice

        app = self._app
        try:
            return app.phones.listen(via, FrontEnd(app.post_phone_job, app.clock, app.remark, app.call_after_refresh))
        except HostingError as error:
            app.push_screen(Notice(_("Other screens"), goes_on_without(via, error)))
            return None
        finally:
            self._serve_this_game()

    def _serve_this_game(self) -> None:
        if seats := self._app.phones.seats:
            seats.showing.set_theme(self._app.settings.theme)
            seats.join(self._session, self._announce, self._how_to_free, self._play_again)

    def _show_code(self, hosting: Hosting, *, asked_for: bool) -> None:
        from doolhof.tui.game.code_screen import PhonesScreen

        self._code_screen = PhonesScreen(hosting, self._session.players, self._leave_game, self._invite)
        self._code_was_asked_for = asked_for
        self._app.push_screen(self._code_screen)

    def _announce(self, sentence: str) -> None:
        if self._app.screen is not self._code_screen:  # that screen shows it itself
            self._app.remark(sentence)


def _say_link_failed(app: BaseApp, sentence: str) -> None:
    from doolhof.tui.widgets.dialog import Notice

    app.push_screen(Notice(_("There is no link for guests."), sentence, guarded=True))
