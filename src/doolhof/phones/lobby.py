"""Builds the message for a phone that has no seat: the seats to choose from."""

from collections.abc import Sequence

from doolhof.engine.pieces import Player
from doolhof.phones.mazes import Message
from doolhof.text import words
from doolhof.text.language import _


def lobby(players: Sequence[Player], free: Sequence[Player], *, was_freed: bool, how_to_free: str) -> Message:
    """A seat that is taken stays in the list, so that the other buttons do not move as someone taps one."""
    if was_freed:
        heading = _("Your seat was freed. Choose again.")
    else:
        heading = _("Who are you?") if free else _("Every seat is taken.")
    seats = [
        {
            "colour": player.colour,
            "name": (name := words.name(player)),
            "free": player in free,
            "little": player.little,
            "question": _("Are you {name}?", name=name),
            "taken": f"{_taken_sentence(name)} {how_to_free}",
        }
        for player in players
        if not player.bot
    ]
    return {"heading": heading, "seats": seats}


def between_games() -> Message:
    return {"heading": _("Waiting for the next game"), "seats": []}


def _taken_sentence(name: str) -> str:
    return _("{name} is on another screen. Tap the door there to free the seat.", name=name)
