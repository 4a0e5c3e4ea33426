"""The code that phones scan, and who has joined."""

from collections.abc import Callable
from functools import cache
from typing import ClassVar

import segno
from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Button

from doolhof.engine import Player
from doolhof.phones.hosting import Hosting, HostingError
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas, Sprite
from doolhof.tui.canvas.look import QR_DARK, QR_LIGHT
from doolhof.tui.canvas.pixels import sprite_of
from doolhof.tui.pieces import symbols
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import TextButton, value_of
from doolhof.tui.widgets.menu import MenuScreen
from doolhof.tui.widgets.screen import bind


class PhonesScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [bind(Command.PHONES, "back")]
    first_focus = "#to-board"

    def __init__(
        self, hosting: Hosting, players: tuple[Player, ...], leave_game: Callable[[], None], invite: Callable[[], None]
    ) -> None:
        super().__init__()
        self._hosting, self._leave_game, self._invite = hosting, leave_game, invite
        self._players, self._people = players, [player for player in players if not player.bot]
        self._advice: list[str] = []  # as it is shown

    def heading(self) -> str:
        return _("Phones as cards")

    def compose_page(self) -> ComposeResult:
        with Box(classes="row"):
            yield Picture(id="code")
            with Box(id="beside-code"):
                yield Text(id="advice-heading", classes="alert")
                yield Text(id="advice")
                for player in self._people:
                    name = (
                        f"{symbols.pawn(self.app.look, player.colour)} {self.app.look.name(player, self._people, 10)}"
                    )
                    with Box(id=f"seat-{player.colour}", classes="phone-seat"):
                        yield Text(name, classes=f"name {player.colour}-text")
                        yield Text(classes="status")
                        yield TextButton(_("Free"), player, id=f"remove-{player.colour}", classes="free")
                if self._hosting.adapter:
                    yield TextButton("", id="address")
                yield TextButton(_("Invite someone far away"), id="invite")
                yield TextButton(_("To the board"), action="screen.back", id="to-board")
        yield Text(id="url")

    def footer_labels(self) -> dict[str, str]:
        return super().footer_labels() | {Command.QUIT: ""}

    def on_mount(self) -> None:
        self.app.phones_signal.subscribe(self, lambda _nothing: self._show())
        self.set_interval(1, self._show_new_advice)

    @on(events.ScreenResume)
    def _show_again(self) -> None:
        self.call_next(self._show)

    def on_resize(self) -> None:
        self._show()

    def _show_new_advice(self) -> None:
        if self._hosting.advice != self._advice:
            self._show()

    def _show(self) -> None:
        hosting, look = self._hosting, self.app.look
        self.query_one("#url", Text).show(hosting.url)
        self._show_advice(has_code=show_code(self.query_one("#code", Picture), hosting.url))
        for player in self._people:
            row, seated = (
                self.query_one(f"#seat-{player.colour}"),
                bool(hosting.seats.showing.holders.secret_of(player.colour)) and player not in hosting.seats.free_seats,
            )
            connected = seated and hosting.seats.showing.is_connected(self._players.index(player))
            row.update_classes({"-seated": seated, "-connected": connected})
            status = f"✓ {_('by phone')}" if connected else _("phone away") if seated else _("at the keyboard")
            row.query_one(".status", Text).show(status)
        for button in self.query("#address").results(TextButton):
            button.label = Content(look.shorten(words.labelled(_("Network"), hosting.adapter), 34))

    def _show_advice(self, *, has_code: bool) -> None:
        self._advice = self._hosting.advice
        if self._advice:
            heading, *causes = self._advice
            lines = [f"- {cause}" for cause in causes]
        else:
            by_typing = _("Type the address below in a browser. A larger window shows a code to scan.")
            opening = _("Scan the code, or type the address.") if has_code else by_typing
            steps = _("Put your phone on the same Wi-Fi."), opening, _("Tap your name, or Just watch.")
            heading, lines = "", [f"{number}. {text}" for number, text in enumerate(steps, 1)]
        self.query_one("#advice-heading", Text).show(heading)
        self.query_one("#advice", Text).show("\n".join(lines))

    @on(Button.Pressed, ".free")
    def _free(self, event: Button.Pressed) -> None:
        self._hosting.seats.free(value_of(event))
        self.focus_first()
        self._show()

    @on(Button.Pressed, "#address")
    def _next_address(self) -> None:
        try:
            self._hosting.next_address()
        except HostingError as error:
            self.app.remark(str(error))
        self._show()

    @on(Button.Pressed, "#invite")
    def _go_to_guests(self) -> None:
        self.close()
        self._invite()

    def action_quit(self) -> None:
        self.close()
        self._leave_game()


_SIDE, _LEAST_BORDER = 37, 2  # in modules. A short address gets a wider blank border


def show_code(picture: Picture, url: str) -> bool:
    """The largest that fits beside the text, if any does. ASCII has no half blocks, and needs the double size."""
    (columns, rows), codes = picture.app.size, [_drawn(url, 2), _drawn(url, 1)] if url else []
    fitting = (code for code in codes[: 1 if picture.app.look.ascii else 2] if len(code[0]) <= columns - 43)
    code = next((code for code in fitting if len(code) <= rows - (8 if code is codes[0] else 3)), None)
    picture.display = code is not None
    if code:
        picture.styles.width, picture.styles.height = len(code[0]), len(code)
        picture.show(Canvas.paste, 0, 0, code)
    return code is not None


@cache
def _drawn(url: str, scale: int) -> Sprite:
    """In capitals, a tunnel's long address needs fewer modules."""
    code = segno.make_qr(url.upper() if url.startswith("https") else url, error="L")
    border = max(_LEAST_BORDER, (_SIDE - len(code.matrix)) // 2)
    pixels = [[QR_DARK if dark else QR_LIGHT for dark in row] for row in code.matrix_iter(scale=scale, border=border)]
    return sprite_of(pixels + pixels[: len(pixels) % 2])  # more blank border fills the last half row
