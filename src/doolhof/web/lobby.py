"""Builds the messages for a page that has no seat: the seats to choose from, or a visitor's two treasures."""

from collections.abc import Collection, Sequence

from doolhof.engine.pieces import Player
from doolhof.table.screens import Screen
from doolhof.text import words
from doolhof.text.language import _
from doolhof.web.mazes import Message


def seats_to_choose(
    screen: Screen,
    players: Sequence[Player],
    free: Collection[int],
    away: Collection[int],
    *,
    how_to_free: str,
    has_left: bool,
) -> Message:
    """A seat that is taken stays in the list, so that the other buttons do not move as someone taps one."""
    seats = [
        {
            "colour": player.colour,
            "name": (name := words.name(player)),
            "free": seat in free,
            "badge": "robot" if player.bot else "teddy" if player.little else None,
            "question": _question(screen, player, is_away=seat in away),
            "taken": f"{_taken_sentence(name)} {how_to_free}".strip(),
        }
        for seat, player in enumerate(players)
    ]
    return {"heading": _heading(screen, free, has_left=has_left), "seats": seats, "mayWatch": True}


def between_games(*, may_watch: bool, may_share: bool = False) -> Message:
    return {"heading": _("Waiting for the next game"), "seats": [], "mayWatch": may_watch, "mayShare": may_share}


def waiting_to_be_admitted(screen: Screen) -> Message:
    """It has nothing of the game."""
    if screen.is_guest:
        heading = _("Tell the table that you see these two treasures. They then let you in.")
    else:
        heading = _(
            "Another browser has used this address. To play in this one, say yes in that one or in the terminal."
        )
    return {"heading": heading, "seats": [], "treasures": screen.treasures}


def _heading(screen: Screen, free: Collection[int], *, has_left: bool) -> str:
    if screen.request:
        return _("Waiting for a yes at the table")
    if has_left:
        return _("The computer plays for you. Tap your name to come back.")
    if screen.was_freed:
        return _("Your seat was freed. Choose again.")
    return _("Who are you?") if free else _("Every seat is taken.")


def _question(screen: Screen, player: Player, *, is_away: bool) -> str | None:
    """Before the seat is asked for. At home, the table itself asks who takes a computer's seat."""
    if player.bot and not screen.is_guest:
        return None
    name = words.name(player)
    return _("Play for {name}?", name=name) if player.bot and not is_away else _("Are you {name}?", name=name)


def _taken_sentence(name: str) -> str:
    return _("{name} is on another screen. Tap the door there to free the seat.", name=name)
