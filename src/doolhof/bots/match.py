"""How `match` chooses a turn: it picks at random between the two fixed players that its strength lies between."""

from collections.abc import Callable

from doolhof.bots import levels
from doolhof.bots.expert import expert
from doolhof.engine.chance import Chance
from doolhof.engine.turn import Turn
from doolhof.engine.view import View

# Most people are weaker than halfway between `easy` and `normal`, so that range gets half of the scale.
_PLAYERS_BY_STRENGTH: tuple[tuple[float, Callable[[View, Chance], Turn]], ...] = (
    (0.0, levels.worse_of_two_pushes),
    (0.1, levels.random_push),
    (0.35, levels.easy),
    (0.75, levels.normal),
    (0.88, levels.hard),
    (1.0, expert),
)


def match(view: View, chance: Chance, strength: float, roll: float) -> Turn:
    """Only `roll`, a random number from 0 to 1, decides which of the two plays. The score has no influence."""
    index = max(
        1,
        next(number for number, (its_strength, _player) in enumerate(_PLAYERS_BY_STRENGTH) if its_strength >= strength),
    )
    (low, weaker), (high, stronger) = _PLAYERS_BY_STRENGTH[index - 1 : index + 1]
    return (stronger if roll < (strength - low) / (high - low) else weaker)(view, chance)
