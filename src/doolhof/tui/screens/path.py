"""The path of puzzles, as a corridor that winds down the screen."""

from functools import partial

from doolhof.engine import Colour, Tile, Treasure
from doolhof.engine.tiles import EAST, NORTH, SOUTH, WEST
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.training.puzzles import making, path
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.form import Press
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.face import Face, Wall
from doolhof.tui.painting.tile import sprite
from doolhof.tui.screens.page import draw_page
from doolhof.tui.screens.shelf import Shelf

_EACH = 10  # puzzles in a row
_PRIZES = (
    Treasure.KEY,
    Treasure.BOOK,
    Treasure.LANTERN,
    Treasure.RING,
    Treasure.GEM,
    Treasure.ORB,
    Treasure.CUP,
    Treasure.CROWN,
)


class PathScreen(Shelf):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, None)
        solved = path.stars(self.results)
        self.focus = next((number for number in path.NUMBERS if number not in solved), path.NUMBERS[-1])

    def draw_form(self, canvas: Canvas) -> None:
        rows, stars = len(path.NUMBERS) // _EACH, path.stars(self.results)
        tile = max(3, min(8, (canvas.area.width - 2) // (2 * _EACH), (canvas.area.height - 9) // rows))
        page = draw_page(canvas, _("The path"), max(70, 2 * tile * _EACH), rows * tile + 8)
        for number in path.NUMBERS:
            row, column = divmod(number - 1, _EACH)
            column = _EACH - 1 - column if row % 2 else column
            place = Rect(page.centred(2 * tile * _EACH, 1).x + 2 * tile * column, page.y + tile * row, 2 * tile, tile)
            here = self.place(canvas, place, number, partial(self.open, partial(path.puzzle, number)))
            canvas.paste(place.x, place.y, sprite(_face(number, solved=number in stars, here=here), tile, canvas.look))
            label = f" {words.stars(stars[number]) if number in stars else number} "
            canvas.centre(
                place,
                label,
                *(("on-accent", "accent") if number in stars else ("text", "page")),
                bold=True,
            )
        assert isinstance(self.focus, int)
        chapter, y = path.chapter_of(self.focus), page.y + rows * tile + 1
        about = f"{self.focus}. {_(chapter.idea).capitalize()}, {_('par {par}', par=making.PARS[chapter.level])}"
        canvas.centre(Rect(page.x, y, page.width), about, bold=True)
        self.draw_status(
            canvas, Rect(page.x, y + 1, page.width, 2), f"★ {sum(stars.values())} / {3 * len(path.NUMBERS)}"
        )
        draw_footer(canvas, [*self.offers(), KeyHint(Command.CANCEL)])

    def hover(self, target: object) -> None:
        if isinstance(target, Press):
            self.focus = target.name


def _shape(number: int) -> Tile:
    row, step = divmod(number - 1, _EACH)
    behind, ahead = (EAST, WEST) if row % 2 else (WEST, EAST)
    turning = step == _EACH - 1 and number != path.NUMBERS[-1]
    return Tile((NORTH if step == 0 and row else behind) | (SOUTH if turning else ahead))


def _face(number: int, *, solved: bool, here: bool) -> Face:
    """Chapters alternate in their walls, and each ends on a treasure."""
    chapter = path.CHAPTERS.index(path.chapter_of(number))
    last = number == path.NUMBERS[-1] or path.chapter_of(number + 1) is not path.chapter_of(number)
    wall, prize = Wall.FIXED if chapter % 2 else Wall.LOOSE, _PRIZES[chapter] if last else None
    return Face(_shape(number), wall, prize, lit=solved, pawns=(Colour.RED,) if here else (), mover=here)
