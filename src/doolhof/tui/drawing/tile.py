"""One tile, with whatever lies and stands on it, at any size."""

from enum import Enum, auto
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from doolhof.engine.pieces import Colour
from doolhof.engine.tiles import EAST, NORTH, SOUTH, WEST, Tile
from doolhof.tui.drawing import signs
from doolhof.tui.kit.canvas import Canvas, Cell, Rect, Sprite
from doolhof.tui.kit.look import Look

MIDDLE = 16  # with the four sides, the parts of a tile that a path can cover
_BRICKS = "┬─┴─"


class Goal(Enum):
    WANTED = auto()
    NEAR = auto()  # wanted, and within reach


class Face(NamedTuple):
    """All that decides how a tile looks."""

    tile: Tile
    wall: str = "wall"
    picture: str = ""  # a treasure or a home
    owner: str = ""  # a home's label
    lit: bool = False
    path: int = 0
    goal: Goal | None = None
    pawns: tuple[Colour, ...] = ()
    mover: Colour | None = None
    cursor: bool = False


@lru_cache(maxsize=1024)
def sprite(face: Face, height: int, look: Look) -> Sprite:
    return _Painter(face, height, look).paint()


class _Painter:
    """Paints in square pixels, two to a cell, and then writes the pictures on top."""

    def __init__(self, face: Face, height: int, look: Look) -> None:
        self.face, self.look, self.height, self.size = face, look, height, 2 * height
        thick = round(self.size * 0.31)
        self.thick = thick if look.smooth else thick - thick % 2  # half cells need block characters
        self.canvas = Canvas(self.size, height, look)
        self.wall = self._wall()
        self.pixels = [[self._ground(x, y) for x in range(self.size)] for y in range(self.size)]
        self.middle = height - 1, (height - 1) // 2
        self.corners = [(x, y) for y in (0, height - 1) for x in (0, self.size - 2)]

    def paint(self) -> Sprite:
        face, canvas = self.face, self.canvas
        if face.goal and face.picture:
            self._plate(self._inner(), "card")
            if self.look.smooth and self.height > 3 and not face.mover:
                self._plate(self._inner().grown(1, 1), "card", only=self.wall)
        spots = self._stand_pawns()
        canvas.rows = [[self._cell(x, y) for x in range(self.size)] for y in range(self.height)]
        self._dot_the_floor()
        self._mark_the_corners()
        if face.owner and (face.mover or not face.pawns):
            self._label_home()
        if face.picture:
            canvas.write(*self.middle, face.picture, "on-card" if face.goal else self._ink_at(*self.middle), bold=True)
        for colour, (x, y), paper in spots:
            canvas.write(x, y, signs.pawn(self.look, colour), f"on-{paper}", paper, bold=True)
        return canvas.rows

    def _wall(self) -> str:
        face = self.face
        if face.mover:
            return face.mover
        if face.cursor and face.lit:
            return "cursor"
        return "near" if face.goal is Goal.NEAR else face.wall

    def _inner(self) -> Rect:
        return Rect(0, 0, self.size, self.size).grown(-self.thick, -self.thick)

    def _ground(self, x: int, y: int) -> str:
        low, high = self.thick, self.size - self.thick
        part = (NORTH if y < low else SOUTH if y >= high else 0) | (WEST if x < low else EAST if x >= high else 0)
        if part.bit_count() == 2 or part & ~self.face.tile:
            return self.wall
        if self.face.path & (part or MIDDLE):
            return "path"
        return "lit" if self.face.lit else "floor"

    def _plate(self, area: Rect, paper: str, only: str = "") -> None:
        for y, x in product(range(area.y, area.bottom), range(area.x, area.right)):
            if only in ("", self.pixels[y][x]):
                self.pixels[y][x] = paper

    def _stand_pawns(self) -> list[tuple[Colour, tuple[int, int], str]]:
        """A pawn stands in the middle if that is free, and otherwise on a corner, where it hides nothing."""
        face, thick = self.face, self.thick
        papers = [signs.behind_pawn(self.look, colour, moving=colour == face.mover) for colour in face.pawns]
        if face.pawns and self.look.smooth and not face.mover and not face.cursor:  # a ring shows whose tile it is
            self._plate(self._inner().grown(1, 1), face.pawns[0], only=self.wall)
        if len(face.pawns) == 1 and (not face.picture or face.owner):
            self._plate(self._inner(), papers[0])
            return [(face.pawns[0], self.middle, papers[0])]
        spots = []
        for colour, paper, (x, y) in zip(face.pawns, papers, self.corners, strict=False):
            corner = Rect(self.size - thick if x else 0, self.size - thick if y else 0, thick, thick)
            self._plate(corner, paper if colour == face.mover else colour)
            inset = (thick - 2) // 2
            spots.append((colour, (x - inset if x else inset, y - inset // 2 if y else inset // 2), paper))
        return spots

    def _cell(self, x: int, y: int) -> Cell:
        upper, lower = self.pixels[2 * y][x], self.pixels[2 * y + 1][x]
        if upper != lower:
            return "▀", upper, lower, False
        if upper != self.wall:
            return " ", "text", upper, False
        return self._texture(x + 2 * y), self._grain(), upper, False

    def _texture(self, x: int) -> str:
        if self.look.smooth:
            return _BRICKS[x % 4] if self.height > 3 and self.wall in ("wall", "wall-odd", "line") else " "
        solid = self.wall == "fixed" or self.wall.endswith("-home")
        if self.face.mover or self.wall in ("cursor", "near"):
            return ":" if self.look.ascii else " "
        if self.look.ascii:
            return "=" if self.wall == "line" else "%" if solid else "#"
        if self.look.depth == "16":
            return {"line": "░", "fixed": "▒"}.get(self.wall, " ")
        return "▓" if self.wall == "line" else "▒" if solid else "░"

    def _grain(self) -> str:
        if self.wall == "fixed":
            return "fixed-grain"
        return "wall-grain" if self.wall.startswith(("wall", "line")) else "on-cursor"

    def _ink_at(self, x: int, y: int) -> str:
        paper = self.canvas.rows[y][x][2]
        return f"on-{paper}" if paper in ("floor", "lit", "path") else "on-floor"

    def _dot_the_floor(self) -> None:
        """Dots say what the lit floor says, for eyes and terminals that do not tell the colours apart."""
        x, y = self.middle
        spots = ((x, y), (x, 0), (x, self.height - 1), (0, y), (self.size - 2, y))
        for x, y in spots:
            text, _ink, paper, _bold = self.canvas.rows[y][x]
            if text == " " and paper in ("lit", "path"):
                self.canvas.write(x, y, "••" if paper == "path" else "··", f"on-{paper}")

    def _mark_the_corners(self) -> None:
        face = self.face
        free = [(n, spot) for n, spot in enumerate(self.corners) if self.pixels[2 * spot[1]][spot[0]] == self.wall]
        for corner, (x, y) in free:
            if face.cursor:
                bracket = ("┏━", "━┓", "┗━", "━┛")[corner] if face.lit else ("✕ ", " ✕")[corner % 2]
                ink = f"on-{self.wall}" if face.lit else "on-card"
                self.canvas.write(x, y, bracket, ink, "" if face.lit else "red", bold=True)
            elif face.goal:
                ink = "on-card" if self.wall in ("near", *Colour) or not self.look.smooth else "near"
                self.canvas.write(max(x, 1), y, "★", ink, "" if self.look.smooth else "card", bold=True)
            elif self.wall == "fixed" and self.look.smooth:
                inset = 1 if self.height > 3 else 0
                self.canvas.write(inset if x == 0 else x + 1 - inset, y, "•", "fixed-grain")

    def _label_home(self) -> None:
        """Whose home this is, on its outer wall, and clear of any pawns on the corners."""
        face = self.face
        margin = 2 if len(face.pawns) > 1 else 0
        place = Rect(margin, 0 if face.tile & SOUTH else self.height - 1, self.size - 2 * margin)
        name = self.canvas.shorten(face.owner, place.width) if place.width > 2 else ""
        ink = f"on-{self.wall}" if self.wall in (*Colour, "cursor") else "on-card"
        if face.cursor or face.goal:  # or half of their marks would stick out beside the name
            self.canvas.fill(place, self.wall)
        self.canvas.centre(place, name, ink, bold=True)
