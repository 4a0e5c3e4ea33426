"""The person to whom a puzzle's stars, streak and shown solution belong."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from doolhof.people.household import Household
from doolhof.storage.results import Result
from doolhof.text import words
from doolhof.text.language import _


class Owner(NamedTuple):
    household: Household
    name: str = ""  # empty for the household as a whole

    def is_named(self, name: str) -> bool:
        """Whether a result under that name is this person's. It may be a former name."""
        return self._key(name) == self._key(self.name)

    def own(self, results: Sequence[Result]) -> list[Result]:
        return [result for result in results if self.is_named(result.person)]

    def others_stars(self, results: Sequence[Result], day: date, level: str) -> list[tuple[str, int]]:
        """The name and the best result of everyone else who has solved that day's puzzle, the best first."""
        best: dict[str, tuple[str, int]] = {}
        for result in sorted(results, key=lambda result: -result.stars):
            if (result.day, result.level) == (day, level) and not self.is_named(result.person):
                name = words.printable(self.household.current_name(result.person)) or household_name()
                best.setdefault(self._key(result.person), (name, result.stars))
        return list(best.values())

    def _key(self, name: str) -> str:
        return words.name_key(self.household.current_name(name))


def household_name() -> str:
    return _("The family")
