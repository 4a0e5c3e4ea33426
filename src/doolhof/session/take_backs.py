"""Where a take-back or a redo lands: at the nearest moment at which a person is to play."""

from doolhof.engine import View
from doolhof.session import fair_play
from doolhof.session.actions import Refusal
from doolhof.session.players import people_in
from doolhof.session.timeline import Direction, Timeline
from doolhof.text.language import _


def place_before(timeline: Timeline, now: View) -> int:
    """Raises `Refusal`."""
    place = _nearest(timeline, now, Direction.BACK)
    if place is None:
        raise Refusal(_("There is nothing to take back."))
    # Moves that could be redone count too: another player's push has been seen, even if it was taken back.
    if now.fair and not fair_play.is_one_little_one(now, timeline.movers(place, timeline.end)):
        raise Refusal(_("This is a fair game: nothing is taken back."))
    return place


def place_after(timeline: Timeline, now: View) -> int:
    """Raises `Refusal`."""
    if timeline.at_end or not people_in(now.players):
        raise Refusal(_("There is nothing to redo."))
    place = _nearest(timeline, now, Direction.FORWARD)
    return timeline.end if place is None else place


def _nearest(timeline: Timeline, now: View, direction: Direction) -> int | None:
    people = people_in(now.players)
    return timeline.nearest(direction, lambda game: game.mover in people) if people else None
