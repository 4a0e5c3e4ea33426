"""How `expert` chooses a turn.

A turn's worth is the mover's chance of a find on their next turn (its "prospect"), minus the next player's chance of
a find. Every turn is scored against random replies, and the best few again against the likely ones.
"""

from collections.abc import Iterable, Sequence
from itertools import islice, takewhile
from math import fsum
from operator import mul

from doolhof.bots import levels
from doolhof.bots.guessing import guess, power
from doolhof.bots.options import Option, options, prospects
from doolhof.bots.outlook import Goal, Outlook, known_goals, next_player
from doolhof.engine.chance import Chance
from doolhof.engine.maze import Maze
from doolhof.engine.turn import Turn
from doolhof.engine.view import Seat, View

# The weights were tuned in the arena. Worth is counted in sure finds next turn.
_SHORTLIST = 24  # turns that are scored again, against the likely replies
_SAMPLES = 96  # rounds of replies for each of those, where several others play in between
_FIND = 1.5  # the worth of a find now
_USUAL_PROSPECT = 0.4  # the chance of finding, next turn, a card that has just been turned up
_SQUARES_PER_FIND = 1000  # so large that the distance to the goal only breaks ties
_BLOCK_ONE, _BLOCK_OF_SEVERAL = 1.0, 0.5  # the cost of letting the next player find: the only rival, or one of several
_BLOCK_A_WIN = 3.0  # a factor on that cost, if they would finish
_BLOCKING_HALF_LIFE = 24  # turns without a find, after which blocking counts for half, so that every game ends
_HALVINGS = 10  # after this many half-lives blocking hardly counts, so the history is read no further back
_UNLIKELY = 0.01  # a guess at the rival's card that is not worth following up
# How much less likely a reply is for each twentieth of the mover's possible goals that it opens: from a rival who is
# making a find, from one who is not and so must prepare one, and from the last of several.
_SHARES = 20
_WARY, _LESS_WARY, _WARY_OF_SEVERAL = 0.6, 0.78, 0.89


def expert(view: View, chance: Chance) -> Turn:
    me, rival = view.to_play, next_player(view)
    if rival == me:
        return levels.normal(view, chance)
    mazes, turns = options(view)
    if _one_from_finishing(view.seats[me]) and (winning := [option for option in turns if option.arrives]):
        return winning[0].turn
    evaluator = _Evaluator(view, me, rival, mazes)
    rough = [
        evaluator.worth(option, _USUAL_PROSPECT if option.arrives else share)
        for option, share in zip(turns, prospects(view, mazes, turns), strict=True)
    ]
    best_first = sorted(chance.shuffled(range(len(turns))), key=rough.__getitem__, reverse=True)
    shortlist = [turns[number] for number in best_first[:_SHORTLIST]]
    fine = list(map(evaluator.worth, shortlist, evaluator.likely_prospects(shortlist, chance)))
    return shortlist[fine.index(max(fine))].turn


def _one_from_finishing(seat: Seat) -> bool:
    return seat.left == (0 if seat.player.return_home else 1)


class _Evaluator:
    def __init__(self, view: View, me: int, rival: int, mazes: Sequence[Maze]) -> None:
        self._me, self._rival, self._mine, self._unseen = me, rival, view.seats[me], view.unseen
        self._others = len(view.seats) - len(view.places) - 1
        theirs = view.seats[rival]
        known = known_goals(theirs)
        self._belief = dict.fromkeys(known, 1 / len(known)) if known else guess(view, rival)
        self._opened = Outlook(mazes).opened(rival, self._belief)
        each_maze = list(zip(*self._opened.values(), strict=True))
        # Any one of several open cards is a find, where a hidden card is just one of the guesses.
        self._threats = [max(flags) if known else fsum(map(mul, self._belief.values(), flags)) for flags in each_maze]
        idle = len(
            list(
                takewhile(
                    lambda played: not played.found, islice(reversed(view.history), _HALVINGS * _BLOCKING_HALF_LIFE)
                )
            )
        )
        self._block = _BLOCK_ONE if self._others == 1 else _BLOCK_OF_SEVERAL
        self._block *= (_BLOCK_A_WIN if _one_from_finishing(theirs) else 1) / power(2, idle // _BLOCKING_HALF_LIFE)

    def worth(self, option: Option, prospect: float) -> float:
        gain = _FIND + prospect if option.arrives else prospect
        return gain - self._block * self._threats[option.shift] - option.distance / _SQUARES_PER_FIND

    def likely_prospects(self, shortlist: list[Option], chance: Chance) -> list[float]:
        """For each turn, the chance of a find on the next one, if the others reply as good players do."""
        # The same random numbers for every turn, so that luck does not choose between them.
        rolls = [[chance.fraction() for _ in range(self._others)] for _ in range(_SAMPLES)]
        futures: list[Maze] = []
        spans = []
        for option in shortlist:
            later = self._replies(option.maze.with_pawn(self._me, option.square), rolls)
            spans.append(slice(len(futures), len(futures) + len(later)))
            futures += later
        outlook, mine = Outlook(futures), self._mine
        open_to_me = outlook.opened(self._me, [*self._unseen, *mine.cards, mine.home])
        finds = outlook.connected(self._rival, self._belief) if self._others == 1 else {}
        return [
            self._prospect(option, _slice_flags(open_to_me, span), _slice_flags(finds, span))
            for option, span in zip(shortlist, spans, strict=True)
        ]

    def _replies(self, maze: Maze, rolls: list[list[float]]) -> list[Maze]:
        if self._others == 1:
            return [maze.shift(arrow, tile) for arrow, tile in maze.shifts()]
        futures = []
        for round_of_rolls in rolls:
            future = maze
            for roll in round_of_rolls:
                shifts = future.shifts()
                future = future.shift(*shifts[int(roll * len(shifts))])
            futures.append(future)
        return futures

    def _prospect(self, option: Option, open_to_me: dict[Goal, bytes], finds: dict[Goal, bytes]) -> float:
        """Each table has a flag for each reply: whether I can then get to a goal, and whether the rival can."""

        def how_many(goals: Iterable[Goal]) -> list[int]:
            return list(map(sum, zip(*(open_to_me[goal] for goal in goals), strict=True)))

        wanted, suspected = self._goals_after(option)
        good = (
            [min(1.0, count) for count in how_many(wanted)]
            if wanted
            else [count / len(suspected) for count in how_many(suspected)]
        )
        openings = [_SHARES * count // len(suspected) for count in how_many(suspected)]
        prospect, unexplained = 0.0, 1.0
        for goal, finding in finds.items():  # a rival who can find their card will, which narrows their choice
            if self._belief[goal] > _UNLIKELY and any(finding):
                weights = [
                    _REPLY_WEIGHTS[_WARY][count] * finds_it for count, finds_it in zip(openings, finding, strict=True)
                ]
                prospect += self._belief[goal] * _mean(good, weights)
                unexplained -= self._belief[goal]
        reply_weights = _REPLY_WEIGHTS[_LESS_WARY if self._others == 1 else _WARY_OF_SEVERAL]
        return prospect + unexplained * _mean(good, [reply_weights[count] for count in openings])

    def _goals_after(self, option: Option) -> tuple[Sequence[Goal], Sequence[Goal]]:
        """What I shall want after this turn, if I know; and what the others will think that I may want."""
        mine = self._mine
        wanted = known_goals(mine)
        if option.arrives:
            wanted = tuple(card for card in mine.cards if card != option.found) if mine.left > 1 else (mine.home,)
        in_the_open = mine.player.open_cards or mine.left == (1 if option.arrives else 0)
        return wanted, wanted if in_the_open else (*self._unseen, *wanted)


_REPLY_WEIGHTS = {
    wariness: [power(wariness, count) for count in range(_SHARES + 1)]
    for wariness in (_WARY, _LESS_WARY, _WARY_OF_SEVERAL)
}


def _slice_flags(table: dict[Goal, bytes], span: slice) -> dict[Goal, bytes]:
    return {goal: flags[span] for goal, flags in table.items()}


def _mean(values: list[float], weights: list[float]) -> float:
    return fsum(map(mul, values, weights)) / fsum(weights)
