"""The one place that decides which cards an audience may be told."""

from dataclasses import replace
from typing import NamedTuple

from doolhof.engine.history import History
from doolhof.engine.pieces import Treasure
from doolhof.engine.position import Position
from doolhof.engine.turn import Phase
from doolhof.engine.view import Seat, View


class Audience(NamedTuple):
    """Who is looking. With no arguments it is the whole table, which sees open cards only."""

    seat: int | None = None  # a player, who also sees their own top card
    hindsight: frozenset[Treasure] = frozenset()  # for those who look back on a game: the cards that are no secret now


def replaying(end: Position) -> Audience:
    """Only a finished game shows cards, and none that the others would still look for if they played on."""
    return reviewing(end) if end.phase is Phase.OVER else Audience()


def reviewing(end: Position, *, spoiling: bool = False) -> Audience:
    """A review tells of the cards since found. Of a finished game it tells of all, for a table that accepts that."""
    if not end.kind.hides_cards or (spoiling and end.phase is Phase.OVER):
        return Audience(hindsight=frozenset(Treasure))
    return Audience(hindsight=frozenset(card for hand in end.hands for card in hand.found))


def view_of(position: Position, history: History, audience: Audience, *, fair: bool, helped: frozenset[int]) -> View:
    seats, kind = [], position.kind
    for number, hand in enumerate(position.hands):
        home, wanted = position.maze.board.homes[hand.player.colour], position.wanted(number)
        seat = Seat(hand.player, position.maze.pawn(number), hand.found, kind.left(hand), wanted, home, kind)
        if seat.cards_are_open:
            seat = replace(seat, open_hand=hand.cards)
        elif number != audience.seat and not audience.hindsight.issuperset(wanted):
            seat = replace(seat, cards=())
        seats.append(seat)
    return View(
        position.maze,
        tuple(seats),
        position.mover,
        position.phase,
        position.reachable,
        position.places,
        history,
        audience.seat,
        kind,
        fair,
        helped,
        position.outcome,
        stack=len(position.cards.stack),  # only how many: nobody is ever told their order
        face_up=position.cards.face_up,
    )


def left_over(end: Position) -> tuple[tuple[Treasure, ...], ...]:
    """Each seat's cards that were never found. Secret ones are told once no person could play on.

    Cards from a stack that the whole table shares are left out.
    """
    playing = [hand for seat, hand in enumerate(end.hands) if seat not in end.places]
    over = end.phase is Phase.OVER and all(hand.player.bot for hand in playing)
    return tuple(
        hand.cards if (over or hand.player.open_cards) and not end.kind.has_one_stack else () for hand in end.hands
    )
