"""The code that phones scan, and who has joined."""

from functools import partial
from math import inf

from doolhof.engine import Player
from doolhof.phones.hosting import Hosting, HostingError, likely_causes
from doolhof.session.players import people_in
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.form import Form
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting import pixel_art
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.pieces import draw_pawn, framed
from doolhof.tui.painting.qr_code import SIDE, code
from doolhof.tui.screens.page import draw_page

_TEXT = range(39, 57)  # columns beside the code


class JoiningScreen(Form):
    def __init__(self, shell: Shell, hosting: Hosting, players: tuple[Player, ...]) -> None:
        super().__init__(shell, "board")
        self._hosting = hosting
        self._people = [players[seat] for seat in people_in(players)]

    def wake_at(self) -> float | None:
        return self._hosting.worry_at if self.shell.clock() < self._hosting.worry_at < inf else None

    def draw_form(self, canvas: Canvas) -> None:
        _x, _y, columns, rows = canvas.area
        url = self._hosting.url
        picture = code(url, canvas.look, columns - _TEXT[0] - 4, rows - 7)
        left, height = (len(picture[0]) + 2, len(picture)) if picture else (0, (SIDE + 1) // 2)
        width = left + min(_TEXT[-1], columns - left - 2)
        page = draw_page(canvas, _("Phones as cards"), width, height + (6 if rows > 29 else 3))
        if picture:
            canvas.paste(page.x, page.y, picture)
        under = Rect(page.x, min(page.y + height + 1, page.bottom - 1), width)
        canvas.centre(under._replace(width=max(left - 2, len(url)) if picture else width), url, "accent", bold=True)
        text = Rect(page.x + left, page.y, width - left, height)
        self._draw_advice(canvas, text._replace(height=7), scanned=picture is not None)
        self._draw_seats(canvas, Rect(text.x, text.y + 8, text.width, height - 12))
        if self._hosting.adapter:
            label = canvas.shorten(words.labelled(_("Network"), self._hosting.adapter), text.width - 4)
            self.choice(canvas, Rect(text.x, text.bottom - 3, text.width), "address", label, self._move_on)
        tall = 3 if height > SIDE // 2 + 1 and not self._hosting.adapter else 1
        self.button(
            canvas, Rect(text.x, text.bottom - tall, text.width, tall), "board", _("To the board"), self.shell.close
        )
        draw_footer(canvas, [*self.offers(), KeyHint(Command.CANCEL), KeyHint(Command.QUIT)])

    def _draw_advice(self, canvas: Canvas, area: Rect, *, scanned: bool) -> None:
        if self.shell.clock() >= self._hosting.worry_at:
            heading, *causes = likely_causes()
            y = canvas.paragraph(area, heading, "alert", bold=True)
            lines = [("-", cause) for cause in causes]
        else:
            typing = _("Type the address below in a browser. A larger window shows a code to scan.")
            opening = _("Scan the code, or type the address.") if scanned else typing
            steps = _("Put your phone on the same Wi-Fi."), opening, _("Tap your name.")
            y, lines = area.y, [(str(number), step) for number, step in enumerate(steps, 1)]
        spaced = y + sum(len(canvas.wrap(line, area.width - 2)) + 1 for _mark, line in lines) - 1 <= area.bottom
        for mark, line in lines:
            canvas.write(area.x, y, mark, "accent", bold=True)
            y = canvas.paragraph(Rect(area.x + 2, y, area.width - 2, area.bottom - y), line) + (1 if spaced else 0)

    def _draw_seats(self, canvas: Canvas, area: Rect) -> None:
        party, count = self._hosting.party, max(1, len(self._people))
        drawn = canvas.look.draws and area.height + 1 >= 6 * count
        pitch = 6 if drawn else 2 if area.height + 1 >= 2 * count else 1
        remove = _("Remove")
        button = canvas.measure(remove) + 4
        for y, player in zip(range(area.y, area.bottom, pitch), self._people, strict=False):
            seated = player not in party.free_seats
            if drawn:
                canvas.fill(Rect(area.x, y, area.width, 5), "box")
                canvas.paste(area.x, y, framed(player.colour, pixel_art.SMALL))
                x, y = area.x + pixel_art.SMALL + 4, y + 1
            else:
                x = draw_pawn(canvas, area.x, y, player.colour) + 1
            room = area.right - x - 1 if drawn else 10
            canvas.write(x, y, canvas.shorten(words.name(player), room), f"{player.colour}-text", bold=True)
            x, y = (x, y + 2) if drawn else (x + room + 1, y)
            if not seated:
                canvas.write(x, y, _("at the keyboard"), "dim", room=area.right - x)
                continue
            awake = party.is_connected(player.colour)
            status = f"✓ {_('by phone')}" if awake else _("phone away")
            canvas.write(x, y, status, "green-text" if awake else "alert", bold=True, room=area.right - x - button)
            place = Rect(area.right - button - (1 if drawn else 0), y, button)
            self.button(canvas, place, player.colour, remove, partial(self._free, player))

    def _free(self, player: Player) -> None:
        self._hosting.party.free(player)
        self.focus = "board"

    def _move_on(self, _step: int) -> None:
        try:
            self._hosting.move_on()
        except HostingError as error:
            self.shell.remark(str(error))

    def obey(self, command: Command) -> None:
        if command is Command.QUIT:  # as on the board, which knows what to ask first
            self.shell.close()
            self.shell.top.click(command)
        else:
            super().obey(Command.CANCEL if command is Command.PHONES else command)
