"""Who plays: a click on a pawn seats a person, a second the computer, and a third nobody."""

from functools import partial

from doolhof.engine import Colour, Player
from doolhof.people import adaptive_difficulty
from doolhof.session.seating import Kind, Seating
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui import routes
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.form import Form
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting import pixel_art, symbols
from doolhof.tui.painting.buttons import draw_picture_button
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.pieces import draw_pawn
from doolhof.tui.painting.pixels import stamp
from doolhof.tui.screens.page import draw_page


class WhoScreen(Form):
    def __init__(self, shell: Shell, kind: Kind) -> None:
        super().__init__(shell, "start")
        self._kind = kind
        self._people: list[Colour] = []
        self._computers: list[Colour] = []
        self._scores = adaptive_difficulty.readable_scores()

    @property
    def _seating(self) -> Seating:
        seating = Seating.for_kind(self._kind, self._people, self._computers, self.shell.settings.names)
        return adaptive_difficulty.with_level(
            seating, adaptive_difficulty.suitable_level(seating.players, seating.board, self._scores)
        )

    def draw_form(self, canvas: Canvas) -> None:
        _x, _y, columns, rows = canvas.area
        size = 0 if not canvas.look.draws else pixel_art.HUGE if columns >= 130 and rows >= 44 else pixel_art.LARGE
        pitch, height = (30, 21) if size == pixel_art.HUGE else (19, 13)
        button = 8 if rows >= 29 else 6
        page = draw_page(canvas, _("Who plays? Click your pawns."), 4 * pitch - 1, height + button + 5)
        seated = self._seating.players if self._people or self._computers else ()
        for number, colour in enumerate(Colour):
            player = next((player for player in seated if player.colour == colour), None)
            self._draw_seat(canvas, Rect(page.x + number * pitch, page.y, pitch - 1, height), colour, player, size)
        place = page.centred(2 * pitch - 1, 1)._replace(y=page.y + height + 1, height=button)
        icon = size and (pixel_art.LARGE if button > 6 else pixel_art.SMALL)
        focused = self.place(
            canvas, place, "start", lambda: self.shell.go(routes.Play(adaptive_difficulty.deal(self._seating)))
        )
        draw_picture_button(canvas, place, "play", [_("Start the game")], icon, urged=focused)
        draw_footer(canvas, [*self.offers(), KeyHint(Command.CANCEL)])

    def _draw_seat(self, canvas: Canvas, area: Rect, colour: Colour, player: Player | None, size: int) -> None:
        focused = self.place(canvas, area, colour, partial(self._change, colour))
        canvas.fill(area, colour if player else "box")
        window = Rect(area.x + 1, area.y + 1, area.width - 2, area.height - 7)
        canvas.fill(window, "white" if player else "box")
        if size:
            x, y, _width, _height = window.centred(size, size // 2)
            stamp(canvas, x, 2 * y, pixel_art.of(colour, size))
        else:
            draw_pawn(canvas, *window.centred(4, 1)[:2], colour)
        band = Rect(area.x, area.bottom - 1, area.width)
        canvas.fill(band, "accent" if focused else "button")
        label = "+" if player is None else f"{words.name(player)} {words.skill(player)}".strip()
        label = canvas.shorten(label, area.width - 4)
        canvas.centre(band, f"► {label}" if focused else label, "on-accent" if focused else "text", bold=True)
        if player and size:
            icon = pixel_art.icon("robot" if player.bot else "person", pixel_art.SMALL)
            stamp(canvas, area.centred(pixel_art.SMALL, 1).x, 2 * window.bottom + 1, icon)
        elif player:
            sign = symbols.icon(canvas.look, "robot" if player.bot else "person")
            canvas.centre(band._replace(y=window.bottom + 2), sign, f"on-{colour}", bold=True)

    def _change(self, colour: Colour) -> None:
        if colour in self._people:
            self._people.remove(colour)
            self._computers.append(colour)
        elif colour in self._computers:
            self._computers.remove(colour)
        else:
            self._people.append(colour)

    def click(self, target: object) -> None:
        super().click(target)
        self.focus = "start"  # it is what a child should find next
