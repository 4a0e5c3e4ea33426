"""The choices of the New game screen: who sits at the table, and which game they play."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from doolhof.engine import Board, Colour, Level, Player
from doolhof.engine.deal import even_share
from doolhof.engine.together import USUAL_STACK
from doolhof.people.even_stacks import evened
from doolhof.people.household import Household
from doolhof.session.players import is_little, with_little_rules
from doolhof.session.seating import LITTLE_CARDS, Seating, opposite
from doolhof.storage.people import People, Person
from doolhof.text.words import name_key

_QUICK_CARDS, _QUICK_STACK = 4, 6


class Size(StrEnum):
    SMALL = auto()
    QUICK = auto()
    CLASSIC = auto()

    @property
    def board(self) -> Board:
        return Board.SMALL if self is Size.SMALL else Board.CLASSIC

    def cards(self, players: int) -> int:
        """For each player."""
        return {Size.SMALL: LITTLE_CARDS, Size.QUICK: _QUICK_CARDS}.get(self, even_share(max(2, players), self.board))

    @property
    def stack(self) -> int:
        """For a Together game."""
        return _QUICK_STACK if self is Size.QUICK else USUAL_STACK[self.board]

    def describes(self, seating: Seating) -> bool:
        if seating.together:
            return (self.board, self.stack) == (seating.board, seating.stack)
        stacks = {seating.even} if seating.even else set(seating.cards)
        return (self.board, {self.cards(len(seating.players))}) == (seating.board, stacks)


@dataclass(frozen=True)
class Table:
    """Each change returns a new table, with the pawns, the stacks and the candles worked out again."""

    household: Household
    people: People  # those who are offered
    seating: Seating  # it may have no players yet
    size: Size | None  # None for a game that was set up under More options
    even_choice: bool | None = None  # None while the players have left this to the default
    practice: bool = False  # whether one person means to play without an opponent

    @staticmethod
    def opening(household: Household, people: People, last: Seating | None) -> Table:
        """The last table, with its people as they are today. A newcomer gets two guests and a quick game."""
        table = Table(household, people, Seating((), ()), None)
        table = table.with_seating(last or Seating.default(2).with_cards_each(_QUICK_CARDS))
        for seat, player in reversed(list(enumerate(table.players))):
            person = None if player.bot else household.person_named(player.name)
            if person and person.removed:
                table = table.without(seat)
            elif person and person.little and not is_little(player):
                table = table.with_changed_person(seat, person)
            elif person:
                table = replace(table, seating=table.seating.with_player(seat, name=person.name))
        return replace(table, seating=evened(table.seating, household))._without_added_opponent()

    @property
    def players(self) -> tuple[Player, ...]:
        return self.seating.players

    @property
    def is_full(self) -> bool:
        return len(self.players) == len(Colour)

    @property
    def is_even(self) -> bool:
        if self.seating.together:
            return False
        return _evens_by_default(self.players) if self.even_choice is None else self.even_choice

    @property
    def needs_opponent(self) -> bool:
        return len(self.players) == 1 and not self.practice and not self.seating.together

    def seat_of(self, person: Person) -> int | None:
        seats = (seat for seat, player in enumerate(self.players) if _is_person(player, person))
        return next(seats, None)

    def ready(self) -> Seating:
        """What to deal. Someone who is alone gets an opponent."""
        if not self.needs_opponent:
            return self.seating
        pair = (self.with_guest() if self.players[0].bot else self.with_computer()).seating
        return pair.with_cards(0, min(self.seating.cards[0], pair.most_cards(0)))

    def with_seating(self, seating: Seating) -> Table:
        """Exactly this set-up."""
        sizes = (size for size in Size if size.describes(seating))
        is_default = seating.together or bool(seating.even) == _evens_by_default(seating.players)
        even_choice = None if is_default else bool(seating.even)
        return Table(self.household, self.people, seating, next(sizes, None), even_choice, len(seating.players) == 1)

    def with_person(self, person: Person) -> Table:
        return self._with_players((*self.players, person.player))

    def with_guest(self) -> Table:
        return self._with_players((*self.players, self._newcomer(None)))

    def with_computer(self) -> Table:
        return self._with_players((*self.players, self._newcomer(Level.MATCH)))

    def with_changed_person(self, seat: int, person: Person) -> Table:
        return self._with_players((*self.players[:seat], person.player, *self.players[seat + 1 :]))

    def without(self, seat: int) -> Table:
        return self._with_players((*self.players[:seat], *self.players[seat + 1 :]))

    def emptied(self) -> Table:
        return self._with_players(())

    def with_size(self, size: Size) -> Table:
        """On the small board, guests and the computer play by the little ones' rules. Named people keep their own."""
        players = self.players
        if size.board is not self.seating.board:
            little = size is Size.SMALL
            players = tuple(player if player.name else with_little_rules(player, little) for player in players)
        seating = self.seating._replace(board=size.board, stack=self.seating.stack and size.stack)
        return replace(self, size=size, seating=seating)._with_players(players)

    def with_together(self, together: bool) -> Table:
        stack = self.size.stack if self.size else self.seating.stack or USUAL_STACK[self.seating.board]
        seating = self.seating._replace(stack=stack if together else None)
        return replace(self, seating=seating)._with_players(self.players)

    def with_candles(self, count: int) -> Table:
        return replace(self, seating=self.seating._replace(candles=count))

    def with_even(self, even: bool) -> Table:
        return replace(self, even_choice=even)._with_players(self.players)

    def with_cards(self, seat: int, count: int) -> Table:
        return replace(self, seating=self.seating.with_cards(seat, count))

    def _without_added_opponent(self) -> Table:
        """A computer that only joined because someone was alone must not stay when others sit down."""
        for seat, player in enumerate(self.players):
            if player.bot is Level.MATCH and len(self.players) == 2 and self.players[1 - seat].name:
                alone = self.without(seat)
                if _players_with_stacks(alone.ready()) == _players_with_stacks(self.seating):
                    return alone
        return self

    def _newcomer(self, bot: Level | None) -> Player:
        little = self.seating.board is Board.SMALL
        colour = opposite(self.players[0].colour) if self.players else Colour.RED
        return with_little_rules(Player(colour, bot=bot), little)

    def _with_players(self, players: Sequence[Player]) -> Table:
        count, before = len(players), self.seating
        each = self.size.cards(count) if self.size else before.even or max(before.cards, default=_QUICK_CARDS)
        each = min(each, even_share(max(2, count), before.board))
        seating = before._replace(players=self._with_pawns(players), cards=(each,) * count, first=0)
        seating = seating._replace(stack=before.stack and max(before.stack, count), candles=None)
        table = replace(self, seating=seating, practice=False)
        return replace(table, seating=evened(seating._replace(even=each if table.is_even else None), self.household))

    def _with_pawns(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """First people get their favourites, the earlier one first. Then others keep their pawn, or get a free one."""
        seats = list(enumerate(players))
        favourites = [(seat, each.colour) for seat, player in seats for each in self.people if _is_person(player, each)]
        kept = [(seat, player.colour) for seat, player in seats]
        free = [(seat, colour) for seat, _player in seats for colour in Colour]
        pawns: dict[int, Colour] = {}
        for seat, colour in (*favourites, *kept, *free):
            if seat not in pawns and colour not in pawns.values():
                pawns[seat] = colour
        return tuple(replace(player, colour=pawns[seat]) for seat, player in seats)


def _is_person(player: Player, person: Person) -> bool:
    return not player.bot and name_key(player.name) in person.name_keys


def _players_with_stacks(seating: Seating) -> set[tuple[Player, int]]:
    players = (replace(player, strength=None) for player in seating.players)
    return set(zip(players, seating.cards, strict=True))


def _evens_by_default(players: Sequence[Player]) -> bool:
    """When a named little one plays with other people. Against the computer alone, its level evens the game out."""
    people = [player for player in players if not player.bot]
    return len(people) > 1 and any(player.name and is_little(player) for player in people)
