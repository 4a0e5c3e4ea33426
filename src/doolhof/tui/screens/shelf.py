"""What the screens that offer puzzles share: the results so far, and setting a puzzle in the background."""

from collections.abc import Callable, Hashable

from doolhof.storage import results
from doolhof.storage.json_store import StoreError
from doolhof.text.language import _
from doolhof.training.puzzles.making import Puzzle
from doolhof.tui import routes
from doolhof.tui.kit.form import Form
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.canvas import Canvas, Rect


class Shelf(Form):
    def __init__(self, shell: Shell, focus: Hashable) -> None:
        super().__init__(shell, focus)
        self.results: list[results.Result] = []
        self._fault, self._stale, self._making = "", True, False
        self.tick()

    def tick(self) -> None:
        if self._stale:
            self._stale = False
            try:
                self.results, self._fault = results.load(), ""
            except StoreError as error:
                self._fault = str(error)

    def cover(self) -> None:
        self._stale = True

    def draw_status(self, canvas: Canvas, area: Rect, usual: str) -> None:
        if self._fault:
            canvas.paragraph(area, self._fault, "alert")
        else:
            canvas.centre(area, _("Setting a puzzle…") if self._making else usual, "accent")

    def open(self, make: Callable[[], Puzzle]) -> None:
        if not self._making:
            self._making = True
            self.shell.in_background(make, self._made)

    def _made(self, puzzle: Puzzle) -> None:
        self._making = False
        if self.shell.top is self:
            self.shell.go(routes.Solve(puzzle))
