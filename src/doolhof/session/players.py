"""Questions about the players at a table: which are people, whose colour shows, and who needs the hand."""

from collections.abc import Sequence

from doolhof.engine.pieces import Player
from doolhof.engine.turn import Phase
from doolhof.engine.view import View


def people_in(players: Sequence[Player]) -> tuple[int, ...]:
    """The seats that are not the computer's."""
    return tuple(seat for seat, player in enumerate(players) if not player.bot)


def seat_to_show(view: View) -> int:
    """Whose colour a screen takes: the mover's, or after the end the only winner's, or else the last mover's."""
    if view.outcome is None:
        return view.to_play
    winners, last = view.outcome.winners, view.history.last
    return last.seat if last and len(winners) != 1 else winners[0]


def is_a_little_ones_first_push(view: View) -> bool:
    """Then a hand shows them what to do, unasked. That would give a secret card away."""
    first_push = len(view.history) < len(view.seats) and view.phase is Phase.SHIFT
    return first_push and view.players[view.to_play].little and view.seats[view.to_play].cards_are_open
