"""Computer players. The names in `__all__` are public; docs/bots.md describes them."""

from doolhof.bots import chase, levels, team
from doolhof.bots.expert import expert
from doolhof.bots.levels import Strategies
from doolhof.bots.match import match
from doolhof.bots.solver import solve
from doolhof.engine.chance import Chance
from doolhof.engine.kinds import Chase, Kind, Race, Together
from doolhof.engine.pieces import USUAL_STRENGTH, Level, checked_strength
from doolhof.engine.turn import Turn
from doolhof.engine.view import View, checked_view

__all__ = ["choose", "solve"]

_STRATEGIES: dict[type[Kind], Strategies] = {
    Race: {Level.EASY: levels.easy, Level.NORMAL: levels.normal, Level.HARD: levels.hard, Level.EXPERT: expert},
    Chase: chase.STRATEGIES,
    Together: team.STRATEGIES,
}


def choose(view: View, level: Level | str = Level.EXPERT, seed: int = 0, strength: float = USUAL_STRENGTH) -> Turn:
    """The mover's turn. The same view, level and seed give the same turn on any machine. `strength` is for `match`."""
    checked_view(view)
    # The turn's number is part of the seed, so that a position that occurs again is not played the same way.
    seeds = seed, len(view.history), view.maze.tiles.hex()
    strategies, level = _STRATEGIES[type(view.kind)], view.kind.level_played(Level(level))
    if level is Level.MATCH:
        strategy = match(strategies, checked_strength(strength), Chance("match", *seeds).fraction())
    else:
        strategy = strategies[level]
    return strategy(view, Chance("bot", *seeds))
