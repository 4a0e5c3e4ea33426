"""Choosing a puzzle: today's, or a fresh one."""

import secrets
from collections.abc import Callable
from datetime import date
from functools import partial

from doolhof.play.puzzles import making
from doolhof.storage import results
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui import routes
from doolhof.tui.kit.canvas import Canvas, Rect
from doolhof.tui.kit.controls import draw_footer, draw_heading
from doolhof.tui.kit.form import Form
from doolhof.tui.kit.offers import Offer
from doolhof.tui.kit.shell import Shell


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
        x, y, width, _height = draw_heading(canvas, _("Puzzles"), 68, 23)
        today = date.today()
        canvas.centre(Rect(x, y, width), _("One pawn, one treasure. Par is the fewest turns to reach it."), "dim")
        canvas.write(x, y + 2, _("Today's, the same for everyone"), bold=True)
        canvas.write(x, y + 9, _("Or a fresh one"), bold=True)
        for column, (level, par) in enumerate(making.PARS.items()):
            place, label = Rect(x + 23 * column, y + 3, 22, 3), f"{_(level)}, {_('par {par}', par=par)}"
            self.button(
                canvas, place, ("today", level), label, partial(self._make, partial(making.daily, today, level))
            )
            stars = [result.stars for result in self._results if (result.day, result.level) == (today, level)]
            canvas.centre(Rect(place.x, place.bottom, 22), f"✓ {words.stars(max(stars))}" if stars else "", "accent")
            fresh = partial(self._make, partial(_fresh, level))
            self.button(canvas, place._replace(y=y + 10, height=1), ("fresh", level), label, fresh)
        solved = len({(result.level, result.seed) for result in self._results if result.stars})
        tally = f"{_('Solved: {count}', count=solved)}  ·  {words.streak(results.streak(self._results, today))}"
        canvas.centre(Rect(x, y + 13, width), _("Setting a puzzle…") if self._making else tally, "accent")
        canvas.paragraph(Rect(x, y + 15, width, 3), self._fault, "alert")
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
