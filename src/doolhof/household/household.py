"""Who is who: the saved people, and the names and ids in the scores and the puzzle results."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count, cycle
from typing import TypeVar

from doolhof.engine import Colour, Game, Player
from doolhof.record.someone import Someone
from doolhof.storage import people, results, scores, stickers
from doolhof.storage.fingerprint import id_from_name
from doolhof.storage.json_store import StoreError
from doolhof.storage.people import People, Person
from doolhof.storage.results import Result
from doolhof.storage.scores import Score, Scores
from doolhof.storage.stickers import Sticker
from doolhof.text.words import name_key

T = TypeVar("T")


class Household:
    """Each file is read once, when it is first needed. One that cannot be read counts as empty, so play can go on."""

    def __init__(self, names_in_settings: Sequence[str] = (), stored_scores: Scores | None = None) -> None:
        self._names_in_settings, self._given_scores = names_in_settings, stored_scores
        self.errors: dict[str, str] = {}  # why "people", "scores", "puzzles" or "stickers" could not be read

    def _load(self, what: str, load: Callable[[], T], empty: T) -> T:
        try:
            return load()
        except StoreError as error:
            self.errors[what] = error.with_advice
            return empty

    @cached_property
    def stored_scores(self) -> Scores:
        return self._given_scores or self._load("scores", scores.load, Scores())

    @cached_property
    def _saved(self) -> People | None:
        return self._load("people", people.load, None)

    @cached_property
    def _by_id(self) -> dict[str, Person]:
        return {each: person for person in self._saved or () for each in (person.id, *person.former_ids)}

    @cached_property
    def _saved_names(self) -> set[str]:
        return {name_key(person.name) for person in self._saved or ()}

    # Everyone under the name and id that they have today

    def saved_person(self, person_id: str) -> Person | None:
        return self._by_id.get(person_id)

    def id_today(self, person_id: str) -> str:
        return person.id if (person := self.saved_person(person_id)) else person_id

    def player_today(self, player: Player) -> Player:
        """Someone who is forgotten goes by their pawn, if a saved person now has their name."""
        person = self.saved_person(player.id) if player.id else None
        if person is None:
            is_taken = name_key(player.name) in self._saved_names and player.id in self.stored_scores.forgotten
            return replace(player, name="") if is_taken else player
        is_same = (person.id, person.name) == (player.id, player.name)
        return player if is_same else replace(player, id=person.id, name=person.name)

    def game_today(self, game: Game) -> Game:
        """A player who has a name and no id becomes whoever has that name."""
        players = (each if each.id or each.bot else replace(each, id=self.id_for(each.name)) for each in game.players)
        return game.with_players([self.player_today(each) for each in players])

    def someone_today(self, someone: Someone) -> Someone:
        """As `game_today`, for someone who took a seat over."""
        player = self.player_today(Player(Colour.RED, someone.name, id=someone.id or self.id_for(someone.name)))
        return Someone(player.id, player.name)

    @cached_property
    def results(self) -> list[Score]:
        def today(score: Score) -> Score:
            entrants = (each._replace(player=self.player_today(each.player)) for each in score.entrants)
            return score._replace(entrants=tuple(entrants))

        return [today(score) if self._by_id else score for score in self.stored_scores.games]

    @cached_property
    def races(self) -> list[Score]:
        """The games that someone wins, and the others lose."""
        return [score for score in self.results if not score.kind.is_team]

    @cached_property
    def puzzle_results(self) -> list[Result]:
        return [
            each._replace(person=person.name, person_id=person.id)
            if (person := self.saved_person(each.person_id))
            else each
            for each in self._load("puzzles", results.load, list[Result]())
        ]

    @cached_property
    def stickers(self) -> list[Sticker]:
        stored = self._load("stickers", stickers.load, tuple[Sticker, ...]())
        return [each._replace(person_id=self.id_today(each.person_id)) for each in stored]

    def stickers_of(self, person_id: str) -> list[Sticker]:
        return [each for each in self.stickers if each.person_id == person_id]

    # Names

    @cached_property
    def names(self) -> dict[str, str]:
        """By id, of everyone who is saved or has a result, and is not forgotten. Those who are offered come first."""
        saved = sorted(self._saved or (), key=lambda person: person.removed)
        found = [
            *((person.id, person.name) for person in saved),
            *((each.player.id, each.player.name) for score in reversed(self.results) for each in score.entrants),
            *((each.person_id, each.person) for each in reversed(self.puzzle_results)),
        ]
        names: dict[str, str] = {}
        for person_id, name in found:
            if person_id and person_id not in self.stored_scores.forgotten:
                names.setdefault(person_id, name)
        return names

    def known_id(self, name: str) -> str | None:
        """The id of whoever has this name today, if anyone has."""
        key = name_key(name)
        return next((person_id for person_id, each in self.names.items() if name_key(each) == key), None)

    def id_for(self, name: str) -> str:
        """For a name that nobody has, the id follows from the name, so that two terminals agree on it."""
        if not name_key(name):
            return ""
        unused = (each for number in count() if not self._is_used(each := id_from_name(name, number)))
        return self.known_id(name) or next(unused)

    def _is_used(self, person_id: str) -> bool:
        return person_id in self._by_id or person_id in self.names or person_id in self.stored_scores.forgotten

    # Who is offered for a game

    @cached_property
    def people(self) -> People:
        """The saved people. Until someone is saved, those who are named in the settings and the scores."""
        everyone = self._from_settings_and_scores() if self._saved is None else self._saved
        return tuple(each for each in everyone if not (each.removed or each.id in self.stored_scores.forgotten))

    def person(self, person_id: str) -> Person | None:
        return next((each for each in self.people if each.id == person_id), None)

    def _from_settings_and_scores(self) -> People:
        named = zip(self._names_in_settings, cycle(Colour))
        found = {name_key(name): Person(self.id_for(name), name, colour) for name, colour in named}
        played = [(each.player, score) for score in reversed(self.results) for each in score.entrants]
        # In a migrated score, the mark is all that tells a little one. In a new one, it may hold for that game only.
        marked = {player.id for player, score in played if player.little and score.is_migrated}
        little = marked - {player.id for player, _score in played if not player.little}
        for player, _score in played:
            if player.id:
                found.setdefault(
                    name_key(player.name), Person(player.id, player.name, player.colour, player.id in little)
                )
        return tuple(person for key, person in found.items() if key)
