"""The link for guests in another house, who has come by it, and the table's answer to anyone who asks to join."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Button, OptionList

from doolhof.engine import Colour
from doolhof.phones.seats import PhoneSeats
from doolhof.phones.visitors import Visitor
from doolhof.session.session import Session
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.base_app import BaseApp
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.game import seat_changes
from doolhof.tui.game.code_screen import show_code
from doolhof.tui.pieces import pieces_for
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import TextButton
from doolhof.tui.widgets.dialog import Dialog, YesOrNo
from doolhof.tui.widgets.forms import ItemList
from doolhof.tui.widgets.menu import MenuScreen
from doolhof.tui.widgets.screen import bind

_WATCH, _AS_ASKED, _REFUSE, _SEND_AWAY = "watch", "as asked", "refuse", "send away"


class GuestsScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [bind(Command.PHONES, "back")]
    first_focus = "#to-board"

    def __init__(self, seats: PhoneSeats, session: Session, show_phones: Callable[[], None]) -> None:
        super().__init__()
        self._seats, self._session, self._show_phones = seats, session, show_phones
        self._guests: list[Visitor] = []  # these two are as the list shows them
        self._lines: list[str] = []

    def compose_page(self) -> ComposeResult:
        with Box(classes="row"):
            yield Picture(id="code")
            with Box(id="beside-code"):
                yield Text(_("Someone far away"), classes="heading")
                yield Text(id="link-progress")
                yield ItemList(id="guests")
                yield TextButton(_("Copy the link"), id="copy")
                yield TextButton(_("Withdraw the link"), id="withdraw")
                yield TextButton(_("Phones at home"), id="home-phones")
                yield TextButton(_("Cancel"), id="cancel")
                yield TextButton(_("To the board"), action="screen.back", id="to-board")
        yield Text(id="url")

    def on_mount(self) -> None:
        self.app.phones_signal.subscribe(self, lambda _nothing: self._show())
        self._show()

    @on(events.ScreenResume)
    def _show_again(self) -> None:
        self.call_next(self._show)

    def on_resize(self) -> None:
        self._show()

    def _show(self) -> None:
        options, url = self.app.phones, self.app.phones.link_url
        if options.link is None:
            self.close()
            return
        show_code(self.query_one("#code", Picture), url)
        self.query_one("#url", Text).show(url)
        steps = _("Send them this link, and call them. It can take a minute to work. You let each guest in here.")
        self.query_one("#link-progress", Text).show(options.tunnel.progress if options.tunnel and not url else steps)
        for control in self.query("#copy, #withdraw, #home-phones, #cancel"):
            control.display = bool(url) != (control.id == "cancel")
        self._guests, guests = [each for each in self._seats.visitors if each.treasures], self.query_one(ItemList)
        if (lines := list(map(self._line, self._guests))) != self._lines:
            self._lines = lines
            guests.clear_options().add_lines(lines)
        guests.disabled = not lines
        if self.is_active and not (self.focused and self.focused.display):
            self.focus_first()

    def _line(self, guest: Visitor) -> str:
        players = words.names(self._seats.players_of(guest))
        if guest.is_waiting:
            status = _("waiting for you")
        elif self._seats.showing.pages.of(guest.secret):
            status = players or _("watching")
        else:
            status = f"{players} ({_('offline')})" if players else _("offline")
        return words.labelled(guest.treasure_names, status)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        ask_about(self.app, self._seats, self._session, self._guests[event.option_index])

    @on(Button.Pressed, "#copy")
    def _copy(self) -> None:
        self.app.copy_to_clipboard(self.app.phones.link_url)
        self.app.remark(_("Copied, if this terminal allows it."))

    @on(Button.Pressed, "#withdraw")
    def _ask_to_withdraw(self) -> None:
        question = YesOrNo(_("Withdraw the link"), _("Every guest leaves, and the link stops working."))
        self.app.push_screen(question, lambda agreed: self._withdraw() if agreed else None)

    @on(Button.Pressed, "#cancel")
    def _withdraw(self) -> None:
        self.app.phones.withdraw_link()
        self.close()

    @on(Button.Pressed, "#home-phones")
    def _go_to_phones(self) -> None:
        self.close()
        self._show_phones()


def ask_about(app: BaseApp, seats: PhoneSeats, session: Session, visitor: Visitor) -> None:
    """It opens only when it is asked for. No letter answers it, and Enter says "later"."""
    colours = [player.colour for player in session.players]
    wants, answers = visitor.wants, dict[str | None, str]()
    if wants:
        names = words.names(session.players[colours.index(each)] for each in wants)
        text = _("They ask to play as {list}, and will see that card.", list=names)
        answers = {_AS_ASKED: _("Yes"), _REFUSE: _("No")}
    else:
        free = [colours.index(player.colour) for player in seats.showing.seats_to_take]
        answers = {colours[seat]: seat_changes.seat_label(app, session, seat) for seat in free}
        if visitor.waiting_page:
            text = _("Ask whether they see these two treasures. If so, give them a seat, or let them watch.")
            answers |= {_WATCH: _("Just watch"), _REFUSE: _("Refuse")}
        else:
            text = _("Give them a seat, or send them away.")
    if visitor.treasures and not visitor.waiting_page:
        answers[_SEND_AWAY] = _("Send away")

    def carry_out(answer: str | None) -> None:
        given = wants if answer == _AS_ASKED else (answer,) if isinstance(answer, Colour) else ()
        computers = [seat for seat in session.may_be_joined if colours[seat] in given]
        if len(computers) == 1:
            seat_changes.ask_who_takes(app, session, computers[0], partial(seats.admit, visitor, given))
        elif given or answer == _WATCH:
            seat_changes.attempt(app, partial(seats.admit, visitor, given))
        elif answer:
            seat_changes.attempt(app, partial(seats.refuse if answer == _REFUSE else seats.send_away, visitor))

    app.push_screen(_VisitorDialog(visitor, text, answers | {None: _("Later")}), carry_out)


class _VisitorDialog(Dialog[str | None]):
    def __init__(self, visitor: Visitor, text: str, answers: dict[str | None, str]) -> None:
        title = _("A guest") if visitor.treasures else _("A phone at home")
        super().__init__(title, text, answers, default=-1, guarded=True)
        self._visitor = visitor

    def compose_body(self) -> ComposeResult:
        if self._visitor.treasures:
            yield Picture(id="two-treasures").show(_draw_treasures, self._visitor)
        yield from super().compose_body()


def _draw_treasures(canvas: Canvas, visitor: Visitor) -> None:
    canvas.fill(canvas.area, "box")
    pieces = pieces_for(canvas.look)
    rows = next(rows for rows in pieces.card_heights if rows < canvas.area.height)
    for treasure, half in zip(visitor.treasures, centred(canvas.area, 40, rows + 1).split_vertical(20), strict=True):
        picture, name = half.split_horizontal(-1)
        pieces.card(canvas, centred(picture, max(4, pieces.card_width(rows)), rows), treasure, "card")
        canvas.centre(name, words.treasure(treasure), bold=True)
