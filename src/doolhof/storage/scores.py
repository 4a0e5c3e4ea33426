"""Stores the result of each finished game. Deleting a save does not delete its result."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from doolhof.engine import Board, Player
from doolhof.engine.together import MOST_CANDLES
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


class TeamResult(NamedTuple):
    """What a Together game adds to a score."""

    cards: int
    candles: int  # at the start
    candles_left: int
    attempt: str  # a hash of its turns

    @property
    def won(self) -> bool:
        return self.candles_left > 0

    @property
    def candles_used(self) -> int:
        return self.candles - self.candles_left


class Score(NamedTuple):
    game: str  # the fingerprint of its deal and players
    day: date
    board: Board
    entrants: tuple[Entrant, ...]
    even: bool = False  # whether the stacks were evened out
    team: TeamResult | None = None  # None for a race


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


def _team_result(row: dict[str, Any]) -> TeamResult:
    cards, candles, left = (typed(row[key], int) for key in ("cards", "candles", "candles_left"))
    if not (1 <= cards <= 24 and 0 <= left <= candles <= MOST_CANDLES):
        raise ValueError(row)
    return TeamResult(cards, candles, left, typed(row["attempt"], str))


def _read(stored: dict[str, Any]) -> tuple[Score, ...]:
    return tuple(
        Score(
            typed(row["game"], str),
            date.fromisoformat(row["day"]),
            Board(row["board"]),
            tuple(map(_entrant, typed(row["entrants"], list))),
            typed(row.get("even", False), bool),  # format 1 does not say
            _team_result(row["team"]) if row.get("team") is not None else None,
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

    def game(score: Score) -> dict[str, Any]:
        return score._asdict() | {
            "entrants": list(map(row, score.entrants)),
            "team": score.team and score.team._asdict(),
        }

    return {"scores": list(map(game, scores))}


_STORE = JsonStore[tuple[Score, ...]]("scores.json", 2, (), _read, _write)


def path() -> Path:
    return _STORE.path


def load() -> tuple[Score, ...]:
    """The oldest first."""
    return _STORE.load()


def add(score: Score) -> tuple[Score, ...]:
    """This replaces any earlier result of the same race. Of a Together deal, the first attempt stays."""

    def with_it(scores: tuple[Score, ...]) -> tuple[Score, ...]:
        if is_a_later_attempt(score, scores):
            return scores
        return tuple({each.game: each for each in (*scores, score)}.values())

    return _STORE.change(with_it)


def remove(score: Score) -> None:
    _STORE.change(lambda scores: tuple(each for each in scores if _attempt(each) != _attempt(score)))


def is_a_later_attempt(score: Score, scores: Iterable[Score]) -> bool:
    return any(each.game == score.game and _attempt(each) != _attempt(score) for each in scores)


def _attempt(score: Score) -> tuple[str, str]:
    return score.game, score.team.attempt if score.team else ""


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
