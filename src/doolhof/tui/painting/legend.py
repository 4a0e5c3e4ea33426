"""Help's second page: each treasure with its name, and what the marks on the board mean."""

from doolhof.engine.board import Board
from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.tiles import EAST, WEST, Tile
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.painting import drawings, pixel_art
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.face import MIDDLE, Face, Goal, Wall
from doolhof.tui.painting.image import draw_image
from doolhof.tui.painting.lists import draw_treasure_names, treasure_names_height
from doolhof.tui.painting.look import Look
from doolhof.tui.painting.pieces import piece_sprite
from doolhof.tui.painting.tile import tile_sprite

_EACH, _PITCH = 8, 14  # pictures in a row, and columns for each


def draw_legend(canvas: Canvas) -> None:
    page, look = canvas.area, canvas.look
    size = _picture_size(page, look)
    tile = 3 if not size else 4 if size < pixel_art.SMALL else 6
    rows = 3 * (size // 2 + 2) if size else treasure_names_height(look, 68, Board.CLASSIC) + 1
    if size:
        for number, treasure in enumerate(Treasure):
            x, y = page.x + number % _EACH * _PITCH, page.y + number // _EACH * (size // 2 + 2)
            canvas.fill(card := Rect(x, y, _PITCH - 1, size // 2 + 1), "card-face")
            if look.images:
                draw_image(canvas, card._replace(height=size // 2), drawings.piece(treasure, 88))
            else:
                canvas.paste(card.centred(size, 1).x, y, piece_sprite(treasure, size, "card-face"))
            canvas.fill(name := Rect(x, card.bottom - 1, card.width), "card")
            canvas.centre(name, words.treasure(treasure), "on-card", bold=True)
    else:
        draw_treasure_names(canvas, page.centred(68, page.height), Board.CLASSIC)
    marks = _marks()
    for number, (face, meaning) in enumerate(marks):
        column = Rect(page.x + number * (page.width // len(marks)), page.y + rows + 1, page.width // len(marks))
        canvas.paste(column.centred(2 * tile, 1).x, column.y, tile_sprite(face, tile, canvas.look))
        for y, line in enumerate(canvas.wrap(meaning, column.width - 2), column.y + tile + 1):
            canvas.centre(column._replace(y=y), line)


def _picture_size(page: Rect, look: Look) -> int:
    """In pixels of half a cell. If it is 0, the treasures are a list of symbols."""
    if not look.half_blocks or page.width < _EACH * _PITCH:
        return 0
    if page.height >= 30:
        return pixel_art.LARGE if page.height >= 36 else pixel_art.SMALL
    return 6 if look.images and page.height >= 23 else 0


def _marks() -> list[tuple[Face, str]]:
    plain = Face(Tile.parse("EW"))
    return [
        (plain._replace(pawns=(Colour.RED,), mover=True), _("the one to play")),
        (plain, _("a tile that slides")),
        (plain._replace(wall=Wall.FIXED), _("a fixed tile")),
        (plain._replace(lit=True), _("within reach")),
        (plain._replace(treasure=Treasure.KEY, goal=Goal.WANTED), _("to be found")),
        (plain._replace(path=EAST | MIDDLE | WEST, walker=Colour.BLUE), _("the last walk")),
    ]
