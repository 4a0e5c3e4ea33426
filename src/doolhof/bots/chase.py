"""How `hard` and `expert` choose a turn in Chase: a find first, and then a turn that leaves the next player none."""

from collections.abc import Sequence

from doolhof.bots import levels
from doolhof.bots.options import Option, options, prospects
from doolhof.bots.outlook import Outlook, next_player
from doolhof.engine.chance import Chance
from doolhof.engine.maze import Maze
from doolhof.engine.pieces import Level
from doolhof.engine.turn import Turn
from doolhof.engine.view import View

_OWN_WEIGHT = 0.5  # of `expert`'s own chance of a find next turn, against the next player's


def hard(view: View, chance: Chance) -> Turn:
    """Of the candidates, it takes one from which its own find next turn is likeliest."""
    if next_player(view) == view.mover:
        return levels.normal(view, chance)
    mazes, turns = _candidates(view)
    return _best(turns, [0] * len(turns) if turns[0].arrives else prospects(view, mazes, turns), chance)


def expert(view: View, chance: Chance) -> Turn:
    """It also thinks of the card that will be turned next, which could be any that it has not seen."""
    if next_player(view) == view.mover or not view.stack:
        return hard(view, chance)
    mazes, turns = _candidates(view)
    opened = Outlook(mazes).opened(next_player(view), view.unseen)
    risks = [sum(flags) / len(opened) for flags in zip(*opened.values(), strict=True)]
    own = [0.0] * len(turns) if turns[0].arrives else prospects(view, mazes, turns)
    worth = [_OWN_WEIGHT * share - risks[option.shift] for option, share in zip(turns, own, strict=True)]
    return _best(turns, worth, chance)


def _candidates(view: View) -> tuple[list[Maze], list[Option]]:
    """The finds, if there are any. Of those, the turns that leave the next player no face-up card, if there are any."""
    mazes, turns = options(view)
    turns = [option for option in turns if option.arrives] or turns
    opened = Outlook(mazes).opened(next_player(view), view.face_up)

    def leaves_a_find(option: Option) -> bool:
        return any(opened[card][option.shift] for card in view.face_up if card != option.found)

    return mazes, [option for option in turns if not leaves_a_find(option)] or turns


def _best(turns: list[Option], worth: Sequence[float], chance: Chance) -> Turn:
    most = max(worth)
    return levels.nearest([option for option, each in zip(turns, worth, strict=True) if each == most], chance).turn


STRATEGIES: levels.Strategies = {
    Level.EASY: levels.easy,
    Level.NORMAL: levels.normal,
    Level.HARD: hard,
    Level.EXPERT: expert,
}
