"""`doolhof review --plain`."""

import sys

from doolhof.analysis.review import review as review_of
from doolhof.analysis.spoilers import review_warning
from doolhof.engine import Game
from doolhof.plain.lines import ask_yes_or_no, read_lines, say
from doolhof.text import words
from doolhof.text.kinds import wording
from doolhof.text.language import _


def print_review(game: Game) -> None:
    view = game.table_view()
    warning = review_warning(view) if sys.stdin and sys.stdin.isatty() else None  # a pipe has nobody to ask
    review = review_of(
        game, reveal_secrets=not warning or ask_yes_or_no(f"{warning} {_('Show secret cards?')}", read_lines())
    )
    say(_("Review: {name}", name=words.result_or_turns(view)))
    say(f"{_('Moments that mattered')}:" if review.moments else review.empty_message)
    for moment in review.moments:
        played = _("Played: {turn}", turn=moment.played.turn)
        when = _("turn {number}", number=moment.turn).capitalize()
        say(words.labelled(when, f"{review.sentence(moment)} {moment.better_turn_text()}. {played}."))
    for number, seat in enumerate(view.seats):
        finds = (
            f"{words.treasure(card)} ({_('turn {number}', number=turn)})" for turn, card in review.finds_of(number)
        )
        found = _("Found: {list}.", list=", ".join(finds)) if seat.found else ""
        say(f"{words.name(seat.player)}, {wording(seat.kind).score(seat)}. {found}".rstrip())
