"""Knowing a game again, in any save and at any turn."""

import json
from hashlib import sha256

from doolhof.engine import Game


def fingerprint(game: Game) -> str:
    """Of its deal and its players. It is stored, so what goes into it must never change."""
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
    return sha256(json.dumps([maze.tiles.hex(), maze.treasures.hex(), maze.pawns, hands]).encode()).hexdigest()[:20]
