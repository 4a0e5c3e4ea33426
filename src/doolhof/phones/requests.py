"""Parses and checks the JSON messages that a phone sends."""

import json
import re
from dataclasses import dataclass

from doolhof.engine import Colour, Square, Turn
from doolhof.session.actions import Refusal
from doolhof.text.language import _


@dataclass(frozen=True)
class Hello:
    """The first message on a connection."""

    secret: str  # made by the phone, so that it is recognised when it connects again
    watching: bool = False  # whether it was just watching before it lost its connection


@dataclass(frozen=True)
class Sit:
    """Take a free seat."""

    colour: Colour


@dataclass(frozen=True)
class Watch:
    """See the game without a seat."""


@dataclass(frozen=True)
class Leave:
    """Give up the seat, or stop watching."""


@dataclass(frozen=True)
class PlanAgain:
    """As `Preview`, for a plan that was made before the maze changed."""

    plan: Turn


@dataclass(frozen=True)
class Preview:
    """Show this phone what a push would bring within reach, without playing it."""

    push: Turn


@dataclass(frozen=True)
class AskTip:
    pass


@dataclass(frozen=True)
class SeatRequest:
    """A request for one seat. A `Turn` asks to push, and perhaps to walk too; a `Square` asks to walk."""

    colour: Colour
    position_id: int  # of the position that the phone was showing
    what: Preview | PlanAgain | AskTip | Turn | Square


def not_understood() -> Refusal:
    return Refusal(_("The game did not understand that."))


def parse_request(text: str) -> Hello | Sit | Watch | Leave | SeatRequest:
    """Raises `Refusal` for anything else."""
    try:
        match json.loads(text):
            case {"hello": str(secret), **more} if re.fullmatch("[0-9a-f]{32}", secret):
                return Hello(secret, more.get("watch") is True)
            case {"watch": True}:
                return Watch()
            case {"leave": True}:
                return Leave()
            case {"sit": str(colour)}:
                return Sit(Colour(colour))
            case {"seat": str(colour), "position": int(position_id), **what} if len(what) == 1:
                return SeatRequest(Colour(colour), position_id, _parse_what(what))
        raise ValueError
    except (ValueError, RecursionError):
        raise not_understood() from None


def _parse_what(message: object) -> Preview | PlanAgain | AskTip | Turn | Square:
    match message:
        case {"try": str(push)}:
            return Preview(Turn.parse(push))
        case {"again": str(plan)}:
            return PlanAgain(Turn.parse(plan))
        case {"tip": True}:
            return AskTip()
        case {"push": str(turn)}:
            return Turn.parse(turn)
        case {"walk": str(square)}:
            return Square.parse(square)
    raise ValueError
