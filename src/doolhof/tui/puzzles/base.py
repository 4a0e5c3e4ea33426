"""What the screens that offer puzzles share: the results so far, and making a puzzle in the background."""

import asyncio
from collections.abc import Callable

from textual import events, on, work

from doolhof.engine.pieces import Colour
from doolhof.household.household import Household
from doolhof.storage import results
from doolhof.storage.stickers import Sticker
from doolhof.text.language import _
from doolhof.training.puzzles.making import Puzzle
from doolhof.training.puzzles.owner import Owner
from doolhof.tui.widgets.base import Text
from doolhof.tui.widgets.menu import MenuScreen


class PuzzleMenu(MenuScreen):
    """A subclass gives `summary`, and puts `status_line()` on its page."""

    def __init__(self, person: str = "") -> None:
        super().__init__()
        self.household = Household(self.app.settings.names)
        self.owner = Owner.named(person, self.household)

    @property
    def results(self) -> list[results.Result]:
        return self.owner.own(self.household.puzzle_results)

    @property
    def pawn(self) -> Colour:
        person = self.household.person(self.owner.id)
        return person.colour if person else Colour.RED

    @property
    def _error(self) -> str:
        return _stored(self.household)[-1]

    def summary(self) -> str:
        raise NotImplementedError

    def status_line(self) -> Text:
        return Text(self._error or self.summary(), id="status", classes="alert" if self._error else "accent")

    @on(events.ScreenResume)
    async def _reload_results(self) -> None:
        if self.is_active and _stored(household := Household(self.app.settings.names)) != _stored(self.household):
            self.household = household
            await self.rebuild()

    @work(exclusive=True)
    async def open_puzzle(self, make: Callable[[], Puzzle]) -> None:
        self.query_one("#status", Text).show(_("Making a puzzle…"))
        puzzle = await asyncio.to_thread(make)
        self.query_one("#status", Text).show(self._error or self.summary())
        if self.is_active:
            self.app.table.exercises.start_puzzle(puzzle, self.owner.name)


def _stored(household: Household) -> tuple[list[results.Result], list[Sticker], str]:
    """The results and the stickers, and why either cannot be read."""
    solved = household.puzzle_results, household.stickers
    return *solved, household.errors.get("puzzles") or household.errors.get("stickers", "")
