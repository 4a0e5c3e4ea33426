"""When everyone at the table must be asked first: before some take-backs, and before a review names secret cards."""

from doolhof.engine.turn import Phase
from doolhof.engine.view import View
from doolhof.session.players import people_in
from doolhof.session.seats import Seats
from doolhof.text import words
from doolhof.text.language import _


class ConsentNeeded(Exception):
    """Ask everyone, and give their answer to `Session.answer_take_back`."""

    def __init__(self, warning: str, *, into_secret_turn: bool) -> None:
        super().__init__(warning)
        self.warning = warning
        self.into_secret_turn = into_secret_turn  # if so, a key that was pressed by accident must not say yes


def undo_warning(seats: Seats, now: View, then: View, page_seat: int | None = None) -> str | None:
    """Why everyone should agree before the game goes back from `now` to `then`, if they should.

    If a page asks for that, and not the keyboard, `page_seat` is the seat that it asks for.
    """
    if [seat.found for seat in then.seats] != [seat.found for seat in now.seats]:
        return _("This takes back a find, and the next card may have been seen.")
    is_for_another = then.mover in seats.guests if page_seat is None else then.mover != page_seat
    if then.mover is None or (then.mover == now.mover and not is_for_another):
        return None
    name = words.name(seats.players[then.mover])
    if seats.has_secret_on_screen(then.mover) and page_seat is None:
        return _("This goes back into {name}'s turn. Hand them the keyboard.", name=name)
    return _("This goes back into {name}'s turn.", name=name) if is_for_another or then.mover in seats.phones else None


def review_warning(end: View) -> str | None:
    """The warning before a full review, or None. It is needed if play can go on and a card is still secret."""
    people = set(people_in(end.players))
    playing = set(range(len(end.seats))) - set(end.places)
    secret = {seat for seat in playing if end.seats[seat].left and not end.seats[seat].cards_are_open}
    if end.phase is Phase.OVER and people & playing and any(people - {seat} for seat in secret):
        return _("The review can give away cards that were not found. That matters only if the others play on.")
    return None
