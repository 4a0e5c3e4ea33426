"""What one player, or the whole table, may know."""

from __future__ import annotations

from dataclasses import dataclass

from doolhof.engine.board import Board
from doolhof.engine.hand import AllCards, Hand
from doolhof.engine.history import History
from doolhof.engine.kinds import Kind
from doolhof.engine.maze import Maze
from doolhof.engine.outcome import Outcome
from doolhof.engine.pieces import Player, Treasure
from doolhof.engine.squares import Square
from doolhof.engine.turn import Phase, checked_seat, next_seat, to_play


@dataclass(frozen=True, slots=True)
class Seat:
    player: Player
    at: Square
    found: tuple[Treasure, ...]
    left: int
    cards: tuple[Treasure, ...]  # only those that the viewer may see
    home: Square
    kind: Kind
    open_hand: tuple[Treasure, ...] = ()  # this player's own cards that everyone can see

    @property
    def going_home(self) -> bool:
        return not self.left and self.kind.walks_home(self.player)

    @property
    def cards_are_open(self) -> bool:
        return self.player.open_cards or not self.kind.hides_cards

    @property
    def hidden_cards(self) -> int:
        """How many of the finds that are left have no card that the table can see."""
        return self.left - len(self.open_hand)

    @property
    def dealt(self) -> int:
        return len(self.found) + self.left

    def goals(self, maze: Maze) -> tuple[int, ...]:
        """The places on `maze` where this player is known to want to end a move. One may be the spare."""
        return (self.home,) if self.going_home else tuple(map(maze.place_of, self.cards))


@dataclass(frozen=True, slots=True)
class View:
    maze: Maze
    seats: tuple[Seat, ...]
    mover: int | None
    phase: Phase
    reachable: tuple[Square, ...]
    places: tuple[int, ...]
    history: History
    viewer: int | None  # None for the table's view
    kind: Kind
    fair: bool = False
    helped: frozenset[int] = frozenset()
    outcome: Outcome | None = None  # None while there is a mover
    stack: int = 0  # cards that are not drawn yet
    face_up: tuple[Treasure, ...] = ()  # in Chase, the cards that anyone can take. The oldest comes first

    @property
    def candles(self) -> int | None:
        """That still burn; None except in Together."""
        return self.kind.candles

    @property
    def is_lost(self) -> bool:
        """Whether the game has ended without a winner."""
        return self.outcome is not None and not self.outcome.winners

    @property
    def owned(self) -> tuple[tuple[Square | Treasure, int], ...]:
        """What the board marks as a player's own, with their seat: their home, or a card that they have drawn."""
        if self.kind.has_one_stack:
            return tuple((card, number) for number, seat in enumerate(self.seats) for card in seat.open_hand)
        return tuple((seat.home, number) for number, seat in enumerate(self.seats))

    @property
    def won_together(self) -> bool | None:
        """True or False once a Together game is over. None until then, and in a race."""
        return bool(self.outcome.winners) if self.kind.is_team and self.outcome else None

    @property
    def finds(self) -> int:
        return sum(len(seat.found) for seat in self.seats)

    @property
    def cards_in_all(self) -> int:
        return self.stack + sum(seat.dealt for seat in self.seats)

    @property
    def board(self) -> Board:
        return self.maze.board

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(seat.player for seat in self.seats)

    @property
    def to_play(self) -> int:
        """The mover. Raises `IllegalAction` once the game is over."""
        return to_play(self.mover)

    @property
    def turn_number(self) -> int:
        """Of the turn that is being played, or else of the last one; from 1."""
        return len(self.history) + 1 if self.phase is Phase.SHIFT else len(self.history)

    @property
    def winner(self) -> int | None:
        return self.places[0] if self.places else None

    @property
    def unseen(self) -> tuple[Treasure, ...]:
        """The treasures that a hidden card could show."""
        seen = {card for seat in self.seats for card in (*seat.found, *seat.cards)}
        return tuple(treasure for treasure in self.board.treasures if treasure not in seen)

    def after(self, seat: int) -> int | None:
        """Who plays after `seat`."""
        return next_seat(checked_seat(seat, len(self.seats)), len(self.seats), self.places)

    def team_mates(self, seat: int) -> tuple[int, ...]:
        return self.kind.team_mates(seat, len(self.seats))

    def cards_after(self, found: Treasure | None, seat: int) -> tuple[Treasure, ...]:
        """What a team-mate of the mover may find, once the mover has found that."""
        hands = [Hand(each.player, tuple(card for card in each.open_hand if card != found)) for each in self.seats]
        return self.kind.wanted(AllCards(tuple(hands)), seat)

    def standings(self) -> list[tuple[int, int]]:
        """Rank and seat, best first. Equals share a rank."""
        ranks = self.kind.ranks([seat.left for seat in self.seats], self.places)
        return sorted((rank, seat) for seat, rank in enumerate(ranks))


def checked_view(view: object) -> None:
    if not isinstance(view, View):
        raise TypeError(f"this takes a View, such as game.view(), and not a {type(view).__name__}")
