"""Phones, the browser and guests: starting their listeners, and showing how to join."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from textual import events

from doolhof.table.screens import Place, Screen
from doolhof.text import words
from doolhof.text.commands import Command, key_for
from doolhof.text.language import _
from doolhof.tui.base_app import BaseApp
from doolhof.tui.widgets.screen import BaseScreen

if TYPE_CHECKING:
    from doolhof.web.hosting import Hosting

_BROWSER_TIME = 4  # seconds in which a browser should have opened the page


class OtherScreens:
    """The app has one, for as long as it runs."""

    def __init__(self, app: BaseApp) -> None:
        self._app, self._table, self._listeners = app, app.table, app.listeners
        self._unasked_code: BaseScreen | None = None  # the screen with the code, if the game opened with it
        self._address_notice: BaseScreen | None = None

    def open_if_wanted(self, *, show_code: bool) -> None:
        listeners = self._listeners
        has_opened_browser = listeners.own is not None
        for place in listeners.places_wanted:
            self._listen(place)
        if listeners.own and not has_opened_browser:
            self._open_browser(listeners.own)
            self._app.set_timer(_BROWSER_TIME, partial(self._show_address_if_needed, listeners.own))
        elif listeners.own and self._has_closed_the_browser:
            self._open_fresh_browser()
        if listeners.home and show_code and self._table.seating.on_the_main_screen:
            self._unasked_code = self._show_code(listeners.home)
        if listeners.link and listeners.public_url and show_code:
            self._show_guests()

    @property
    def _own_pages(self) -> list[Screen]:
        return [screen for screen in self._table.screens if screen.is_host]

    @property
    def _has_closed_the_browser(self) -> bool:
        return bool(self._own_pages) and not any(screen.is_online for screen in self._own_pages)

    def _open_browser(self, own: Hosting) -> None:
        from doolhof.web.open_browser import open_page

        open_page(own.url)

    def _open_fresh_browser(self) -> None:
        self._listeners.close_own()
        self._listen(Place.COMPUTER)
        if own := self._listeners.own:
            self._open_browser(own)
            self._show_address(_("If no browser opens, go to this address:"), own)

    def _show_address_if_needed(self, own: Hosting) -> None:
        if not own.was_visited and own is self._listeners.own:
            self._show_address(_("No browser has opened the game yet. Open this address in one:"), own)

    def _show_address(self, text: str, own: Hosting) -> None:
        from doolhof.tui.widgets.dialog import Notice

        self._address_notice = Notice(_("Browser"), f"{text}\n{own.url}", guarded=True)
        self._app.push_screen(self._address_notice)

    def table_changed(self) -> None:
        if self._address_notice and self._own_pages:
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
        text = words.what_phones_mean()
        answers = {"phones": _("Phones"), "browser": _("This computer's browser"), "far": _("Invite someone far away")}
        dialog = DialogWithLetters(_("Other screens"), text, answers | {"no": _("No")}, default=-1)
        self._app.push_screen(dialog, self._open)

    def _open(self, answer: str | None) -> None:
        if answer == "far":
            self._invite()
        elif answer == "browser":
            self._open_fresh_browser()
        elif answer == "phones":
            self._listen(Place.HOME)
            if home := self._listeners.home:
                self._unasked_code = self._show_code(home)

    def _invite(self) -> None:
        from doolhof.tui.widgets.dialog import Notice, YesOrNo
        from doolhof.web.server import tunnel

        title = _("Invite someone far away")
        if self._listeners.link:
            self._show_guests()
        elif self._listeners.public_url:
            self._make_link(agreed=True)
        elif tunnel.is_installed():
            self._app.push_screen(YesOrNo(title, tunnel.what_it_means(), _("Make a link")), self._make_link)
        else:
            self._app.push_screen(Notice(title, tunnel.how_to_get_it()))

    def _make_link(self, agreed: bool | None = True) -> None:
        if agreed:
            self._listen(Place.FAR_AWAY)
        if self._listeners.link:
            self._show_guests()

    def _show_guests(self) -> None:
        from doolhof.tui.game.guests_screen import GuestsScreen

        self._app.push_screen(GuestsScreen(self._show_phones, self._make_link))

    def _show_code(self, hosting: Hosting) -> BaseScreen:
        from doolhof.tui.game.code_screen import PhonesScreen

        self._app.push_screen(screen := PhonesScreen(hosting, self._invite, self._open_fresh_browser))
        return screen

    def _listen(self, place: Place) -> None:
        from doolhof.tui.widgets.dialog import Notice
        from doolhof.web.front_end import FrontEnd
        from doolhof.web.hosting import HostingError, goes_on_without

        app = self._app
        front_end = FrontEnd(
            self._table,
            post=app.post_web_job,
            warn=app.remark,
            how_to_free=partial(_how_to_free, app),
            settings=lambda: app.settings,
            change_settings=partial(_change_settings, app),
            after_drawing=app.call_after_refresh,
        )
        try:
            self._listeners.listen(place, front_end, partial(_say_link_failed, app))
        except HostingError as error:
            app.push_screen(Notice(_("Other screens"), goes_on_without(place, error)))


def _change_settings(app: BaseApp, **changes: str) -> str:
    error = app.change_settings(**changes)
    app.screen.post_message(events.ScreenResume())  # on which a screen follows the settings
    return error


def _how_to_free(app: BaseApp) -> str:
    return _("Or press {key} on the computer, and choose Free.", key=key_for(Command.PHONES, app.settings.keys))


def _say_link_failed(app: BaseApp, sentence: str) -> None:
    from doolhof.tui.widgets.dialog import Notice

    app.push_screen(Notice(_("There is no link for guests."), sentence, guarded=True))
