"""Choosing a puzzle: today's, or a fresh one."""

import secrets
from datetime import date
from functools import partial

from doolhof.engine import Colour, Treasure
from doolhof.storage import results
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.training.puzzles import making, path
from doolhof.tui import routes
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.form import Press
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.corridor import draw_parade
from doolhof.tui.screens.page import draw_page
from doolhof.tui.screens.shelf import Shelf

_MASCOTS = (Treasure.SNAIL, Treasure.OWL, Treasure.DRAGON)  # of the levels


class PuzzlesScreen(Shelf):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, ("today", making.USUAL_LEVEL))

    def draw_form(self, canvas: Canvas) -> None:
        tile = 8 if canvas.area.height >= 40 else 6 if canvas.area.height >= 30 else 3
        x, y, width, _height = draw_page(canvas, _("Puzzles"), 68, 21 + tile)
        today = date.today()
        canvas.centre(Rect(x, y, width), _("One pawn, one treasure. Par is the fewest turns to reach it."), "dim")
        canvas.centre(Rect(x, y + 2, width), _("Today's, the same for everyone"), bold=True)
        y += 3 + tile
        canvas.centre(Rect(x, y + 5, width), _("Or a fresh one"), bold=True)
        for column, ((level, par), mascot) in enumerate(zip(making.PARS.items(), _MASCOTS, strict=True)):
            place, label = Rect(x + 23 * column, y, 22, 3), f"{_(level)}, {_('par {par}', par=par)}"
            above = place._replace(y=y - tile, height=tile)
            canvas.fill(above, "box")
            draw_parade(canvas, above, [mascot] if tile > 3 else [Colour.RED, None, mascot])
            canvas.clickable(above, Press(("today", level)))
            self.button(canvas, place, ("today", level), label, partial(self.open, partial(_todays, level)))
            stars = [result.stars for result in self.results if (result.day, result.level) == (today, level)]
            earned = f"✓ {words.stars(max(stars))}" if stars else words.stars(0)
            canvas.centre(Rect(place.x, place.bottom, 22), earned, "accent" if stars else "dim")
            fresh = partial(self.open, partial(_fresh, level))
            self.button(canvas, place._replace(y=y + 6, height=1), ("fresh", level), label, fresh)
        solved = len({(result.level, result.seed) for result in self.results if result.stars})
        tally = f"{_('Solved: {count}', count=solved)}  ·  {words.streak(results.streak(self.results, today))}"
        walked = f"{_('The path')}  {len(path.stars(self.results))}/{len(path.NUMBERS)}"
        self.button(canvas, Rect(x, y + 8, 33, 3), "path", walked, partial(self.shell.go, routes.Path()))
        self.button(
            canvas, Rect(x + 35, y + 8, 33, 3), "calendar", _("Calendar"), partial(self.shell.go, routes.Calendar())
        )
        self.draw_status(canvas, Rect(x, y + 12, width, 2), tally)
        draw_footer(canvas, [*self.offers(), KeyHint(Command.CANCEL)])


def _todays(level: str) -> making.Puzzle:
    return making.daily(date.today(), level)  # asked for now: the menu may have stood open past midnight


def _fresh(level: str) -> making.Puzzle:
    return making.make(level, secrets.randbelow(1_000_000))
