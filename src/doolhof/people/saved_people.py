"""Which people are offered for a game, and adding, changing and removing them."""

from collections.abc import Sequence
from itertools import cycle

from doolhof.engine import Colour
from doolhof.people.household import Household
from doolhof.session.players import is_little
from doolhof.storage import people
from doolhof.storage.people import People, Person
from doolhof.text.language import _
from doolhof.text.words import name_key


class NameRefused(Exception):
    """Its text says why."""


def offered(household: Household, names_in_settings: Sequence[str]) -> People:
    """The saved people. Until someone is saved, those who are named in the settings and the scores."""
    if household.saved is not None:
        return tuple(person for person in household.saved if not person.removed)
    named = zip(names_in_settings, cycle(Colour))
    found = {name_key(name): Person(name, colour) for name, colour in named}
    latest_first = [each.player for score in reversed(household.results) for each in score.entrants if each.person_id]
    older = {name_key(player.name) for player in latest_first if not is_little(player)}
    for player in latest_first:
        key = name_key(player.name)
        found.setdefault(key, Person(player.name, player.colour, little=key not in older))
    return tuple(person for key, person in found.items() if key)


def save(person: Person, shown: People, *, replacing: Person | None = None) -> None:
    """Add a person, or change one. `shown` are those who were offered. Raises `NameRefused` or `StoreError`."""
    key = name_key(person.name)
    if not key:
        raise NameRefused(_("Type a name first."))

    def changed(saved: People | None) -> People:
        everyone = list(shown if saved is None else saved)
        itself = [each for each in everyone if replacing and name_key(replacing.name) in each.name_keys]
        namesakes = [each for each in everyone if key in each.name_keys and each not in itself]
        if other := next((each for each in namesakes if not each.removed), None):
            raise NameRefused(_name_is_taken(person.name, other))
        same = [*itself, *namesakes]  # someone who was removed comes back, with their former names
        names = {name_key(name): name for each in same for name in (*each.former_names, each.name)}
        names.pop(key, None)
        place = everyone.index(itself[0]) if itself else len(everyone)
        everyone.insert(place, new := person._replace(former_names=tuple(names.values())))
        return tuple(each for each in everyone if each is new or each not in same)

    people.change(changed)


def _name_is_taken(name: str, other: Person) -> str:
    if name_key(name) == name_key(other.name):
        return _("{name} is already here. Choose another name.", name=other.name)
    return _("That was {name}'s name before. Choose another.", name=other.name)


def remove(person: Person, shown: People) -> None:
    """Their scores stay. Raises `StoreError`."""
    key = name_key(person.name)
    people.change(
        lambda saved: tuple(
            each._replace(removed=True) if key in each.name_keys else each
            for each in (shown if saved is None else saved)
        )
    )
