"""The person to whom a puzzle's stars, streak and shown solution belong."""

from collections.abc import Sequence
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from doolhof.household.household import Household
from doolhof.storage.results import Result, streak
from doolhof.storage.stickers import Sticker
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

    @property
    def label(self) -> str:
        return words.printable(self.name) or household_name()

    def is_little(self, household: Household) -> bool:
        """If so, their path and their puzzle of the day are those that give stickers."""
        person = household.person(self.id)
        return bool(person and person.little)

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


def to_choose_from(household: Household) -> list[Owner]:
    """The saved people, those who have results and are not saved, and the family."""
    unsaved = [each.person for each in household.puzzle_results if not household.saved_person(each.person_id)]
    names = {words.name_key(name): name for name in (*(each.name for each in household.people), *unsaved, "")}
    return sorted((Owner.named(name, household) for name in names.values()), key=lambda each: not each.name)


def first_chosen(household: Household, name: str | None = None) -> Owner:
    """Without a `name`, whoever solved the last puzzle. That is never the family, if there are saved people."""
    owners = to_choose_from(household)
    if name is not None:
        return next((each for each in owners if words.name_key(each.name) == words.name_key(name)), owners[0])
    solved: list[Result | Sticker] = [*household.puzzle_results, *household.stickers]
    solved.sort(key=attrgetter("solved_on"))
    by_id = {each.id: each for each in owners if each.name or not household.people}
    return next((by_id[each.person_id] for each in reversed(solved) if each.person_id in by_id), owners[0])


def stars_on(results: Sequence[Result], day: date, level: str) -> int | None:
    """The best, for that day's puzzle."""
    return max((each.stars for each in results if (each.day, each.level) == (day, level)), default=None)


def stars_in_all(results: Sequence[Result]) -> int:
    """Each puzzle counts once, with its best result."""
    worst_first = sorted(results, key=attrgetter("stars"))
    return sum({(each.level, each.seed): each.stars for each in worst_first}.values())


def summary(results: list[Result]) -> str:
    solved = len({(result.level, result.seed) for result in results if result.stars})
    return f"{_('Solved: {count}', count=solved)}  ·  {words.streak(streak(results, date.today()))}"
