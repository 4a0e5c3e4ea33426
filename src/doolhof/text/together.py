"""Sentences about a Together game, shared by all front ends."""

from doolhof.text.language import _, ngettext


def candle_count(count: int) -> str:
    return ngettext("{count} candle", "{count} candles", count)


def way_for(name: str, *, is_open: bool) -> str:
    """What a push does for the next player."""
    return _("This opens the way for {name}.", name=name) if is_open else _("No way yet for {name}.", name=name)


def way_in_short(*, is_open: bool) -> str:
    """To go beside pictures. It has {name} in it."""
    return _("open for {name}") if is_open else _("closed for {name}")


def thanks(name: str) -> str:
    return _("Thanks, {name}!", name=name)


def candle_rule(burning: int) -> str:
    if burning == 1:
        return _("The last candle! Without a find in this turn, the game is lost.")
    return _("A turn without a find puts out a candle.")
