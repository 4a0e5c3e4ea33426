"""Hashes that identify a deal, and the ids of games and people that were stored before they had any.

They are stored with the scores and the puzzle results, so what goes into them must never change.
"""

import json
from collections.abc import Sequence
from functools import lru_cache

from doolhof.engine import Game
from doolhof.text.words import name_key

_NAMELESS = "nameless-"


def fingerprint(game: Game, names: Sequence[str] | None = None) -> str:
    """A hash of the deal and the players, under these names or else their own."""
    start = game.start
    names = [player.name for player in game.players] if names is None else names
    hands = [
        [player.colour, name, player.bot, player.open_cards, player.return_home, hand.cards]
        for player, hand, name in zip(game.players, start.hands, names, strict=True)
    ]
    stack = [start.cards.stack] if start.kind.has_one_stack else []
    of_a_chase = [start.cards.face_up, [hand.finds for hand in start.hands]] if start.cards.face_up else []
    return _hash([start.maze.tiles.hex(), start.maze.treasures.hex(), start.maze.pawns, hands, *stack, *of_a_chase])


def nameless_fingerprint(game: Game) -> str:
    return fingerprint(game, [""] * len(game.players))


@lru_cache(1024)
def id_from_name(name: str, number: int = 0) -> str:
    """The same on every computer. A higher number gives another id for that name. Without a name there is none."""
    return _hash([name_key(name), number]) if name_key(name) else ""


def nameless_id(unique: str) -> str:
    """For a player without a name. It tells their screen which seat is theirs, and is never stored with a score."""
    return f"{_NAMELESS}{unique}"


def is_nameless(person_id: str) -> bool:
    return not person_id or person_id.startswith(_NAMELESS)


def is_old_game(game_id: str) -> bool:
    """Whether that game was finished before games had ids. Only `id_of_old_result` gives one with a dash."""
    return "-" in game_id


def id_of_old_game(game: Game) -> str:
    """The same id that its result got, when that was stored without one."""
    if game.kind.has_one_stack:
        return id_of_old_result(fingerprint(game), _hash([str(played.turn) for played in game.history]))
    return id_of_old_result(fingerprint(game), [len(hand.found) for hand in game.position.hands])


def id_of_old_result(deal: str, attempt: str | list[int]) -> str:
    """`attempt` is a hash of a Together game's turns, or the number of treasures that each racer has found."""
    return f"{deal}-{_hash(attempt)}"


def _hash(value: object) -> str:
    from hashlib import sha256

    return sha256(json.dumps(value).encode()).hexdigest()[:20]
