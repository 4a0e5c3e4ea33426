"""Adding, changing, removing and forgetting people. Each raises `StoreError` if a file cannot be changed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from doolhof.household.household import Household
from doolhof.storage import people, results, scores, stickers
from doolhof.storage.people import People, Person
from doolhof.storage.scores import Entrant, Scores
from doolhof.text.language import _
from doolhof.text.words import name_key


class NameRefused(Exception):
    """Its text says why."""


def _check_name(person: Person, others: People) -> None:
    """Raises `NameRefused`."""
    if not name_key(person.name):
        raise NameRefused(_("Type a name first."))
    for other in others:
        if other.id != person.id and not other.removed and name_key(other.name) == name_key(person.name):
            raise NameRefused(_("{name} is already here. Choose another name.", name=other.name))


def add(person: Person, household: Household) -> None:
    """Someone who was removed comes back, if this is their id. Raises `NameRefused`."""

    def added(everyone: People) -> People:
        _check_name(person, everyone)
        former_ids = next((each.former_ids for each in everyone if each.id == person.id), ())
        return (*(each for each in everyone if each.id != person.id), person._replace(former_ids=former_ids))

    _change_people(household, added)


def change(person_id: str, household: Household, **changes: Any) -> None:
    """All else stays as it is stored, which another terminal may have changed. Raises `NameRefused`."""

    def changed(everyone: People) -> People:
        everyone = tuple(each._replace(**changes) if each.id == person_id else each for each in everyone)
        for each in everyone:
            if each.id == person_id and "name" in changes:
                _check_name(each, everyone)
        return everyone

    _change_people(household, changed)


def forget(person_id: str, household: Household) -> None:
    """Take someone out of the scores, the puzzle results and the people. Their games still count for the others."""
    person = household.saved_person(person_id)
    ids = {person_id, *(person.former_ids if person else ())}
    is_nameless = person_id not in household.names  # the next nameless player with that pawn is someone else

    def without(stored: Scores) -> Scores:
        games = (
            score._replace(
                entrants=tuple(forgotten(each) if each.person_id in ids else each for each in score.entrants)
            )
            for score in stored.games
        )
        return Scores(tuple(games), stored.forgotten if is_nameless else stored.forgotten | ids)

    # The scores come last: as long as the person is in them, a failure can be tried again.
    results.forget(ids)
    stickers.forget(ids)
    if person or any(each.id == person_id for each in household.people):
        _change_people(household, lambda everyone: tuple(each for each in everyone if each.id != person_id))
    scores.change(without)


def forgotten(entrant: Entrant) -> Entrant:
    return entrant._replace(player=replace(entrant.player, name="", id=""), forgotten=True)


def _change_people(household: Household, changed: Callable[[People], People]) -> None:
    """The first change also saves everyone who was offered. Anyone who was forgotten on another computer goes."""
    offered, gone = household.people, household.stored_scores.forgotten
    people.change(lambda saved: changed(offered if saved is None else tuple(p for p in saved if p.id not in gone)))
