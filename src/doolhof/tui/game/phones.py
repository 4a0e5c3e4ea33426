"""The game screen's part in phones: starting the server, and showing the code. Their code is imported only then."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from doolhof.session.seats import Controller
from doolhof.session.session import Session
from doolhof.text.commands import Command, key_for
from doolhof.text.language import _
from doolhof.tui.base_app import BaseApp
from doolhof.tui.widgets.screen import BaseScreen

if TYPE_CHECKING:
    from doolhof.phones.hosting import Hosting


class GamePhones:
    def __init__(self, app: BaseApp, session: Session, leave_game: Callable[[], None]) -> None:
        self._app, self._session, self._leave_game = app, session, leave_game
        self._code_screen: BaseScreen | None = None  # the last one that was opened
        self._code_was_asked_for = False

    def open_if_wanted(self, *, show_code: bool) -> None:
        if self._app.phones.wanted and (hosting := self._start_server()):
            hosting.seats.set_theme(self._app.settings.theme)
            hosting.seats.join(self._session, self._announce, self._how_to_free)
            if show_code and hosting.seats.free_seats:
                self._show_code(hosting, asked_for=False)

    def ask_for_code(self) -> None:
        from doolhof.tui.widgets.dialog import YesOrNo

        if hosting := self._app.phones.hosting:
            self._show_code(hosting, asked_for=True)
            return
        # One stray key must not open the computer to the network.
        text = _(
            "Each player scans a code, and their phone holds their card. This opens the game to your home network."
        )
        self._app.push_screen(YesOrNo(_("Phones as cards"), text, _("Show the code")), self._invite)

    def phone_has_played(self) -> None:
        """The code that a game opens with gives way to the board, once nobody is left to scan it."""
        hosting = self._app.phones.hosting
        if hosting and self._code_screen and self._code_screen.is_active and not self._code_was_asked_for:
            if hosting.seats.free_seats:
                self._app.remark(_("A phone has begun to play."))
            else:
                self._code_screen.close()

    def is_away(self, seat: int) -> bool:
        """Whether that seat has a phone, which is not connected now."""
        hosting = self._app.phones.hosting
        has_phone = self._session.seats.controller(seat) is Controller.PHONE
        return has_phone and hosting is not None and not hosting.seats.is_connected(self._session.players[seat].colour)

    def away_prompt(self) -> str:
        return _("The phone is away. Play here, or press {key} to free the seat.", key=self._key)

    @property
    def _key(self) -> str:
        return key_for(Command.PHONES, self._app.settings.keys)

    def _how_to_free(self) -> str:
        return _("Or press {key} on the computer, and choose Free.", key=self._key)

    def _invite(self, agreed: bool | None) -> None:
        if agreed:
            self._app.phones.wanted = True
            self.open_if_wanted(show_code=True)

    def _start_server(self) -> Hosting | None:
        from doolhof.phones.hosting import Hosting, HostingError, without_phones
        from doolhof.tui.widgets.dialog import Notice

        app, phones = self._app, self._app.phones
        try:
            phones.hosting = phones.hosting or Hosting(
                phones.host, phones.port, app.post_phone_job, app.clock, app.remark, app.call_after_refresh
            )
        except HostingError as error:
            phones.wanted = False
            app.push_screen(Notice(_("Phones"), without_phones(error)))
        return phones.hosting

    def _show_code(self, hosting: Hosting, *, asked_for: bool) -> None:
        from doolhof.tui.game.code_screen import PhonesScreen

        self._code_screen = PhonesScreen(hosting, self._session.players, self._leave_game)
        self._code_was_asked_for = asked_for
        self._app.push_screen(self._code_screen)

    def _announce(self, sentence: str) -> None:
        if self._app.screen is not self._code_screen:  # that screen shows it itself
            self._app.remark(sentence)
