"""Phones, the browser and guests: starting their listeners, and showing how to join."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from doolhof.table.screens import Place
from doolhof.text.commands import Command, key_for
from doolhof.text.language import _
from doolhof.tui.base_app import BaseApp
from doolhof.tui.widgets.screen import BaseScreen
from doolhof.web.listeners import FrontEnd

if TYPE_CHECKING:
    from doolhof.web.hosting import Hosting

_BROWSER_TIME = 4  # seconds in which a browser should have opened the page


class OtherScreens:
    def __init__(self, app: BaseApp, leave_game: Callable[[], None]) -> None:
        self._app, self._table, self._listeners, self._leave_game = app, app.table, app.listeners, leave_game
        self._unasked_code: BaseScreen | None = None  # the screen with the code, if the game opened with it
        self._address_notice: BaseScreen | None = None

    def open_if_wanted(self, *, show_code: bool) -> None:
        hostings = {place: self._listen(place) for place in self._listeners.places_wanted}
        if (own := hostings.get(Place.COMPUTER)) and not self._has_own_page:
            from doolhof.web.open_browser import open_page

            open_page(own.url)
            self._app.set_timer(_BROWSER_TIME, partial(self._show_address_if_needed, own))
        if (home := hostings.get(Place.HOME)) and show_code and self._table.seating.on_the_main_screen:
            self._unasked_code = self._show_code(home)
        if hostings.get(Place.FAR_AWAY) and show_code:
            self._show_guests()

    @property
    def _has_own_page(self) -> bool:
        return any(screen.place is Place.COMPUTER and screen.is_online for screen in self._table.screens)

    def _show_address_if_needed(self, own: Hosting) -> None:
        from doolhof.tui.widgets.dialog import Notice

        if not own.was_visited and own is self._listeners.own:
            text = _("No browser has opened the game yet. Open this address in one:")
            self._address_notice = Notice(_("Browser"), f"{text}\n{own.url}", guarded=True)
            self._app.push_screen(self._address_notice)

    def table_changed(self) -> None:
        if self._address_notice and self._has_own_page:
            self._address_notice.close()
            self._address_notice = None

    def page_has_played(self) -> None:
        """The code that a game opens with gives way to the board, once nobody is left to scan it."""
        if self._unasked_code and self._unasked_code.is_active:
            if self._table.seating.on_the_main_screen:
                self._app.remark(_("A phone has begun to play."))
            else:
                self._unasked_code.close()

    def show(self) -> None:
        """For the key for phones. It leads first to a question that is waiting."""
        waiting = self._table.admission.waiting
        if self._listeners.link and not (self._listeners.home and not any(each.is_guest for each in waiting)):
            self._show_guests()
        elif not self._app.waiting_question:
            self._show_phones()
        self._app.open_waiting_question()

    def _show_phones(self) -> None:
        from doolhof.tui.widgets.dialog import DialogWithLetters

        if self._listeners.home:
            self._show_code(self._listeners.home)
            return
        # One stray key must not open the computer to the network.
        text = _(
            "With Phones, each player scans a code and holds their own card. That opens the game to your home network."
        )
        answers = {"phones": _("Phones"), "browser": _("This computer's browser"), "far": _("Invite someone far away")}
        dialog = DialogWithLetters(_("Other screens"), text, answers | {"no": _("No")}, default=-1)
        self._app.push_screen(dialog, self._open)

    def _open(self, answer: str | None) -> None:
        if answer == "far":
            self._invite()
        elif answer == "browser":
            self._listeners.wants_browser = True
            self.open_if_wanted(show_code=False)
        elif answer == "phones":
            self._listeners.wants_phones = True
            if home := self._listen(Place.HOME):
                self._unasked_code = self._show_code(home)

    def _invite(self) -> None:
        from doolhof.tui.widgets.dialog import Notice, YesOrNo
        from doolhof.web.server import tunnel

        title = _("Invite someone far away")
        if self._listeners.link:
            self._show_guests()
        elif tunnel.is_installed():
            self._app.push_screen(YesOrNo(title, tunnel.what_it_means(), _("Make a link")), self._start_tunnel)
        else:
            self._app.push_screen(Notice(title, tunnel.how_to_get_it()))

    def _start_tunnel(self, agreed: bool | None) -> None:
        if agreed and self._listen(Place.FAR_AWAY):
            self._listeners.start_tunnel(self._app.post_web_job, partial(_say_link_failed, self._app))
            self._show_guests()

    def _show_guests(self) -> None:
        from doolhof.tui.game.guests_screen import GuestsScreen

        self._app.push_screen(GuestsScreen(self._show_phones))

    def _show_code(self, hosting: Hosting) -> BaseScreen:
        from doolhof.tui.game.code_screen import PhonesScreen

        self._app.push_screen(screen := PhonesScreen(hosting, self._leave_game, self._invite))
        return screen

    def _listen(self, place: Place) -> Hosting | None:
        from doolhof.tui.widgets.dialog import Notice
        from doolhof.web.hosting import HostingError, goes_on_without

        app = self._app
        front_end = FrontEnd(
            self._table, app.post_web_job, app.remark, partial(_how_to_free, app), app.call_after_refresh
        )
        try:
            hosting = self._listeners.listen(place, front_end)
        except HostingError as error:
            app.push_screen(Notice(_("Other screens"), goes_on_without(place, error)))
            return None
        hosting.browsers.showing.set_theme(app.settings.theme)
        return hosting


def _how_to_free(app: BaseApp) -> str:
    return _("Or press {key} on the computer, and choose Free.", key=key_for(Command.PHONES, app.settings.keys))


def _say_link_failed(app: BaseApp, sentence: str) -> None:
    from doolhof.tui.widgets.dialog import Notice

    app.push_screen(Notice(_("There is no link for guests."), sentence, guarded=True))
