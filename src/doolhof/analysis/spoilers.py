"""Whether everyone must be asked before a review names secret cards."""

from doolhof.engine.turn import Phase
from doolhof.engine.view import View
from doolhof.session.players import people_in
from doolhof.text.language import _


def review_warning(end: View) -> str | None:
    """The warning before a full review, or None. It is needed if play can go on and a card is still secret."""
    people = set(people_in(end.players))
    playing = set(range(len(end.seats))) - set(end.places)
    secret = {seat for seat in playing if end.seats[seat].left and not end.seats[seat].cards_are_open}
    if end.phase is Phase.OVER and people & playing and any(people - {seat} for seat in secret):
        return _("The review can give away cards that were not found. That matters only if the others play on.")
    return None
