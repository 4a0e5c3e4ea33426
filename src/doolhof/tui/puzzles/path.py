"""The path of puzzles, drawn as a corridor that winds down the screen."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.widgets import Button

from doolhof.engine import Colour, Tile, Treasure
from doolhof.engine.tiles import EAST, NORTH, SOUTH, WEST
from doolhof.text import words
from doolhof.text.language import _
from doolhof.training.puzzles import making, path
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.pieces import pieces_for
from doolhof.tui.pieces.face import Face, Wall
from doolhof.tui.puzzles.base import PuzzleMenu
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import PictureButton, value_of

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


class PathScreen(PuzzleMenu):
    def __init__(self, person: str = "") -> None:
        super().__init__(person)
        solved = path.stars(self.results)
        self.first_focus = f"#puzzle-{next((each for each in path.NUMBERS if each not in solved), path.NUMBERS[-1])}"

    def heading(self) -> str:
        return _("The path")

    def compose_page(self) -> ComposeResult:
        stars = path.stars(self.results)
        rows = [path.NUMBERS[start : start + _EACH] for start in range(0, len(path.NUMBERS), _EACH)]
        with Box(classes="buttons"), Box(id="path"):
            for number in (number for index, row in enumerate(rows) for number in (row[::-1] if index % 2 else row)):
                draw = partial(_draw_puzzle, number, stars.get(number), self.pawn)
                yield PictureButton(draw, number, id=f"puzzle-{number}")
        yield Text(id="about", classes="subheading")
        yield self.status_line()

    def summary(self) -> str:
        return f"★ {sum(path.stars(self.results).values())} / {3 * len(path.NUMBERS)}"

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.open_puzzle(partial(path.puzzle, value_of(event)))

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        number = int(str(event.widget.id).removeprefix("puzzle-"))
        chapter = path.chapter_of(number)
        idea = _(chapter.idea)
        about = f"{number}. {idea[0].upper()}{idea[1:]}, {_('par {par}', par=making.PARS[chapter.level])}"
        for text in self.query("#about").results(Text):
            text.show(about)

    def on_enter(self, event: events.Enter) -> None:
        if isinstance(event.node, PictureButton):
            self.set_focus(event.node)


def _draw_puzzle(number: int, stars: int | None, pawn: Colour, canvas: Canvas, has_focus: bool) -> None:
    face = _face(number, solved=stars is not None, pawn=pawn if has_focus else None)
    canvas.paste(0, 0, pieces_for(canvas.look).tile(face, canvas.area.height))
    if stars is None:
        canvas.centre(canvas.area, f" {number} ", "text", "page", bold=True)
    else:
        canvas.centre(canvas.area, f" {words.stars(stars)} ", "on-accent", "accent", bold=True)


def _shape(number: int) -> Tile:
    row, place = divmod(number - 1, _EACH)
    behind, ahead = (EAST, WEST) if row % 2 else (WEST, EAST)
    turning = place == _EACH - 1 and number != path.NUMBERS[-1]
    return Tile((NORTH if place == 0 and row else behind) | (SOUTH if turning else ahead))


def _face(number: int, *, solved: bool, pawn: Colour | None) -> Face:
    """Chapters alternate in their walls, and each ends on a treasure."""
    chapter = path.CHAPTERS.index(path.chapter_of(number))
    last = number == path.NUMBERS[-1] or path.chapter_of(number + 1) is not path.chapter_of(number)
    wall, prize = Wall.FIXED if chapter % 2 else Wall.LOOSE, _PRIZES[chapter] if last else None
    return Face(_shape(number), wall, prize, lit=solved, pawns=(pawn,) if pawn else (), mover=bool(pawn))
