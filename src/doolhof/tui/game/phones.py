"""The game screen's part in phones and the browser: starting the listeners, and showing the code or the address."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from doolhof.session.seats import Controller
from doolhof.session.session import Session
from doolhof.text.commands import Command, key_for
from doolhof.text.language import _
from doolhof.tui.base_app import BaseApp
from doolhof.tui.widgets.screen import BaseScreen

if TYPE_CHECKING:
    from doolhof.phones.hosting import Hosting

_BROWSER_TIME = 4  # seconds in which a browser should have opened the page


class GamePhones:
    def __init__(
        self, app: BaseApp, session: Session, leave_game: Callable[[], None], play_again: Callable[[bool], None]
    ) -> None:
        self._app, self._session, self._leave_game, self._play_again = app, session, leave_game, play_again
        self._code_screen: BaseScreen | None = None  # the last one that was opened
        self._code_was_asked_for = False
        self._address_notice: BaseScreen | None = None

    def open_if_wanted(self, *, show_code: bool) -> None:
        app = self._app
        if app.phones.browser and (own := self._listen(own=True)) and not own.seats.has_own_page:
            from doolhof.phones.browser import open_page

            open_page(own.url)
            app.set_timer(_BROWSER_TIME, partial(self._show_address_if_needed, own))
        if app.phones.wanted and (hosting := self._listen(own=False)) and show_code and hosting.seats.free_seats:
            self._show_code(hosting, asked_for=False)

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
        from doolhof.tui.widgets.dialog import Question

        if hosting := self._app.phones.hosting:
            self._show_code(hosting, asked_for=True)
            return
        # One stray key must not open the computer to the network.
        text = _(
            "Each player scans a code, and their phone holds their card. This opens the game to your home network."
        )
        answers = {"phones": _("Show the code"), "browser": _("Only this computer's browser"), "no": _("No")}
        self._app.push_screen(Question(_("Phones as cards"), text, answers, default=-1), self._invite)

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
        return is_on_a_page and seats is not None and not seats.is_connected(self._session.players[seat].colour)

    def away_prompt(self, seat: int) -> str:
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

    def _invite(self, answer: str | None) -> None:
        if answer in ("phones", "browser"):
            self._app.phones.wanted |= answer == "phones"
            self._app.phones.browser |= answer == "browser"
            self.open_if_wanted(show_code=True)

    def _listen(self, *, own: bool) -> Hosting | None:
        from doolhof.phones.hosting import HostingError, without_phones
        from doolhof.tui.widgets.dialog import Notice

        app = self._app
        try:
            hosting = app.phones.listen(app.post_phone_job, app.clock, app.remark, app.call_after_refresh, own=own)
        except HostingError as error:
            app.push_screen(Notice(_("Phones"), without_phones(error)))
            return None
        hosting.seats.set_theme(app.settings.theme)
        hosting.seats.join(self._session, self._announce, self._how_to_free, self._play_again)
        return hosting

    def _show_code(self, hosting: Hosting, *, asked_for: bool) -> None:
        from doolhof.tui.game.code_screen import PhonesScreen

        self._code_screen = PhonesScreen(hosting, self._session.players, self._leave_game)
        self._code_was_asked_for = asked_for
        self._app.push_screen(self._code_screen)

    def _announce(self, sentence: str) -> None:
        if self._app.screen is not self._code_screen:  # that screen shows it itself
            self._app.remark(sentence)
