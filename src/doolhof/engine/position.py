"""The maze, the cards and whose turn it is: all that decides how a game can go on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from doolhof.engine.errors import IllegalAction, Reason
from doolhof.engine.maze import Maze
from doolhof.engine.outcome import Ending, Outcome
from doolhof.engine.pieces import Player, Treasure
from doolhof.engine.squares import Square
from doolhof.engine.tiles import Tile
from doolhof.engine.together import Team, may_find
from doolhof.engine.turn import Phase, next_seat, to_play


class Hand(NamedTuple):
    player: Player
    cards: tuple[Treasure, ...]  # still to find, top card first
    found: tuple[Treasure, ...] = ()

    @property
    def top(self) -> Treasure | None:
        return self.cards[0] if self.cards else None

    def without(self, treasure: Treasure) -> Hand:
        return self._replace(cards=tuple(card for card in self.cards if card != treasure))


class Position(NamedTuple):
    maze: Maze
    hands: tuple[Hand, ...]  # in turn order
    mover: int | None = 0  # None when the game is over
    reachable: tuple[Square, ...] = ()  # empty until the mover has shifted
    places: tuple[int, ...] = ()  # the seats that have finished a race, the winner first
    team: Team | None = None  # None in a race

    @staticmethod
    def together(maze: Maze, players: Sequence[Player], stack: Sequence[Treasure], candles: int) -> Position:
        """The start of a Together game: in turn order, each player has drawn one card."""
        hands = tuple(Hand(player, (card,)) for player, card in zip(players, stack, strict=False))
        return Position(maze, hands, team=Team(tuple(stack[len(players) :]), candles, candles))

    @property
    def cards_to_find(self) -> tuple[Treasure, ...]:
        """Every hand's cards in turn order, and then the stack."""
        return (*(card for hand in self.hands for card in hand.cards), *(self.team.stack if self.team else ()))

    @property
    def outcome(self) -> Outcome | None:
        if self.mover is not None:
            return None
        if not self.team:
            return Outcome(Ending.FINISHED_FIRST, self.places[:1])
        if self.cards_to_find:
            return Outcome(Ending.CANDLES_OUT, ())
        return Outcome(Ending.ALL_FOUND, tuple(range(len(self.hands))))

    def wanted(self, seat: int) -> tuple[Treasure, ...]:
        """The treasures that this seat can find now. In a race that is the top card, or any open one."""
        if self.team:
            return may_find([hand.top for hand in self.hands], seat)
        hand = self.hands[seat]
        return hand.cards if hand.player.open_cards else hand.cards[:1]

    @property
    def phase(self) -> Phase:
        return Phase.OVER if self.mover is None else Phase.MOVE if self.reachable else Phase.SHIFT

    def shift(self, arrow: Square, tile: Tile) -> Position:
        """The first half of a turn: push the spare in."""
        seat = to_play(self.mover)
        if self.phase is Phase.MOVE:
            raise IllegalAction(Reason.ALREADY_SHIFTED)
        maze = self.maze.shift(arrow, tile)
        return self._replace(maze=maze, reachable=maze.reach(maze.pawn(seat)))

    def move(self, square: Square) -> Position:
        """The second half: walk or stay, and take the treasure there if it is wanted."""
        seat = to_play(self.mover)
        if self.phase is Phase.SHIFT:
            raise IllegalAction(Reason.SHIFT_FIRST)
        if square not in self.reachable:
            raise self.maze.refusing(square, Reason.OUT_OF_REACH)
        treasure = self.maze.treasure_at(square)
        found = treasure if treasure in self.wanted(seat) else None
        hands = list(self.hands)
        if found:
            hands = [hand.without(found) for hand in hands]
            hands[seat] = hands[seat]._replace(found=(*hands[seat].found, found))
        moved = self._replace(maze=self.maze.with_pawn(seat, square), hands=tuple(hands), reachable=())
        return moved._end_turn_together(seat, self.team, found) if self.team else moved._end_turn_in_race(seat)

    def _end_turn_in_race(self, seat: int) -> Position:
        """The first to finish wins."""
        player, cards, _found = self.hands[seat]
        is_home = self.maze.pawn(seat) == self.maze.board.homes[player.colour]
        finished = not cards and (is_home or not player.return_home)
        places = (*self.places, seat) if finished else self.places
        won = places == (seat,)
        return self._replace(mover=None if won else next_seat(seat, len(self.hands), places), places=places)

    def _end_turn_together(self, seat: int, team: Team, found: Treasure | None) -> Position:
        """A finder draws the next card. A turn without a find puts out a candle."""
        hands = list(self.hands)
        if found:
            hands[seat], team = hands[seat]._replace(cards=team.stack[:1]), team._replace(stack=team.stack[1:])
        else:
            team = team._replace(candles=team.candles - 1)
        goes_on = team.candles > 0 and any(hand.cards for hand in hands)
        return self._replace(hands=tuple(hands), team=team, mover=next_seat(seat, len(hands), ()) if goes_on else None)

    @property
    def can_play_on(self) -> bool:
        return self.mover is None and 0 < len(self.places) < len(self.hands)

    def play_on(self) -> Position:
        """After the win, let the others play for their places, until the last one has finished."""
        if not self.can_play_on:
            raise IllegalAction(Reason.NOBODY_TO_PLAY_ON)
        return self._replace(mover=next_seat(self.places[0], len(self.hands), self.places))
