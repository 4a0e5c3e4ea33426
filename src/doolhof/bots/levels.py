"""How `easy`, `normal` and `hard` choose a turn, and two weaker players that only `match` uses."""

from collections.abc import Callable, Mapping

from doolhof.bots import solver
from doolhof.bots.options import Option, options, prospects
from doolhof.bots.outlook import Outlook, known_goals, next_player
from doolhof.engine.chance import Chance
from doolhof.engine.pieces import Level
from doolhof.engine.turn import Turn
from doolhof.engine.view import View

Strategy = Callable[[View, Chance], Turn]
Strategies = Mapping[Level, Strategy]  # for one kind of game

_ARROWS_TRIED = 3  # `easy` tries one arrow in this many
_TURNS_PLANNED = 3  # turns that `normal` plans; a fourth would take seconds
_TIE_BREAK = 0.001  # `hard`'s weight for blocking: less than any difference between its own prospects


def worse_of_two_pushes(view: View, chance: Chance) -> Turn:
    """Of two pushes at random it plays the worse, and walks towards its treasure. It takes one that it can reach."""
    tries = [nearest(_after_any_push(view, chance), chance, prefer_walking=True) for _ in range(2)]
    return max(tries, key=_how_far).turn


def random_push(view: View, chance: Chance) -> Turn:
    """One push at random, and a walk towards its treasure."""
    return nearest(_after_any_push(view, chance), chance, prefer_walking=True).turn


def easy(view: View, chance: Chance) -> Turn:
    """As a young child plays: it tries a few of the arrows, and walks as near to its treasure as it can."""
    _, turns = options(view)
    tried = chance.shuffled(view.board.arrows)[: len(view.board.arrows) // _ARROWS_TRIED]
    return nearest(
        [option for option in turns if option.turn.arrow in tried] or turns, chance, prefer_walking=True
    ).turn


def normal(view: View, chance: Chance) -> Turn:
    """It sees every way to its treasure in up to three turns, and forgets that the others shift too."""
    if found := solver.routes(view, _TURNS_PLANNED):
        return found.plan(chance.choice(found.numbers()))[0]
    return nearest(options(view)[1], chance).turn


def hard(view: View, chance: Chance) -> Turn:
    """It stands where its way is hardest to spoil, and blocks when that costs it next to nothing."""
    if next_player(view) == view.mover:
        return normal(view, chance)
    return careful(view, chance, blocking=_TIE_BREAK)


def careful(view: View, chance: Chance, blocking: float) -> Turn:
    """Reach the goal, or get well placed for it. `blocking` is the penalty for opening the next player's goals."""
    mazes, turns = options(view)
    if arriving := [option for option in turns if option.arrives]:
        turns, shares = arriving, [1.0] * len(arriving)
    else:
        shares = prospects(view, mazes, turns)
    rival = next_player(view)
    rival_goals = known_goals(view.seats[rival]) or view.unseen
    opened = [
        sum(flags) / len(rival_goals) for flags in zip(*Outlook(mazes).opened(rival, rival_goals).values(), strict=True)
    ]
    worth = [share - blocking * opened[option.shift] for option, share in zip(turns, shares, strict=True)]
    best = max(worth)
    return nearest([option for option, value in zip(turns, worth, strict=True) if value == best], chance).turn


def _after_any_push(view: View, chance: Chance) -> list[Option]:
    """The turns that follow one random push. If possible, it is a push after which the pawn can walk."""
    _, turns = options(view)
    shift = chance.choice(
        sorted({option.shift for option in turns if option.walks} or {option.shift for option in turns})
    )
    return [option for option in turns if option.shift == shift]


def _how_far(option: Option) -> tuple[bool, int]:
    return not option.arrives, option.distance


def nearest(turns: list[Option], chance: Chance, *, prefer_walking: bool = False) -> Option:
    """The turn that ends nearest to the goal. Weak players `prefer_walking`: one that stands still looks broken."""
    moving = [option for option in turns if option.walks or option.arrives] if prefer_walking else []
    return min(chance.shuffled(moving or turns), key=_how_far)
