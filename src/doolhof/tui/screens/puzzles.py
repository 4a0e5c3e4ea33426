"""Choosing a puzzle: today's, or a fresh one."""

import secrets
from collections.abc import Callable
from datetime import date
from functools import partial

from doolhof.engine import Colour, Treasure
from doolhof.play.puzzles import making
from doolhof.storage import results
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui import routes
from doolhof.tui.drawing.parade import draw_parade
from doolhof.tui.kit.canvas import Canvas, Rect
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.form import Form, Press
from doolhof.tui.kit.offers import Offer
from doolhof.tui.kit.shell import Shell
from doolhof.tui.screens.page import draw_page

_MASCOTS = (Treasure.SNAIL, Treasure.OWL, Treasure.DRAGON)  # of the levels


class PuzzlesScreen(Form):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, ("today", making.USUAL_LEVEL))
        self._results: list[results.Result] = []
        self._fault = ""
        self._stale = True
        self._making = False

    def tick(self) -> None:
        if self._stale:
            self._stale = False
            try:
                self._results = results.load()
            except results.ResultsError as error:
                self._fault = str(error)

    def draw_form(self, canvas: Canvas) -> None:
        tile = 8 if canvas.area.height >= 40 else 6 if canvas.area.height >= 29 else 3
        x, y, width, _height = draw_page(canvas, _("Puzzles"), 68, 19 + tile)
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
            self.button(
                canvas, place, ("today", level), label, partial(self._make, partial(making.daily, today, level))
            )
            stars = [result.stars for result in self._results if (result.day, result.level) == (today, level)]
            earned = f"✓ {words.stars(max(stars))}" if stars else words.stars(0)
            canvas.centre(Rect(place.x, place.bottom, 22), earned, "accent" if stars else "dim")
            fresh = partial(self._make, partial(_fresh, level))
            self.button(canvas, place._replace(y=y + 6, height=1), ("fresh", level), label, fresh)
        solved = len({(result.level, result.seed) for result in self._results if result.stars})
        tally = f"{_('Solved: {count}', count=solved)}  ·  {words.streak(results.streak(self._results, today))}"
        canvas.centre(Rect(x, y + 8, width), _("Setting a puzzle…") if self._making else tally, "accent")
        canvas.paragraph(Rect(x, y + 10, width, 3), self._fault, "alert")
        draw_footer(canvas, [*self.offers(), Offer(Command.CANCEL)])

    def _make(self, make: Callable[[], making.Puzzle]) -> None:
        if not self._making:
            self._making = True
            self.shell.in_background(make, self._open)

    def _open(self, puzzle: making.Puzzle) -> None:
        self._making, self._stale = False, True
        if self.shell.top is self:
            self.shell.go(routes.Solve(puzzle))


def _fresh(level: str) -> making.Puzzle:
    return making.make(level, secrets.randbelow(1_000_000))
