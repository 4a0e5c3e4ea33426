"""A hash that identifies a game, whichever save it is in and however far it has been played."""

import json
from hashlib import sha256

from doolhof.engine import Game


def fingerprint(game: Game) -> str:
    """A hash of the deal and the players. It is stored with the scores, so its input must never change."""
    maze = game.start.maze
    hands = [
        [
            hand.player.colour,
            hand.player.name,
            hand.player.bot,
            hand.player.open_cards,
            hand.player.return_home,
            hand.cards,
        ]
        for hand in game.start.hands
    ]
    stack = [game.start.team.stack] if game.start.team else []
    return _hash([maze.tiles.hex(), maze.treasures.hex(), maze.pawns, hands, *stack])


def attempt_id(game: Game) -> str:
    """A hash of the turns, which tells two attempts at one deal apart."""
    return _hash([str(played.turn) for played in game.history])


def _hash(value: object) -> str:
    return sha256(json.dumps(value).encode()).hexdigest()[:20]
