"""The code that phones scan, and who has joined."""

from collections.abc import Callable
from functools import cache

import segno
from textual import events, on
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Button

from doolhof.engine import Player
from doolhof.table.screens import where_played
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas, Sprite
from doolhof.tui.canvas.look import QR_DARK, QR_LIGHT
from doolhof.tui.canvas.pixels import sprite_of
from doolhof.tui.pieces import symbols
from doolhof.tui.play.play_screen import PlayScreen
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import TextButton, value_of
from doolhof.tui.widgets.menu import MenuScreen
from doolhof.web.hosting import Hosting, HostingError


class PhonesScreen(MenuScreen):
    SHOWS_SEATS = True
    first_focus = "#to-board"

    def __init__(self, hosting: Hosting, invite: Callable[[], None], open_browser: Callable[[], None]) -> None:
        super().__init__()
        self._hosting, self._invite, self._open_browser = hosting, invite, open_browser
        self._people: dict[int, Player] = {}  # by seat, as they are shown
        self._advice: list[str] = []  # as it is shown

    def heading(self) -> str:
        return _("Phones as cards")

    def compose_page(self) -> ComposeResult:
        look, self._people = self.app.look, self._people_now()
        with Box(classes="row"):
            yield Picture(id="code")
            with Box(id="beside-code"):
                yield Text(id="advice-heading", classes="alert")
                yield Text(id="advice")
                for seat, player in self._people.items():
                    name = f"{symbols.pawn(look, player.colour)} {look.name(player, list(self._people.values()), 10)}"
                    with Box(id=f"seat-{player.colour}", classes="phone-seat"):
                        yield Text(name, classes=f"name {player.colour}-text")
                        yield Text(classes="status")
                        yield TextButton(_("Free"), seat, id=f"remove-{player.colour}", classes="free")
                if self._hosting.adapter:
                    yield TextButton("", id="address")
                yield TextButton(_("This computer's browser"), id="own-browser")
                yield TextButton(_("Invite someone far away"), id="invite")
                yield TextButton(
                    _("To the board") if self.app.table.playing else _("Back"), action="screen.back", id="to-board"
                )
        yield Text(id="url")

    def footer_labels(self) -> dict[str, str]:
        return super().footer_labels() | {Command.QUIT: ""}

    def on_mount(self) -> None:
        self.set_interval(1, self._show_new_advice)

    def _people_now(self) -> dict[int, Player]:
        people = self.app.table.session.people if self.app.table.playing else ()
        return {seat: person for seat, person in enumerate(people) if not person.bot}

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

    def _show_new_advice(self) -> None:
        if self._hosting.advice != self._advice:
            self._show()

    def _show(self) -> None:
        hosting, look, table = self._hosting, self.app.look, self.app.table
        if self._people != self._people_now():
            self.call_later(self.rebuild)
            self.call_later(self._show)
            return
        self.query_one("#url", Text).show(hosting.url)
        self._show_advice(has_code=show_code(self.query_one("#code", Picture), hosting.url))
        for seat, player in self._people.items():
            row, screen = self.query_one(f"#seat-{player.colour}"), table.screen_of(seat)
            is_seated = screen not in (None, table.terminal, table.screens.main)
            row.update_classes({"-seated": is_seated, "-connected": is_seated and bool(screen and screen.is_online)})
            row.query_one(".status", Text).show(where_played(screen))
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
        if screen := self.app.table.screen_of(value_of(event)):
            self.app.table.seating.free(screen)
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

    @on(Button.Pressed, "#own-browser")
    def _go_to_browser(self) -> None:
        self.close()
        self._open_browser()

    def action_quit(self) -> None:
        self.close()
        if isinstance(self.app.screen, PlayScreen):
            self.app.screen.leave()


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
