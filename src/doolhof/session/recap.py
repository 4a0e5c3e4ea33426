"""Finds the turns that the others have played since a player's own last turn."""

from itertools import islice, takewhile

from doolhof.engine.history import Played
from doolhof.engine.view import View
from doolhof.session.actions import Refusal
from doolhof.text.language import _


def last_turns(view: View, seat: int | None) -> tuple[Played, ...]:
    """The others' whole turns since this seat's last, oldest first; or that one, if nobody has played since.

    Without a seat, it is the last round.
    """
    latest = list(islice((played for played in reversed(view.history) if played.turn.square), len(view.seats)))
    if not latest:
        raise Refusal(_("Nobody has played a turn yet."))
    return tuple(reversed(list(takewhile(lambda played: played.seat != seat, latest)) or latest[:1]))
