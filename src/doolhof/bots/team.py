"""How each level chooses a turn in Together. A find comes first, then a way for the next player, then its own way."""

from functools import partial

from doolhof.bots import levels
from doolhof.bots.helping import options_that_help, team_mate
from doolhof.bots.options import Option, options, prospects
from doolhof.bots.outlook import Replies, next_player
from doolhof.engine.chance import Chance
from doolhof.engine.maze import Maze
from doolhof.engine.pieces import Level
from doolhof.engine.turn import Turn
from doolhof.engine.view import View


def _helpful_turn(level: Level, view: View, chance: Chance) -> Turn:
    """`hard` and `expert` also choose the square from which a find on their next turn is likeliest."""
    if team_mate(view) is None:
        return levels.normal(view, chance)
    mazes, turns = options(view)
    turns = [option for option in turns if option.arrives] or turns
    turns = options_that_help(view, mazes, turns) or turns
    if level in (Level.HARD, Level.EXPERT) and not turns[0].arrives:
        shares = (prospects if level is Level.HARD else _prospects_if_the_next_finds)(view, mazes, turns)
        best = max(shares)
        turns = [option for option, share in zip(turns, shares, strict=True) if share == best]
    return levels.nearest(turns, chance).turn


def _prospects_if_the_next_finds(view: View, mazes: list[Maze], turns: list[Option]) -> list[float]:
    """As `prospects`, but where the next player can make a find, only the pushes that do so are counted."""
    replies, mate = Replies(mazes), next_player(view)
    near = replies.outlook.near(view.seats[view.to_play].cards)
    finding = replies.outlook.connected(mate, view.seats[mate].cards).values()
    finds = bytes(map(any, zip(*finding, strict=True)))
    return [replies.share(near, option.shift, option.square, likely=finds) for option in turns]


STRATEGIES: levels.Strategies = {
    Level.EASY: levels.easy,  # it thinks only of its own card
    **{level: partial(_helpful_turn, level) for level in (Level.NORMAL, Level.HARD, Level.EXPERT)},
}
