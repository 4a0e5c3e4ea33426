"""What a phone can ask for. Each message is a JSON object, and is checked here, once."""

import json
import re
from typing import NamedTuple

from doolhof.engine import Colour, Square, Turn
from doolhof.session.actions import Refusal
from doolhof.text.language import _


class Hello(NamedTuple):
    secret: str  # the phone's own, by which it is known again


class Sit(NamedTuple):
    colour: Colour


class Try(NamedTuple):
    """A push in private, to see what it would bring within reach."""

    push: Turn


class AskTip(NamedTuple):
    pass


class SeatRequest(NamedTuple):
    """Something for one seat, on the position that the phone was shown."""

    colour: Colour
    position: int
    what: Try | AskTip | Turn | Square


def wish_in(text: str) -> Hello | Sit | SeatRequest:
    try:
        match json.loads(text):
            case {"hello": str(secret)} if re.fullmatch("[0-9a-f]{32}", secret):
                return Hello(secret)
            case {"sit": str(colour)}:
                return Sit(Colour(colour))
            case {"seat": str(colour), "position": int(position), **what} if len(what) == 1:
                return SeatRequest(Colour(colour), position, _what(what))
        raise ValueError
    except (ValueError, RecursionError):
        raise Refusal(_("The game did not understand that.")) from None


def _what(message: object) -> Try | AskTip | Turn | Square:
    match message:
        case {"try": str(push)}:
            return Try(Turn.parse(push))
        case {"tip": True}:
            return AskTip()
        case {"push": str(turn)}:
            return Turn.parse(turn)
        case {"walk": str(square)}:
            return Square.parse(square)
    raise ValueError
