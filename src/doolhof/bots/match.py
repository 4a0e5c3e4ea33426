"""How `match` chooses a turn: it picks at random between the two fixed players that its strength lies between."""

from doolhof.bots import levels
from doolhof.bots.levels import Strategies, Strategy
from doolhof.engine.pieces import Level


def match(strategies: Strategies, strength: float, roll: float) -> Strategy:
    """Only `roll`, a random number from 0 to 1, decides which of the two plays. The score has no influence."""
    # Most people are weaker than halfway between `easy` and `normal`, so that range gets half of the scale.
    by_strength = (
        (0.0, levels.worse_of_two_pushes),
        (0.1, levels.random_push),
        (0.35, strategies[Level.EASY]),
        (0.75, strategies[Level.NORMAL]),
        (0.88, strategies[Level.HARD]),
        (1.0, strategies[Level.EXPERT]),
    )
    index = max(1, next(number for number, (its_strength, _) in enumerate(by_strength) if its_strength >= strength))
    (low, weaker), (high, stronger) = by_strength[index - 1 : index + 1]
    return stronger if roll < (strength - low) / (high - low) else weaker
