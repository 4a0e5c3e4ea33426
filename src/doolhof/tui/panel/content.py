"""What the panel beside the board says, and its small pictures: the spare and the tile that falls out."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.geometry import Region

from doolhof.engine.pieces import Colour, Player, Treasure
from doolhof.engine.squares import Square
from doolhof.engine.view import View
from doolhof.session.helping import Thanks, WayForNext
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.canvas.targets import TimelineTarget
from doolhof.tui.panel.buttons import PanelButton
from doolhof.tui.panel.cards import CardBox
from doolhof.tui.pieces import pieces_for
from doolhof.tui.pieces.candles import Candles, candles_height, draw_candles
from doolhof.tui.pieces.face import Face
from doolhof.tui.pieces.pictures import draw_player


class PanelContent(NamedTuple):
    view: View
    mover: int  # whose colour the banner has
    title: str  # with {name} for the mover's name, which is shortened to fit
    prompt: str
    alarmed: bool = False  # whether the prompt is a refusal or a warning
    card: CardBox | None = None
    found: Treasure | None = None  # the treasure just found, shown in place of the spare
    candle: Candles | None = None  # the one that is going out, shown in place of the spare
    help_: WayForNext | Thanks | None = None
    buttons: tuple[PanelButton, ...] = ()  # as many as fit are shown
    main_button: PanelButton | None = None  # it takes the place of the first two, which are for a turn
    with_pictures: bool = False  # whether the buttons have pictures, for a child
    with_players: bool = True  # a puzzle or a lesson has no use for their names and their cards
    task: str = ""  # of a lesson or a puzzle
    warning: str = ""  # about saving
    warning_is_a_note: bool = False  # whether it is only a friendly remark
    progress: tuple[int, int] | None = None  # of a replay: its index and its last index
    rematch_score: Mapping[Colour, int] | None = None  # each player's wins at this table, from the second game on
    away: frozenset[int] = frozenset()  # the seats that the computer plays for someone who has left


def draw_portrait(canvas: Canvas, player: Player) -> None:
    canvas.fill(canvas.area, player.colour)
    draw_player(canvas, canvas.area, player)


def _tile_place(canvas: Canvas) -> Region:
    """The first row is for a label, and the last stays free, as under the card."""
    height = min(canvas.area.width // 2, max(3, canvas.area.height - 2))
    return Region(0, 1, 2 * height, height)


def _draw_tile(canvas: Canvas, face: Face, label: str) -> Region:
    place = _tile_place(canvas)
    canvas.write(0, 0, label, "dim")
    canvas.paste(place.x, place.y, pieces_for(canvas.look).tile(face, place.height))
    return place


def draw_spare(canvas: Canvas, face: Face, arrow: Square | None) -> None:
    """Once an arrow is chosen, its label says so, in the colour of that arrow."""
    canvas.clickable(place := _draw_tile(canvas, face, "" if arrow else _("Spare")), Command.TURN)
    if arrow is not None:
        canvas.fill(label := place._replace(y=0, height=1), "accent")
        canvas.centre(label, f"→ {arrow}", "on-accent", bold=True)


def draw_falling_tile(canvas: Canvas, face: Face | None) -> None:
    if face:
        _draw_tile(canvas, face, _("Falls out") if canvas.look.measure(_("Falls out")) <= canvas.area.width else "→")


def draw_found(canvas: Canvas, found: Treasure) -> None:
    label = f"✓ {_('found')}"
    canvas.write(0, 0, label if canvas.look.measure(label) < canvas.area.width else "✓", "green-text", bold=True)
    pieces_for(canvas.look).card(canvas, _tile_place(canvas), found, "found")


def draw_candle_going_out(canvas: Canvas, candle: Candles) -> None:
    place = _tile_place(canvas)._replace(height=canvas.area.height - 2)
    draw_candles(canvas, place._replace(height=candles_height(1, place, canvas.look)), candle)


def draw_progress(canvas: Canvas, index: int, end: int) -> None:
    last_x, end = canvas.area.width - 1, max(1, end)
    done = round(last_x * index / end)
    canvas.write(0, 0, "─" * canvas.area.width, "faint")
    canvas.write(0, 0, "━" * done + "•", "accent")
    for x in range(canvas.area.width):
        canvas.clickable(Region(x, 0, 1, 1), TimelineTarget(round(end * x / last_x)))
