"""Evens a game out: gives each person a stack of cards that follows their results.

Each named person has a rating, which starts at 0. The best rated at a table gets the largest stack, and a rating that
is lower by 0.7 gets half as many cards. The constants were tuned on the modelled people of `bench/even.py`.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import exp
from statistics import fmean, median

from doolhof.engine import Player
from doolhof.engine.kinds import Kind
from doolhof.household.household import Household
from doolhof.storage.fingerprint import is_nameless
from doolhof.storage.scores import Entrant, Score

_WIN_WEIGHT = 0.65  # how much of a result is winning; the rest is how far the player got
_FIRST_RATE, _RATE_DECAY, _LEAST_RATE = 0.7, 0.3, 0.15  # the learning rate, which falls with each game
_STEEPNESS = 3  # how fast the chance of winning rises with a stack that is smaller than the rating asks for
_LIMIT = 1.5  # for a rating, either way. Without it, a long run of losses with one card would take as long to undo

Ratings = Mapping[str, float]  # by id


def suitable_stacks(players: Sequence[Player], largest: int, household: Household) -> tuple[int, ...]:
    """With each race that one of them has played, each stack moves at most one card towards what the ratings ask."""
    stacks, ids = (largest,) * len(players), {player.id for player in players if _is_named(player)}
    for entrants, left_out, rated in _ratings_after_each(household.races):
        if any(each.player.id in ids for each in entrants):
            winners = {each.player.id for each in entrants if each.rank == 1} & ids
            stacks = tuple(
                stack
                if player.id in left_out
                else max(stack if player.id in winners else stack - 1, min(stack + 1, wanted))
                for player, stack, wanted in zip(players, stacks, _stacks(players, rated, largest), strict=True)
            )
    return stacks


def _ratings_after_each(races: Sequence[Score]) -> Iterator[tuple[list[Entrant], set[str], Ratings]]:
    """With those for whom the race counts, and the ids of the people whose seats changed hands.

    It counts for those who played their own seat, if two or more of them are people.
    """
    rated: dict[str, float] = {}
    games: Counter[str] = Counter()
    for score in races:
        own = [each for each in score.entrants if not each.had_stand_in]
        if sum(not each.player.bot for each in own) < 2:
            continue
        entrants = [each._replace(rank=1 + sum(other.rank < each.rank for other in own)) for each in own]
        for entrant, surprise in zip(entrants, _surprises(score.kind, entrants, rated), strict=True):
            if _is_named(entrant.player):
                person = entrant.player.id
                rate = max(_LEAST_RATE, _FIRST_RATE / (1 + _RATE_DECAY * games[person]))
                rated[person] = max(-_LIMIT, min(_LIMIT, rated.get(person, 0) + rate * surprise))
                games[person] += 1
        yield entrants, {each.player.id for each in score.entrants if each.had_stand_in and each.player.id}, rated


def _surprises(kind: Kind, entrants: Sequence[Entrant], rated: Ratings) -> list[float]:
    """How much better each player did than their stack gave reason to expect."""
    dealt = [max(1, entrant.cards) for entrant in entrants]
    suitable = _stacks([entrant.player for entrant in entrants], rated, max(dealt))
    advantages = [(fair + 1) / (cards + 1) for fair, cards in zip(suitable, dealt, strict=True)]
    odds = [advantage**_STEEPNESS for advantage in advantages]
    # The walk home counts as one more treasure.
    progress = [
        1 if entrant.rank == 1 else entrant.found / (cards + kind.walks_home(entrant.player))
        for entrant, cards in zip(entrants, dealt, strict=True)
    ]
    expected_progress = [advantage / max(advantages) for advantage in advantages]
    leads = [got - expected for got, expected in zip(progress, expected_progress, strict=True)]
    return [
        _WIN_WEIGHT * ((entrant.rank == 1) - chance / sum(odds)) + (1 - _WIN_WEIGHT) * (lead - fmean(leads))
        for entrant, chance, lead in zip(entrants, odds, leads, strict=True)
    ]


def _stacks(players: Sequence[Player], rated: Ratings, largest: int) -> tuple[int, ...]:
    """Nameless and computer players get the middle stack. Against one named person, they count as newcomers."""
    named = {seat: rated.get(player.id, 0) for seat, player in enumerate(players) if _is_named(player)}
    best = max(named.values()) if len(named) > 1 or len(named) == len(players) > 0 else max([0, *named.values()])

    def stack(rating: float) -> int:
        return max(1, round(largest * exp(rating - best)))

    middle = round(median(map(stack, named.values()))) if len(named) > 1 else stack(0)
    return tuple(stack(named[seat]) if seat in named else middle for seat in range(len(players)))


def _is_named(player: Player) -> bool:
    return not (player.bot or is_nameless(player.id))
