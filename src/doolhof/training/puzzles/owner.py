"""The person to whom a puzzle's stars, streak and shown solution belong."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from doolhof.household.household import Household
from doolhof.storage.results import Result
from doolhof.text import words
from doolhof.text.language import _


class Owner(NamedTuple):
    """For the household as a whole, both are empty."""

    name: str
    id: str

    @staticmethod
    def named(name: str, household: Household) -> "Owner":
        person = household.saved_person(person_id := household.id_for(name))
        return Owner(person.name if person else name, person_id)

    def own(self, results: Sequence[Result]) -> list[Result]:
        return [result for result in results if result.person_id == self.id]

    def others_stars(self, results: Sequence[Result], day: date, level: str) -> list[tuple[str, int]]:
        """The name and the best result of everyone else who has solved that day's puzzle, the best first."""
        best: dict[str, tuple[str, int]] = {}
        for result in sorted(results, key=lambda result: -result.stars):
            if (result.day, result.level) == (day, level) and result.person_id != self.id:
                best.setdefault(result.person_id, (words.printable(result.person) or household_name(), result.stars))
        return list(best.values())


def household_name() -> str:
    return _("The family")
