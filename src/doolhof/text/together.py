"""Sentences about a Together game, shared by all front ends."""

from doolhof.engine.view import View
from doolhof.text.language import _, ngettext


def candle_count(count: int) -> str:
    return ngettext("{count} candle", "{count} candles", count)


def candles_and_stack(view: View) -> list[str]:
    """Nothing in a race."""
    if view.candles is None:
        return []
    return [_("Candles burning: {candles}. Cards in the stack: {stack}.", candles=view.candles, stack=view.stack)]


def candle_goes_out(left: int) -> str:
    if not left:
        return _("The last candle goes out.")
    return ngettext("A candle goes out. {count} still burns.", "A candle goes out. {count} still burn.", left)


def way_for(name: str, *, is_open: bool) -> str:
    """What a push does for the next player."""
    return _("This opens the way for {name}.", name=name) if is_open else _("No way yet for {name}.", name=name)


def way_in_short(*, is_open: bool) -> str:
    """To go beside pictures. It has {name} in it."""
    return _("open for {name}") if is_open else _("closed for {name}")


def thanks(name: str) -> str:
    return _("Thanks, {name}!", name=name)


def how_it_went(end: View) -> str:
    """By how much the game was won, or how near it came."""
    if end.won_together:
        return ngettext(
            "Everything is found, and {count} candle still burns.",
            "Everything is found, and {count} candles still burn.",
            end.candles or 0,
        )
    found = _("You found {found} of {all}.", found=end.finds, all=end.cards_in_all)
    was_near = 4 * end.finds >= 3 * end.cards_in_all
    return f"{_('So close!') if was_near else _('Good try!')} {found}"
