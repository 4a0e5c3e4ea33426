"""The maze, the cards and whose turn it is: all that decides how a game can go on."""

from __future__ import annotations

from typing import NamedTuple

from doolhof.engine.errors import IllegalAction, Reason
from doolhof.engine.maze import Maze
from doolhof.engine.pieces import Player, Treasure
from doolhof.engine.squares import Square
from doolhof.engine.tiles import Tile
from doolhof.engine.turn import Phase, next_seat, to_play


class Hand(NamedTuple):
    player: Player
    cards: tuple[Treasure, ...]  # still to find, top card first
    found: tuple[Treasure, ...] = ()

    @property
    def wanted(self) -> tuple[Treasure, ...]:
        """The treasures that this player can find now: the top card, or any open one."""
        return self.cards if self.player.open_cards else self.cards[:1]

    def finding(self, treasure: Treasure) -> Hand:
        return Hand(self.player, tuple(card for card in self.cards if card != treasure), (*self.found, treasure))


class Position(NamedTuple):
    maze: Maze
    hands: tuple[Hand, ...]  # in turn order
    mover: int | None = 0  # None when the game is over
    reachable: tuple[Square, ...] = ()  # empty until the mover has shifted
    places: tuple[int, ...] = ()  # the seats that have finished, the winner first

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
        """The second half: walk or stay, and take the treasure there if it is wanted. The first to finish wins."""
        seat = to_play(self.mover)
        if self.phase is Phase.SHIFT:
            raise IllegalAction(Reason.SHIFT_FIRST)
        if square not in self.reachable:
            raise self.maze.refusing(square, Reason.OUT_OF_REACH)
        hand = self.hands[seat]
        if (treasure := self.maze.treasure_at(square)) and treasure in hand.wanted:
            hand = hand.finding(treasure)
        finished = not hand.cards and (
            square == self.maze.board.homes[hand.player.colour] or not hand.player.return_home
        )
        places = (*self.places, seat) if finished else self.places
        won = places == (seat,)
        return Position(
            self.maze.with_pawn(seat, square),
            (*self.hands[:seat], hand, *self.hands[seat + 1 :]),
            mover=None if won else next_seat(seat, len(self.hands), places),
            places=places,
        )

    @property
    def can_play_on(self) -> bool:
        return self.mover is None and len(self.places) < len(self.hands)

    def play_on(self) -> Position:
        """After the win, let the others play for their places, until the last one has finished."""
        if not self.can_play_on:
            raise IllegalAction(Reason.NOBODY_TO_PLAY_ON)
        return self._replace(mover=next_seat(self.places[0], len(self.hands), self.places))
