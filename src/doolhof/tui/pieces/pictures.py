"""Pictures that several screens make of the pieces: a symbol in a line of text, a button, a face and a corridor."""

from collections.abc import Sequence

from textual.geometry import Region

from doolhof.engine.pieces import Colour, Player, Treasure
from doolhof.engine.tiles import Tile
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.canvas.look import Blend
from doolhof.tui.pieces import pieces_for
from doolhof.tui.pieces.face import Face, Wall

_TINTS = ("paint-c", "paint-p", "paint-v")
_SIGNS = (Treasure.CROWN, Treasure.BUTTERFLY, Treasure.MUSHROOM, Treasure.KEY, Treasure.DRAGON, Treasure.GEM)
_CORRIDOR = tuple(map(Tile.parse, ("ESW", "EW", "NEW", "EW")))


def draw_symbol(canvas: Canvas, x: int, y: int, piece: Treasure | Colour) -> int:
    """A treasure or a pawn in two cells. Returns the column after them."""
    place, pieces = Region(x, y, 2, 1), pieces_for(canvas.look)
    if isinstance(piece, Colour):
        pieces.picture(canvas, place, piece, f"{piece}-text")
    else:  # on the page itself, the bat could not be seen
        pieces.card(canvas, place, piece, "card")
    return place.right


def draw_option(canvas: Canvas, icon: str, label: str, has_focus: bool, *, chosen: bool | None = None) -> None:
    """An icon above its label. `chosen` is None for a button that does something, and is not one of several choices."""
    area = _draw_label(canvas, label, has_focus, chosen=bool(chosen))
    if chosen is None:
        bg, behind = ("accent", "paint-y") if has_focus else ("button", "paint-t")
        canvas.fill(area, bg)
        pieces_for(canvas.look).icon(canvas, area, icon, "on-accent" if has_focus else "text", behind)
    else:
        canvas.fill(area, "found" if chosen else "box")
        tint = "paint-t" if chosen else Blend("paint-t", "box", 0.7)
        pieces_for(canvas.look).icon(canvas, area, icon, "on-found" if chosen else "text", tint)


def draw_face(canvas: Canvas, player: Player, label: str, has_focus: bool, *, chosen: bool, twin: int = 0) -> None:
    """A pawn, or the computer's robot, above a name. A `twin` with the same pawn gets a sign and a tint."""
    area, pieces = _draw_label(canvas, label, has_focus, chosen=chosen), pieces_for(canvas.look)
    tint = _TINTS[(twin - 2) % len(_TINTS)] if twin > 1 and canvas.look.has_shades else ""
    canvas.fill(area, tint or (player.colour if chosen else "box"))
    if player.bot:
        draw_player(canvas, area, player)
    else:
        pieces.portrait(canvas, area, player.colour, tint or ("paint-t" if chosen else "box"))
    if player.little:
        pieces.picture(canvas, _corner(area, area.right), "teddy", f"on-{player.colour}" if chosen else "text")
    if twin:
        pieces.card(canvas, _corner(area, area.x), _SIGNS[(twin - 1) % len(_SIGNS)], "card")


def draw_table(players: Sequence[Player], label: str, canvas: Canvas, has_focus: bool) -> None:
    """Whose game it is: their faces, with their names, above a label."""
    area = _draw_label(canvas, label, has_focus, chosen=False)
    canvas.fill(area, "box")
    pitch = min(area.width // len(players), 2 * area.height + 2)
    for number, player in enumerate(players):
        x = centred(area, pitch * len(players), 1).x + number * pitch
        picture, name = area._replace(x=x, width=pitch).split_horizontal(-1)
        if player.bot:
            draw_player(canvas, picture, player)
        else:
            pieces_for(canvas.look).portrait(canvas, picture, player.colour, "box")
        if pitch > 4:
            canvas.centre(name, canvas.look.name(player, players, pitch - 1), f"{player.colour}-text", bold=True)


def draw_player(canvas: Canvas, area: Region, player: Player) -> None:
    """Their pawn; for a computer player, a robot on its colour."""
    pieces = pieces_for(canvas.look)
    if not player.bot:
        pieces.pawn(canvas, area, player.colour)
        return
    place = centred(area, min(area.width, max(4, 2 * area.height)), area.height)
    canvas.fill(place, player.colour)
    pieces.icon(canvas, place, "robot", f"on-{player.colour}", f"day-{player.colour}-floor")


def draw_corridor(canvas: Canvas, pieces: Sequence[Treasure | Colour | None]) -> None:
    """One tile for each, as high as the canvas and centred on it."""
    height = canvas.area.height
    x = centred(canvas.area, 2 * height * len(pieces), height).x
    for number, piece in enumerate(pieces):
        face = Face(_CORRIDOR[number % len(_CORRIDOR)], Wall.FIXED if number % 2 else Wall.LOOSE)
        face = face._replace(pawns=(piece,)) if isinstance(piece, Colour) else face._replace(treasure=piece)
        canvas.paste(x + 2 * height * number, 0, pieces_for(canvas.look).tile(face, height))


def _corner(area: Region, x: int) -> Region:
    """At the bottom of the area, on the side of `x`."""
    rows = 2 if area.height >= 6 else 1
    return Region(min(x, area.right - 2 * rows), area.bottom - rows, 2 * rows, rows)


def _draw_label(canvas: Canvas, label: str, has_focus: bool, *, chosen: bool) -> Region:
    """In the last row. Returns the area above it."""
    area, band = canvas.area.split_horizontal(-1)
    fg, bg = ("on-accent", "accent") if has_focus else ("on-found", "found") if chosen else ("text", "button")
    canvas.fill(band, bg)
    tick = "" if not chosen else "✓ " if canvas.look.measure(label) + 2 <= band.width else "✓"
    canvas.centre(band, tick + label, fg, bold=chosen or has_focus)
    return area
