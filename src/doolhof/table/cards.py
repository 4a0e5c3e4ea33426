"""The one place that decides whether a screen may be shown a secret card."""

from doolhof.engine import View
from doolhof.session.actions import Refusal
from doolhof.table.screens import Screen
from doolhof.table.state import TableState
from doolhof.text import words
from doolhof.text.language import _


def view_for(state: TableState, screen: Screen, asked: int | None = None) -> View:
    """The game with the card of the seat that is `asked` for, or else with the cards that may stay on that screen.

    A card goes only to the screen that holds its owner. If others look at that screen, it must be asked for, and if its
    owner is waiting, everyone is told that it was seen. Raises `Refusal`.
    """
    session, seats, held = state.session, state.seats, state.seats_of(screen)
    if asked is None:
        is_private = held and not (screen.is_shared and seats.is_secret(held[0]))
        return session.view(held[0] if is_private else None)
    if asked in seats.with_open_cards or not session.view().seats[asked].left:
        return session.view()
    if asked not in seats.people:
        raise Refusal(_("The computer's card is a secret."))
    if asked not in held:
        raise Refusal(_("That card is on another screen."))
    if asked == session.game.mover and state.is_shut(screen):
        raise Refusal(_("First take the screen, with the big button."))
    if seats.is_secret(asked) and not _has_the_screen(state, screen, asked):
        is_news = asked not in session.seen_out_of_turn
        session.note_card_seen(asked)
        if is_news:
            state.tell_news()
    return session.view(asked)


def _has_the_screen(state: TableState, screen: Screen, seat: int) -> bool:
    """Whether it is this player's moment to look."""
    mover = state.session.game.mover
    if screen is state.screens.terminal:  # in `--plain`, a finder does not say when they have done
        return seat in (mover, state.now_playing.finders.get(screen))
    return seat in (mover, state.finder_with(screen)) or len(state.seats_of(screen)) == 1


def seen_warning(state: TableState) -> str:
    """The line that names the cards which were seen out of turn."""
    session = state.session
    return words.looked_at([session.players[seat] for seat in sorted(session.seen_out_of_turn)])
