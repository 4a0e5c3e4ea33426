"""The maze, the cards and whose turn it is: all that decides how a game can go on."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from doolhof.engine.errors import IllegalAction, Reason
from doolhof.engine.hand import AllCards, Cards, Hand
from doolhof.engine.kinds import Kind, Race
from doolhof.engine.maze import Maze
from doolhof.engine.outcome import Outcome
from doolhof.engine.squares import Square
from doolhof.engine.tiles import Tile
from doolhof.engine.turn import Phase, next_seat, to_play


class Position(NamedTuple):
    maze: Maze
    cards: AllCards
    kind: Kind = Race()
    mover: int | None = 0  # None when the game is over
    reachable: tuple[Square, ...] = ()  # empty until the mover has shifted
    places: tuple[int, ...] = ()  # the seats that have finished, the winner first

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.cards.hands

    def with_hands(self, hands: Iterable[Hand]) -> Position:
        return self._replace(cards=self.cards._replace(hands=tuple(hands)))

    @property
    def outcome(self) -> Outcome | None:
        return self.kind.outcome(self.hands, self.places) if self.mover is None else None

    @property
    def has_result(self) -> bool:
        return self.kind.has_result(self.hands, self.places)

    def wanted(self, seat: int) -> Cards:
        """The treasures that this seat can find now."""
        return self.kind.wanted(self.cards, seat)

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
        cards, kind = self.kind.cards_after_turn(self.cards, seat, found), self.kind.after_turn(found)
        hands, places = cards.hands, self.places
        if kind.has_finished(hands[seat], is_home=square == self.maze.board.homes[hands[seat].player.colour]):
            places = (*places, seat)
        mover = None if kind.ends_after(seat, hands, places) else next_seat(seat, len(hands), places)
        return Position(self.maze.with_pawn(seat, square), cards, kind, mover, (), places)

    @property
    def can_play_on(self) -> bool:
        return self.mover is None and 0 < len(self.places) < len(self.hands)

    def play_on(self) -> Position:
        """After the win, let the others play for their places, until the last one has finished."""
        if not self.can_play_on:
            raise IllegalAction(Reason.NOBODY_TO_PLAY_ON)
        return self._replace(mover=next_seat(self.places[0], len(self.hands), self.places))
