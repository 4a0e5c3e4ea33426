"""How `match` chooses a turn: as one of the two players that its strength lies between, by a throw of the dice."""

from collections.abc import Callable

from doolhof.bots import levels
from doolhof.bots.expert import expert
from doolhof.engine.chance import Chance
from doolhof.engine.turn import Turn
from doolhof.engine.view import View

# Most people's even game lies below the middle of `easy` and `normal`, so that stretch has half of the scale.
_LADDER: tuple[tuple[float, Callable[[View, Chance], Turn]], ...] = (
    (0.0, levels.dawdler),
    (0.1, levels.hopeful),
    (0.35, levels.easy),
    (0.75, levels.normal),
    (0.88, levels.hard),
    (1.0, expert),
)


def match(view: View, chance: Chance, strength: float, throw: float) -> Turn:
    """Nothing but the `throw`, from 0 to 1, says which of the two plays: neither the score nor how near the end is."""
    rung = max(1, next(number for number, (reached, _player) in enumerate(_LADDER) if reached >= strength))
    (low, weaker), (high, stronger) = _LADDER[rung - 1 : rung + 1]
    return (stronger if throw < (strength - low) / (high - low) else weaker)(view, chance)
