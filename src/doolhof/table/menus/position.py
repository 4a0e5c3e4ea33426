"""Where one screen is in the menus."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from doolhof.table.host import Host
from doolhof.table.menus.values import Menu
from doolhof.table.screens import Screen
from doolhof.table.table import Table

if TYPE_CHECKING:
    from doolhof.training.puzzles.making import Puzzle


class MenuPage(ABC):
    """It reads the files that it needs when it is made, so that `menu` is quick."""

    def __init__(self, position: MenuPosition) -> None:
        self.position, self.table, self.screen = position, position.table, position.screen

    @abstractmethod
    def menu(self) -> Menu: ...

    @property
    def host(self) -> Host:
        assert self.table.host is not None
        return self.table.host


class MenuPosition:
    def __init__(self, table: Table, screen: Screen) -> None:
        self.table, self.screen = table, screen
        self.pages: list[MenuPage] = []  # the one that is shown comes last
        self.is_making_a_puzzle = False

    def open(self, make: Callable[[MenuPosition], MenuPage]) -> None:
        self.pages.append(make(self))

    def opens(self, make: Callable[[MenuPosition], MenuPage]) -> Callable[[], None]:
        return partial(self.open, make)

    def begin(self, start: Callable[[], object]) -> None:
        """Whatever a screen starts is played on that screen."""
        if self.table.screens.main is not self.screen:
            self.table.seating.make_main(self.screen)
        start()

    def begin_puzzle(self, make: Callable[[], Puzzle], name: str) -> None:
        """Making one can take seconds. It is dropped if the screen or the table has gone on meanwhile."""
        table, before = self.table, (self.table.playing, list(self.pages))

        def made(puzzle: Puzzle) -> None:
            self.is_making_a_puzzle = False
            if (table.playing, self.pages) == before and self.screen.goodbye is None:
                self.begin(partial(table.exercises.start_puzzle, puzzle, name))
            table.tell_news()

        if not self.is_making_a_puzzle:
            self.is_making_a_puzzle = True
            table.host.in_background(make, made) if table.host else made(make())
