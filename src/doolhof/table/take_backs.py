"""Who must agree to a take-back: everyone at the screen that asks for it, and then any guest whose turn it undoes."""

from collections.abc import Callable

from doolhof.engine import View
from doolhof.session.actions import Refusal
from doolhof.table.questions import NO, YES, Answer, Question, Topic, only, yes_or_no
from doolhof.table.screens import Screen
from doolhof.table.seats import Seats
from doolhof.table.state import Activity, TableState
from doolhof.text import words
from doolhof.text.language import _

_SUBJECT = "take-back"


def ask_for_take_back(state: TableState, screen: Screen, seat: int, carry_out: Callable[[Screen], None]) -> None:
    """`carry_out` gets the screen that gave the last yes. It is called at once if nobody need be asked."""
    if state.now_playing.activity is not Activity.GAME:  # a lesson or a puzzle is for one
        carry_out(screen)
        return
    if state.questions.about(Topic.OWN_TURN_TAKEN_BACK):
        raise Refusal(_("Waiting for everyone to agree to a take-back."))
    then, undone = state.session.before_take_back()
    page_seat = None if screen is state.screens.terminal else seat
    warning = _warning(state.seats, state.session.view(), then, page_seat)
    if warning is None:
        carry_out(screen)
    elif screen.is_guest:
        raise Refusal(_("Ask the table to take that back."))
    else:
        guests = state.seats.guests.intersection(undone)
        _TakeBack(state, screen, guests, carry_out).ask(
            warning, needs_care=state.seats.has_secret_on_screen(then.mover)
        )


def _warning(seats: Seats, now: View, then: View, page_seat: int | None) -> str | None:
    """Why everyone should agree before the game goes back from `now` to `then`, if they should.

    If a page asks for that, and not the keyboard, `page_seat` is the seat that it asks for.
    """
    if then.stack > now.stack:
        return _("This turns a card face down again that everyone has seen.")
    if then.finds != now.finds and now.kind.hides_cards:
        return _("This takes back a find, and the next card may have been seen.")
    if then.finds != now.finds:
        return _("This takes back a find.")
    is_for_another = then.mover in seats.guests if page_seat is None else then.mover != page_seat
    if then.mover is None or (then.mover == now.mover and not is_for_another):
        return None
    name = words.name(seats.players[then.mover])
    if seats.has_secret_on_screen(then.mover) and page_seat is None:
        return _("This goes back into {name}'s turn. Hand them the keyboard.", name=name)
    return (
        _("This goes back into {name}'s turn.", name=name) if is_for_another or then.mover in seats.on_pages else None
    )


class _TakeBack:
    def __init__(
        self, state: TableState, asker: Screen, guests: frozenset[int], carry_out: Callable[[Screen], None]
    ) -> None:
        self._state, self._asker, self._carry_out = state, asker, carry_out
        self._guests = guests  # the seats from which a yes is still needed
        self._is_refused = False
        self._playing, self._position_id = state.now_playing, state.session.position_id

    def ask(self, warning: str, *, needs_care: bool) -> None:
        title, answers = _("Does everyone agree?"), yes_or_no(_("Take back"))
        question = Question(Topic.TAKE_BACK, title, warning, answers, only(self._asker), needs_care=needs_care)
        self._state.questions.ask(_SUBJECT, question, self._still_holds, self._asker_has_answered)

    def _still_holds(self) -> bool:
        state = self._state
        is_same_position = state.playing is self._playing and state.session.position_id == self._position_id
        can_be_answered = is_same_position and self._asker.is_online and self._guests <= state.seats.guests
        return can_be_answered and not self._is_refused

    def _asker_has_answered(self, screen: Screen, key: str) -> None:
        if key == YES:
            self._go_on(screen)

    def _go_on(self, screen: Screen) -> None:
        if not self._guests:
            self._carry_out(screen)
            return
        state, names = self._state, words.names(self._state.session.players[seat] for seat in sorted(self._guests))
        text = _("The take-back waits for a yes from {list}.", list=names)
        waiting = Question(
            Topic.WAITING_FOR_GUESTS, "", text, (Answer(NO, _("cancel")),), only(self._asker), reminder=text
        )
        state.questions.ask(_SUBJECT, waiting, self._still_holds, self._answered)
        text = _("The table would like to take back your turn. Do you agree?")
        question = Question(Topic.OWN_TURN_TAKEN_BACK, "", text, yes_or_no(), self._must_agree)
        state.questions.ask(Topic.OWN_TURN_TAKEN_BACK, question, self._still_holds, self._answered)

    def _must_agree(self, screen: Screen) -> bool:
        return not self._guests.isdisjoint(self._state.seats_of(screen))

    def _answered(self, screen: Screen, key: str) -> None:
        if key == YES:
            self._guests = self._guests.difference(self._state.seats_of(screen))
            self._go_on(screen)
        else:
            self._is_refused = True  # which closes its other question too
            self._state.tell_news(_("Nothing is taken back."))
