"""Who plays: a click on a pawn seats a person, a second click the computer, and a third nobody."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from doolhof.engine import Colour, Player
from doolhof.people import adaptive_difficulty
from doolhof.session.seating import Kind, Seating
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.painting import drawings, pixel_art, symbols
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.image import draw_image
from doolhof.tui.painting.pieces import draw_pawn
from doolhof.tui.painting.pixels import draw_pixels
from doolhof.tui.screens.menu import MenuScreen
from doolhof.tui.widgets.base import Box
from doolhof.tui.widgets.buttons import PictureButton, icon_button


class WhoScreen(MenuScreen):
    first_focus = "#start"

    def __init__(self, kind: Kind, start_game: Callable[[Seating], None]) -> None:
        super().__init__()
        self._kind, self._start_game = kind, start_game
        self._people: list[Colour] = []
        self._computers: list[Colour] = []
        self._scores = adaptive_difficulty.scores_or_empty()

    def heading(self) -> str:
        return _("Who plays? Click your pawns.")

    def compose_page(self) -> ComposeResult:
        with Box(id="pawns"):
            for colour in Colour:
                yield PictureButton(partial(self._draw_seat, colour), partial(self._change, colour), id=colour)
        with Box(classes="buttons"):
            yield icon_button("play", _("Start the game"), lambda: self._start_game(self._seating), id="start")

    @property
    def _seating(self) -> Seating:
        seating = Seating.for_kind(self._kind, self._people, self._computers, self.app.settings.names)
        level = adaptive_difficulty.suitable_level(seating.players, seating.board, self._scores)
        return adaptive_difficulty.with_level(seating, level)

    def _change(self, colour: Colour) -> None:
        if colour in self._people:
            self._people.remove(colour)
            self._computers.append(colour)
        elif colour in self._computers:
            self._computers.remove(colour)
        else:
            self._people.append(colour)
        for button in self.query(PictureButton):
            button.repaint()

    def on_button_pressed(self) -> None:
        self.focus_first()  # after a click on a pawn, a child should find the start button next

    def _draw_seat(self, colour: Colour, canvas: Canvas, has_focus: bool) -> None:
        seated = self._seating.players if self._people or self._computers else ()
        _draw_seat(canvas, colour, next((player for player in seated if player.colour == colour), None), has_focus)


def _draw_seat(canvas: Canvas, colour: Colour, player: Player | None, has_focus: bool) -> None:
    area, look = canvas.area, canvas.look
    window = Rect(1, 1, area.width - 2, area.height - 7)
    canvas.fill(area, colour if player else "box")
    canvas.fill(window, "white" if player else "box")
    if look.images:
        draw_image(canvas, window, drawings.pawn(colour, look))
    elif look.half_blocks:
        size = pixel_art.HUGE if 2 * window.height >= pixel_art.HUGE <= window.width else pixel_art.LARGE
        x, y, _width, _height = window.centred(size, size // 2)
        draw_pixels(canvas, x, 2 * y, pixel_art.of(colour, size))
    else:
        draw_pawn(canvas, *window.centred(4, 1)[:2], colour)
    band = Rect(0, area.bottom - 1, area.width)
    canvas.fill(band, "accent" if has_focus else "button")
    label = look.shorten(
        "+" if player is None else f"{words.name(player)} {words.bot_level(player)}".strip(), area.width - 2
    )
    canvas.centre(band, label, "on-accent" if has_focus else "text", bold=True)
    icon = "robot" if player and player.bot else "person"
    if player and look.images:
        draw_image(canvas, Rect(0, window.bottom, area.width, 5), drawings.piece(icon, 80))
    elif player and look.half_blocks:
        draw_pixels(
            canvas, area.centred(pixel_art.SMALL, 1).x, 2 * window.bottom + 1, pixel_art.icon(icon, pixel_art.SMALL)
        )
    elif player:
        canvas.centre(band._replace(y=window.bottom + 2), symbols.icon(look, icon), f"on-{colour}", bold=True)
