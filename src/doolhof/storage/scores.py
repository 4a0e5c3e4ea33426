"""Stores the result of each finished game. Deleting a save does not delete its result."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from doolhof.engine import Board, Player
from doolhof.storage.json_store import JsonStore, typed
from doolhof.text.words import name_key


class Entrant(NamedTuple):
    """One player's result in one game."""

    player: Player
    rank: int
    found: int
    cards: int
    forgotten: bool = False
    helped: bool = False  # by a tip or a take-back

    @property
    def person_id(self) -> str | None:
        """The player's `identity`. None for the computer, and for someone who is forgotten."""
        return None if self.player.bot or self.forgotten else identity(self.player)


class Score(NamedTuple):
    game: str  # the fingerprint of its deal and players
    day: date
    board: Board
    entrants: tuple[Entrant, ...]
    even: bool = False  # whether the stacks were evened out


def identity(player: Player) -> str:
    """The key for a person's scores: their name, or else their colour."""
    return name_key(player.name) or f"\n{player.colour}"  # no name has a newline


def _entrant(row: dict[str, Any]) -> Entrant:
    rules = typed(row["open_cards"], bool), typed(row["return_home"], bool)
    player = Player(
        row["colour"], typed(row["name"], str), *rules, row["bot"], typed(row["strength"], int, float, None)
    )
    rank, found, cards = (typed(row[key], int) for key in ("rank", "found", "cards"))
    if not (1 <= rank <= 4 and 0 <= found <= cards <= 24):
        raise ValueError(row)
    helped = typed(row.get("helped", False), bool)  # format 1 does not say
    return Entrant(player, rank, found, cards, typed(row["forgotten"], bool), helped)


def _read(stored: dict[str, Any]) -> tuple[Score, ...]:
    return tuple(
        Score(
            typed(row["game"], str),
            date.fromisoformat(row["day"]),
            Board(row["board"]),
            tuple(map(_entrant, typed(row["entrants"], list))),
            typed(row.get("even", False), bool),  # format 1 does not say
        )
        for row in typed(stored["scores"], list)
    )


def _write(scores: tuple[Score, ...]) -> dict[str, Any]:
    def row(entrant: Entrant) -> dict[str, Any]:
        player, *_ = entrant
        about = {
            key: getattr(player, key) for key in ("colour", "name", "open_cards", "return_home", "bot", "strength")
        }
        return about | {key: getattr(entrant, key) for key in Entrant._fields[1:]}

    return {"scores": [score._asdict() | {"entrants": list(map(row, score.entrants))} for score in scores]}


_STORE = JsonStore[tuple[Score, ...]]("scores.json", 2, (), _read, _write)


def path() -> Path:
    return _STORE.path


def load() -> tuple[Score, ...]:
    """The oldest first."""
    return _STORE.load()


def add(score: Score) -> tuple[Score, ...]:
    """This replaces any earlier result of the same game. Returns all scores."""
    return _STORE.change(lambda scores: tuple({each.game: each for each in (*scores, score)}.values()))


def remove(game: str) -> None:
    _STORE.change(lambda scores: tuple(each for each in scores if each.game != game))


def forget(person_ids: Collection[str]) -> None:
    """Remove a person's names. Their games still count for the other players."""

    def without(score: Score) -> Score:
        entrants = (
            each._replace(player=replace(each.player, name=""), forgotten=True)
            if each.person_id in person_ids
            else each
            for each in score.entrants
        )
        return score._replace(entrants=tuple(entrants))

    _STORE.change(lambda scores: tuple(map(without, scores)))
