"""What the panel beside the board says, and its small pictures: the portrait, the spare and the tile that falls out."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.geometry import Region

from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.squares import Square
from doolhof.engine.view import View
from doolhof.session.helping import Thanks, WayForNext
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.canvas.images import draw_image
from doolhof.tui.canvas.targets import TimelineTarget
from doolhof.tui.panel.cards import CardBox, draw_treasure
from doolhof.tui.pieces import drawings, pixel_art, symbols
from doolhof.tui.pieces.buttons import PanelButton
from doolhof.tui.pieces.candles import Candles, candles_height, draw_candles
from doolhof.tui.pieces.face import Face
from doolhof.tui.pieces.sprites import piece_sprite
from doolhof.tui.pieces.tile import tile_sprite


class PanelContent(NamedTuple):
    view: View
    mover: int  # whose colour the banner has
    title: str  # with {name} for the mover's name, which is shortened to fit
    prompt: str
    alarmed: bool = False  # whether the prompt is a refusal or a warning
    phase_icon: str = ""  # of what the mover is to do
    card: CardBox | None = None
    found: Treasure | None = None  # the treasure just found, shown in place of the spare
    candle: Candles | None = None  # the one that is going out, shown in place of the spare
    help_: WayForNext | Thanks | None = None
    main_button: PanelButton | None = None
    buttons: tuple[PanelButton, ...] = ()  # as many as fit are shown
    with_pictures: bool = False  # whether the buttons have pictures, for a child
    task: str = ""  # of a lesson or a puzzle
    warning: str = ""  # about saving
    warning_is_a_note: bool = False  # whether it is only a friendly remark
    progress: tuple[int, int] | None = None  # of a replay: its index and its last index
    rematch_score: Mapping[Colour, int] | None = None  # each player's wins at this table, from the second game on


def draw_portrait(canvas: Canvas, colour: Colour) -> None:
    """In a single row of cells it is the pawn's emoji."""
    if canvas.look.images:
        canvas.fill(canvas.area, colour)
        draw_image(canvas, canvas.area, drawings.pawn(colour, canvas.look))
        return
    canvas.fill(canvas.area, "white")
    if canvas.area.height == 1:
        canvas.write(0, 0, symbols.pawn(canvas.look, colour), "on-white", bold=True)
        return
    size = pixel_art.LARGE if 2 * canvas.area.height >= pixel_art.LARGE else pixel_art.SMALL
    x, y, _width, _height = centred(canvas.area, size, size // 2)
    canvas.paste(x, y, piece_sprite(colour, size, "white"))


def _tile_place(canvas: Canvas) -> Region:
    """The first row is for a label, and the last stays free, as under the card."""
    height = min(canvas.area.width // 2, max(3, canvas.area.height - 2))
    return Region(0, 1, 2 * height, height)


def _draw_tile(canvas: Canvas, face: Face, label: str, picture_size: int) -> Region:
    place = _tile_place(canvas)
    look = canvas.look
    if not picture_size and pixel_art.size_on(place.height, look):
        look = look._replace(pieces="small")  # emoji, as on the board
    canvas.write(0, 0, label, "dim")
    canvas.paste(place.x, place.y, tile_sprite(face, place.height, look))
    return place


def draw_spare(canvas: Canvas, face: Face, picture_size: int, arrow: Square | None) -> None:
    """Once an arrow is chosen, its label says so, in the colour of that arrow."""
    canvas.clickable(place := _draw_tile(canvas, face, _("Spare"), picture_size), Command.TURN)
    if arrow is not None:
        canvas.fill(label := Region(0, 0, max(place.width, canvas.look.measure(_("Spare"))), 1), "accent")
        canvas.centre(label, f"→ {arrow}", "on-accent", bold=True)


def draw_falling_tile(canvas: Canvas, face: Face | None, picture_size: int) -> None:
    if face:
        label = _("Falls out")
        _draw_tile(canvas, face, label if canvas.look.measure(label) <= canvas.area.width else "→", picture_size)


def draw_found(canvas: Canvas, found: Treasure, picture_size: int) -> None:
    label = f"✓ {_('found')}"
    canvas.write(0, 0, label if canvas.look.measure(label) < canvas.area.width else "✓", "green-text", bold=True)
    draw_treasure(canvas, _tile_place(canvas), found, picture_size, "found")


def draw_candle_going_out(canvas: Canvas, candle: Candles) -> None:
    place = _tile_place(canvas)
    draw_candles(canvas, place._replace(height=candles_height(1, place, canvas.look)), candle)


def draw_progress(canvas: Canvas, index: int, end: int) -> None:
    last_x, end = canvas.area.width - 1, max(1, end)
    done = round(last_x * index / end)
    canvas.write(0, 0, "─" * canvas.area.width, "faint")
    canvas.write(0, 0, "━" * done + "•", "accent")
    for x in range(canvas.area.width):
        canvas.clickable(Region(x, 0, 1, 1), TimelineTarget(round(end * x / last_x)))
