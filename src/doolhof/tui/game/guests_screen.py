"""The link for guests in another house, and who has come by it."""

from collections.abc import Callable

from textual import events, on
from textual.app import ComposeResult
from textual.widgets import Button, OptionList

from doolhof.table.screens import Screen
from doolhof.text.language import _
from doolhof.tui.game.code_screen import show_code
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import TextButton
from doolhof.tui.widgets.dialog import YesOrNo
from doolhof.tui.widgets.forms import ItemList
from doolhof.tui.widgets.menu import MenuScreen


class GuestsScreen(MenuScreen):
    first_focus = "#to-board"

    def __init__(self, show_phones: Callable[[], None], make_link: Callable[[], None]) -> None:
        super().__init__()
        self._show_phones, self._make_link = show_phones, make_link
        self._guests: list[Screen] = []  # these two are as the list shows them
        self._lines: list[str] = []

    def compose_page(self) -> ComposeResult:
        with Box(classes="row"):
            yield Picture(id="code")
            with Box(id="beside-code"):
                yield Text(_("Someone far away"), classes="heading")
                yield Text(id="link-progress")
                yield ItemList(id="guests")
                yield TextButton(_("Copy the link"), id="copy")
                yield TextButton(_("Make a new link"), id="new-link")
                yield TextButton(_("Withdraw the link"), id="withdraw")
                yield TextButton(_("Phones at home"), id="home-phones")
                yield TextButton(_("Cancel"), id="cancel")
                yield TextButton(
                    _("To the board") if self.app.table.playing else _("Back"), action="screen.back", id="to-board"
                )
        yield Text(id="url")

    def on_mount(self) -> None:
        self._show()

    def table_changed(self) -> None:
        super().table_changed()
        self._show()

    def action_other_screens(self) -> None:
        self.app.open_waiting_question() if self.app.waiting_question else self.action_back()

    @on(events.ScreenResume)
    def _show_again(self) -> None:
        self.call_next(self._show)

    def on_resize(self) -> None:
        self._show()

    def _show(self) -> None:
        options, url = self.app.listeners, self.app.listeners.link_url
        if options.link is None:
            if self in self.app.screen_stack:
                self.close()
            return
        show_code(self.query_one("#code", Picture), url)
        self.query_one("#url", Text).show(url)
        self.query_one("#link-progress", Text).show(options.link.status)
        for control in self.query("#copy, #new-link, #withdraw, #home-phones, #cancel"):
            control.display = bool(url or options.link.trouble) != (control.id == "cancel")
        self._guests, guests = self.app.table.admission.guests, self.query_one(ItemList)
        if (lines := list(map(self.app.table.admission.describe, self._guests))) != self._lines:
            self._lines = lines
            guests.clear_options().add_lines(lines)
        guests.disabled = not lines
        if self.is_active and not (self.focused and self.focused.display):
            self.focus_first()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        table, guest = self.app.table, self._guests[event.option_index]
        if question := table.questions.about(guest):
            self.app.open_question(question)
        else:
            table.admission.ask_about(table.terminal, guest)

    @on(Button.Pressed, "#copy")
    def _copy(self) -> None:
        self.app.copy_to_clipboard(self.app.listeners.link_url)
        self.app.remark(_("Copied, if this terminal allows it."))

    @on(Button.Pressed, "#withdraw")
    def _ask_to_withdraw(self) -> None:
        question = YesOrNo(_("Withdraw the link"), _("Every guest leaves, and the link stops working."))
        self.app.push_screen(question, lambda agreed: self._withdraw() if agreed else None)

    @on(Button.Pressed, "#new-link")
    def _ask_for_a_new_link(self) -> None:
        def replace(agreed: bool | None) -> None:
            if agreed:
                self._withdraw()
                self._make_link()

        question = YesOrNo(_("Make a new link"), _("Every guest leaves, and the link stops working."))
        self.app.push_screen(question, replace)

    @on(Button.Pressed, "#cancel")
    def _withdraw(self) -> None:
        self.app.listeners.withdraw_link()
        self.close()

    @on(Button.Pressed, "#home-phones")
    def _go_to_phones(self) -> None:
        self.close()
        self._show_phones()
