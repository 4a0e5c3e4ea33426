"""What each kind of game makes of a set-up, and what it says will change next time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from doolhof.engine import Game, Level, Player
from doolhof.engine.kinds import Chase, Kind, Race, Together, even_share
from doolhof.household.adaptive_difficulty import strength_of, suitable_level
from doolhof.household.candles import suitable_candles
from doolhof.household.even_stacks import suitable_stacks
from doolhof.household.household import Household
from doolhof.setup.choices import Setup
from doolhof.text import words
from doolhof.text.language import _, ngettext
from doolhof.text.together import candle_count


class Plan(NamedTuple):
    """A set-up with everything filled in. The players are in the order of `Setup.playing`."""

    players: tuple[Player, ...]
    kind: Kind
    cards: int  # each in a race, or the largest stack; in Together, the one stack
    stacks: tuple[int, ...] = ()  # each racer's own


class RaceSetup:
    def __init__(self, kind: type[Race]) -> None:
        self._kind = kind

    def plan(self, setup: Setup, players: Sequence[Player], household: Household) -> Plan:
        board, count = setup.size.board, len(players)
        each = min(setup.cards or setup.size.cards(count), even_share(count, board))
        is_even = _is_even(setup, players)
        usual = suitable_stacks(players, each, household) if is_even else (each,) * count
        stacks = [seat.cards or stack for seat, stack in zip(setup.playing, usual, strict=True)]
        while sum(stacks) > len(board.treasures):
            stacks[stacks.index(max(stacks))] -= 1
        seated = (
            replace(player, strength=strength_of(suitable_level(players, board, household)))
            if seat.bot is Level.MATCH and seat.strength is None
            else player
            for seat, player in zip(setup.playing, players, strict=True)
        )
        return Plan(tuple(seated), self._kind(each if is_even else None), each, tuple(stacks))

    def with_cards_of(self, game: Game, setup: Setup) -> Setup:
        if game.kind.even:
            return replace(setup, even=True, cards=game.kind.even)
        for number, seat in enumerate(game.table_view().seats):
            setup = setup.with_seat(number, cards=max(1, seat.dealt))
        return replace(setup, even=False)

    def next_time(self, game: Game, plan: Plan, name: words.Naming) -> list[str]:
        if game.kind.even:
            had = {seat.player.colour: seat.dealt for seat in game.table_view().seats}
            changes = (
                (player, stack - had.get(player.colour, stack))
                for player, stack in zip(plan.players, plan.stacks, strict=True)
            )
            return [_stack_change(name(player), by) for player, by in changes if by] or [
                _("Next time, the stacks stay the same.")
            ]
        was, now = _match_levels(game.players), _match_levels(plan.players)
        # A group's average can fall even after a win, so only a lone person's level is compared.
        is_alone = len(was) == sum(not player.bot for player in game.players) == 1
        return [words.next_match_level(max(was) if is_alone else None, max(now))] if now else []


class TogetherSetup:
    def plan(self, setup: Setup, players: Sequence[Player], household: Household) -> Plan:
        board = setup.size.board
        stack = max(len(players), min(setup.stack or setup.size.stack, len(board.treasures)))
        candles = setup.candles or suitable_candles(players, board, stack, household)
        return Plan(tuple(players), Together.starting_with(candles), stack)

    def with_cards_of(self, game: Game, setup: Setup) -> Setup:
        return replace(setup, stack=len(game.start.cards.to_find))

    def next_time(self, game: Game, plan: Plan, name: words.Naming) -> list[str]:
        same, new = (candle_count(kind.candles or 0) for kind in (game.start.kind, plan.kind))
        if game.table_view().is_lost:
            return [_("The same maze has {same}, and a new one {new}.", same=same, new=new)]
        return [_("A new maze will have {candles}.", candles=new)]


SETUPS: dict[type[Kind], RaceSetup | TogetherSetup] = {
    Race: RaceSetup(Race),
    Chase: RaceSetup(Chase),
    Together: TogetherSetup(),
}


def _is_even(setup: Setup, players: Sequence[Player]) -> bool:
    """By default, when a little one plays with other people. For someone alone, the computer's level does that job."""
    if setup.has_opponent:
        return False
    people = [player for player in players if not player.bot]
    return len(people) > 1 and any(player.little for player in people) if setup.even is None else setup.even


def _match_levels(players: Sequence[Player]) -> set[int]:
    return {words.match_level_of(player.strength) for player in players if player.strength is not None}


def _stack_change(name: str, by: int) -> str:
    if by > 0:
        return ngettext(
            "{name} gets one more card next time.", "{name} gets {count} more cards next time.", by, name=name
        )
    return ngettext(
        "{name} gets one card fewer next time.", "{name} gets {count} cards fewer next time.", -by, name=name
    )
