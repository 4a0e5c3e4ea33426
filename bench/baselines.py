"""Two simple bots to compare the computer players with: `doolhof arena expert bench.baselines:blocker`."""

from doolhof.bots import levels, solver
from doolhof.bots.options import options
from doolhof.engine import Turn, View
from doolhof.engine.chance import Chance

BLOCKING = 1.5  # the weight of the treasures opened to the next player, beside its own prospects


def shortest(view: View) -> Turn:
    """Plays a fewest-turns plan, and ignores its opponent."""
    chance = _chance(view)
    found = solver.routes(view, solver.LIMIT)
    return found.plan(chance.choice(found.numbers()))[0] if found else chance.choice(options(view)[1]).turn


def blocker(view: View) -> Turn:
    """Takes its goal when it can, and otherwise stands where the most replies leave it one shift away.

    Either way it prefers shifts that open few unseen treasures to the next player.
    """
    return levels.careful(view, _chance(view), BLOCKING)


def _chance(view: View) -> Chance:
    return Chance("baseline", len(view.history), view.maze.tiles.hex())
