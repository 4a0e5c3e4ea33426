"""Questions about the players at a table: which are people, and who is a young child."""

from collections.abc import Sequence
from dataclasses import replace

from doolhof.engine.pieces import Player
from doolhof.engine.turn import Phase
from doolhof.engine.view import View


def people_in(players: Sequence[Player]) -> tuple[int, ...]:
    """The seats that are not the computer's."""
    return tuple(seat for seat, player in enumerate(players) if not player.bot)


def is_little(player: Player) -> bool:
    """Whether this is a young child. That follows from the rules they play with, so a saved game knows it too."""
    return player.open_cards and not player.return_home and not player.bot


def with_little_rules(player: Player, little: bool) -> Player:
    """With a little one's rules, which are open cards and no walk home, or else with the usual rules."""
    return replace(player, open_cards=little, return_home=not little)


def seat_to_show(view: View) -> int:
    """Whose colour a screen takes: the mover's, or after the end the only winner's, or else the last mover's."""
    if view.outcome is None:
        return view.to_play
    winners, last = view.outcome.winners, view.history.last
    return last.seat if last and len(winners) != 1 else winners[0]


def is_a_little_ones_first_push(view: View) -> bool:
    """Then a hand shows them what to do, unasked."""
    first_push = len(view.history) < len(view.seats) and view.phase is Phase.SHIFT
    return first_push and is_little(view.players[view.to_play])
