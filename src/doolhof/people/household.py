"""The saved people together with the scores, so that results under a former name count for the same person."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from doolhof.engine import Player
from doolhof.storage import people as stored_people
from doolhof.storage import scores as stored_scores
from doolhof.storage.json_store import StoreError
from doolhof.storage.people import People, Person
from doolhof.storage.scores import Score, identity
from doolhof.text.words import name_key


class Household:
    """In its results, everyone has the name that they have today."""

    def __init__(self, scores: Sequence[Score] = (), saved: People | None = None) -> None:
        self.saved = saved
        self.people_error = self.scores_error = ""  # why that file could not be read
        self._by_name = {key: person for person in saved or () for key in person.name_keys}
        self.results = [self._with_current_names(score) for score in scores] if saved else list(scores)
        self.races = [score for score in self.results if not score.team]

    @staticmethod
    def load() -> Household:
        """A file that cannot be read counts as empty, so that play can go on."""
        saved, people_error, scores_error = None, "", ""
        scores: Sequence[Score] = ()
        try:
            saved = stored_people.load()
        except StoreError as error:
            people_error = error.with_advice
        try:
            scores = stored_scores.load()
        except StoreError as error:
            scores_error = error.with_advice
        household = Household(scores, saved)
        household.people_error, household.scores_error = people_error, scores_error
        return household

    def person_named(self, name: str) -> Person | None:
        """The saved person who has that name, or had it."""
        return self._by_name.get(name_key(name))

    def current_name(self, name: str) -> str:
        return person.name if (person := self.person_named(name)) else name

    def with_current_name(self, player: Player) -> Player:
        name = player.name if player.bot else self.current_name(player.name)
        return player if name == player.name else replace(player, name=name)

    def id_of(self, player: Player) -> str:
        """The `person_id` that this player has in `results`."""
        return identity(self.with_current_name(player))

    def forget(self, person_id: str) -> None:
        """Take all of a person's names out of the stored scores. Raises `StoreError`."""
        person = self._by_name.get(person_id)
        stored_scores.forget(person.name_keys if person else {person_id})

    def _with_current_names(self, score: Score) -> Score:
        entrants = (each._replace(player=self.with_current_name(each.player)) for each in score.entrants)
        return score._replace(entrants=tuple(entrants))
