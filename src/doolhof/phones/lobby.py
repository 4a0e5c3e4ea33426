"""Builds the messages for a page that has no seat: the seats to choose from, or a guest's two treasures."""

from collections.abc import Collection, Sequence

from doolhof.engine.pieces import Player, Treasure
from doolhof.phones.mazes import Message
from doolhof.text import words
from doolhof.text.language import _


def lobby(
    players: Sequence[Player], free: Sequence[Player], away: Collection[int], *, heading: str, how_to_free: str
) -> Message:
    """A seat that is taken stays in the list, so that the other buttons do not move as someone taps one."""
    seats = [
        {
            "colour": player.colour,
            "name": (name := words.name(player)),
            "free": player in free,
            "badge": "robot" if player.bot else "teddy" if player.little else None,
            "question": _("Play for {name}?", name=name)
            if player.bot and seat not in away
            else _("Are you {name}?", name=name),
            "taken": f"{_taken_sentence(name)} {how_to_free}".strip(),
        }
        for seat, player in enumerate(players)
    ]
    return {"heading": heading or (_("Who are you?") if free else _("Every seat is taken.")), "seats": seats}


def between_games() -> Message:
    return {"heading": _("Waiting for the next game"), "seats": []}


def waiting_to_be_admitted(treasures: Sequence[Treasure]) -> Message:
    """It has nothing of the game."""
    heading = _("Tell the table that you see these two treasures. They then let you in.")
    return {"heading": heading, "seats": [], "treasures": treasures}


def _taken_sentence(name: str) -> str:
    return _("{name} is on another screen. Tap the door there to free the seat.", name=name)
