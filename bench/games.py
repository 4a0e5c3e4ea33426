"""Makes long random games for benchmarks and tests."""

from doolhof.engine import Game, deal
from doolhof.engine.chance import Chance


def wander(turns: int, seed: int = 1, players: int = 4, board: str = "classic") -> Game:
    """Random turns, in which nobody takes their last card, so that the game never ends."""
    game, chance = deal(players, seed=seed, board=board), Chance("wander", seed)
    while len(game.history) < turns:
        shifted = game.shift(*chance.choice(game.position.maze.shifts()))
        moved = shifted.move(chance.choice(shifted.position.reachable))
        if all(hand.cards for hand in moved.position.hands):
            game = moved
    return game
