"""One tile in cells, with whatever lies and stands in its room: as pixel art, emoji or letters."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from doolhof.engine.pieces import Colour, Treasure
from doolhof.tui.canvas.grid import Canvas, Sprite
from doolhof.tui.canvas.look import Look, Paint
from doolhof.tui.canvas.pixels import CLEAR, draw_pixels, rounded
from doolhof.tui.pieces import pixel_art, symbols
from doolhof.tui.pieces.face import Face, Goal
from doolhof.tui.pieces.walls import draw_floor_and_walls, role, room_of


class _Marks(NamedTuple):
    """The two characters that stand on either side of what is in the room."""

    pair: str
    fg: Paint
    bg: Paint = ""  # by default, what is there


@lru_cache(maxsize=1024)
def tile_in_cells(face: Face, height: int, look: Look) -> Sprite:
    canvas, room = Canvas(2 * height, height, look), room_of(height, look)
    draw_floor_and_walls(canvas, face, room)
    if size := pixel_art.size_on(height, look):
        _draw_pixel_art(canvas, face, room, size)
    else:
        _draw_symbols(canvas, face, room)
    return canvas.rows


def _draw_pixel_art(canvas: Canvas, face: Face, room: Region, size: int) -> None:
    corner, names = canvas.area.height - size // 2, _contents(face)
    top, bottom = (room.y + 1) // 2, room.bottom // 2 - 1  # the rows that lie wholly in the room
    if face.pawns:
        room = room.grow((1, 1, 1, 1)) if room.x > 1 else room  # the rim still shows each opening
        _draw_square_of_pawns(canvas, face.pawns, room)
        draw_pixels(canvas, corner, corner, rounded(size, "white"))
    elif face.treasure:
        draw_pixels(canvas, corner, corner, rounded(size, _behind_pixel_art(face.treasure, canvas.look)))
    if names:
        owner = face.home_owner.colour if face.home_owner else CLEAR
        draw_pixels(canvas, corner, corner - face.hopping, pixel_art.picture(names[0], size, owner))
    if marks := _marks(face, canvas.look):
        middle, is_at_the_edge = canvas.area.height // 2, bool(names or face.cursor)
        has_two_marks = face.pawns or not is_at_the_edge or (face.goal is Goal.NEXT and not face.cursor)
        rows = (middle,) if has_two_marks else (top, bottom)
        columns = (room.x, room.right - 1) if is_at_the_edge else (canvas.area.height - 1, canvas.area.height)
        for y in rows:
            for x, mark in zip(columns, marks.pair, strict=True):
                canvas.write(x, y, mark, marks.fg, marks.bg, bold=True)
    corners = ((room.right - 3, top), (room.x + 1, bottom), (room.right - 3, bottom), (room.x + 1, top))
    for (x, y), name in zip(corners, names[1:], strict=False):
        _draw_symbol(canvas, x, y, name, face)


def _behind_pixel_art(treasure: Treasure, look: Look) -> Paint:
    """Only a dark background is of use: the floor is light already."""
    paint = symbols.behind(treasure, "day-badge")
    return paint if look.palette()[paint] != look.palette()["day-badge"] else CLEAR


def _draw_symbols(canvas: Canvas, face: Face, room: Region) -> None:
    """In the four cells in the middle: one symbol between its marks, or two. A high room has a second row for more."""
    x, y = canvas.area.height - 2, (room.y + room.height // 2 - 1) // 2
    names, has_second_row = _contents(face), 2 * (y + 2) <= room.bottom
    if face.pawns:
        _draw_square_of_pawns(canvas, face.pawns, room)
    if len(names) > 1 and not has_second_row and not face.cursor:
        _draw_two(canvas, x, y, names, face)
        if face.mover and canvas.look.ascii:  # an arrow takes the place of the @
            canvas.write(x, y, ">", "on-white", bold=True)
        return
    if marks := _marks(face, canvas.look):
        for column, mark in zip((x, x + 3) if names or face.cursor else (x + 1, x + 2), marks.pair, strict=True):
            canvas.write(column, y, mark, marks.fg, marks.bg, bold=True)
    if names:
        _draw_symbol(canvas, x + 1, y, names[0], face)
    if has_second_row:
        _draw_two(canvas, x + (len(names) == 2), y + 1, names[1:], face)


def _draw_two(canvas: Canvas, x: int, y: int, names: Sequence[str], face: Face) -> None:
    """If that would leave out a pawn, a number says how many more there are. A wanted treasure always shows."""
    for column, name in zip((x, x + 2), names, strict=False):
        _draw_symbol(canvas, column, y, name, face)
    if any(isinstance(name, Colour) for name in names[2:]) and isinstance(names[1], Colour):
        more = sum(isinstance(name, Colour) for name in names[1:])
        canvas.write(x + 2, y, f"+{more}", f"on-{names[1]}", names[1], bold=True)


def _contents(face: Face) -> list[str]:
    """The names of the pictures in the room, the one that matters most first."""
    is_home = face.home_owner and (face.goal or not face.pawns)
    lying: list[str] = [face.treasure] if face.treasure else ["home"] if is_home else []
    return [*face.pawns[:1], *lying, *face.pawns[1:]] if face.goal else [*face.pawns, *lying]


def _draw_square_of_pawns(canvas: Canvas, pawns: Sequence[Colour], room: Region) -> None:
    """Pawns that share a tile each get a stripe of it."""
    paints = [f"day-{colour}-stage" if canvas.look.has_shades else colour for colour in pawns]
    draw_pixels(
        canvas, room.x, room.y, [[paints[x * len(paints) // room.width] for x in range(room.width)]] * room.height
    )


def _draw_symbol(canvas: Canvas, x: int, y: int, name: str, face: Face) -> None:
    look, is_mover = canvas.look, face.mover and name is face.pawns[0]
    if isinstance(name, Colour) and look.has_shades and not is_mover:  # the yellow chick would be lost on full yellow
        fg, bg = "on-white", f"day-{name}-floor"
    elif isinstance(name, Colour):
        bg = "white" if is_mover and not face.hopping else name
        fg = f"on-{bg}"
    elif face.goal and (face.pawns or not look.has_shades):
        fg, bg = "on-card", role("near" if face.goal is Goal.NEAR else "goal", look)
    elif look.has_shades:
        fg, bg = "on-white", symbols.behind(name, "day-badge")
    else:
        fg, bg = ("night-dot", "night-lit") if face.lit else ("night-on-floor", "night-floor")
    canvas.write(x, y, symbols.of(look, name), fg, bg, bold=True)


def _marks(face: Face, look: Look) -> _Marks | None:
    """They also say what the floor's colour says, for eyes and terminals that do not tell colours apart."""
    on_pawn = f"on-{face.pawns[0]}" if face.pawns else ""
    if face.cursor and not face.lit:
        return _Marks("✕✕", "on-red", "red")
    if face.cursor:
        return _Marks("[]", "white", "black") if look.has_shades else _Marks("[]", "on-white", "white")
    if face.mover:
        return _Marks("►◄", on_pawn)
    if face.goal is Goal.NEXT and face.owner and not face.pawns:
        return _Marks("★★", _on_floor(face, face.owner.colour, look))
    if face.goal:
        return _Marks("★★", role("star", look), role("near" if face.goal is Goal.NEAR else "goal", look))
    if face.pointed_at:  # in the colours of the hand, which stays in the margin
        return _Marks("!!", "on-card", "card")
    if face.home_owner and not face.pawns:
        colour, initial = face.home_owner.colour, look.spell(face.home_owner.name).strip()[:1].upper()
        fg = _on_floor(face, colour, look)
        return _Marks((initial if look.measure(initial) == len(initial) == 1 else " ") + " ·"[face.lit], fg)
    return _Marks("··", on_pawn or role("dot", look)) if face.lit else None


def _on_floor(face: Face, owner: Colour, look: Look) -> Paint:
    if look.has_shades:
        return f"day-{owner}-home"
    return "night-dot" if face.lit else "night-on-floor"
