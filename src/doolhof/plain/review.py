"""A review in sentences."""

from doolhof.plain.lines import say
from doolhof.play.review import Review
from doolhof.text import words
from doolhof.text.language import _


def tell(review: Review) -> None:
    view = review.view
    say(_("Review: {name}", name=words.how_far(view)))
    for number, seat in enumerate(view.seats):
        finds = (f"{words.treasure(card)} ({_('turn {number}', number=turn)})" for turn, card in review.race(number))
        found = _("Found: {list}.", list=", ".join(finds)) if seat.found else ""
        say(f"{words.name(seat.player)}, {words.score(seat)}. {found}".rstrip())
    say(f"{_('Moments that mattered')}:" if review.moments else review.nothing_to_say)
    for moment in review.moments:
        played = _("Played: {turn}", turn=moment.played.turn)
        when = _("turn {number}", number=moment.turn).capitalize()
        say(f"{when}: {review.sentence(moment)} {moment.way()}. {played}.")
