"""Parses and checks the JSON messages that a phone sends."""

import json
import re
from dataclasses import dataclass
from enum import StrEnum

from doolhof.engine import Colour, Square, Turn
from doolhof.engine.pieces import Treasure
from doolhof.session.actions import Refusal
from doolhof.text.language import _


@dataclass(frozen=True)
class Hello:
    """The first message on a connection."""

    secret: str  # made by the phone, so that it is recognised when it connects again
    watching: bool = False  # whether it was just watching before it lost its connection
    is_first: bool = False  # whether the page has just been loaded


@dataclass(frozen=True)
class Sit:
    """Take free seats, or ask the table for them."""

    colours: tuple[Colour, ...]
    shared: bool = False  # whether their players share the page
    game: int | None = None  # the number of the game whose seats the page was showing


@dataclass(frozen=True)
class Watch:
    """See the game without a seat."""


@dataclass(frozen=True)
class Leave:
    """Give up the seat, or stop watching."""


@dataclass(frozen=True)
class GoAway:
    """Let the computer play this seat."""

    colour: Colour


@dataclass(frozen=True)
class PlanAgain:
    """As `Preview`, for a plan that was made before the maze changed."""

    plan: Turn
    treasure: Treasure | None = None  # that lay on its square


@dataclass(frozen=True)
class Preview:
    """Show this phone what a push would bring within reach, without playing it."""

    push: Turn


class Ask(StrEnum):
    """The requests that need no more than their name."""

    TIP = "tip"
    CARD = "card"  # on a shared screen, while the seat's picture is held
    PASS_ON = "passOn"
    TAKE_BACK = "takeBack"
    AGREE = "agree"
    DISAGREE = "disagree"
    NEW_DEAL = "newDeal"
    NEW_DEAL_WITHOUT = "newDealWithout"  # those who are away
    SAME_MAZE = "sameMaze"


@dataclass(frozen=True)
class SeatRequest:
    """A request for one seat. A `Turn` asks to push, and perhaps to walk too; a `Square` asks to walk."""

    colour: Colour
    position_id: int  # of the position that the phone was showing
    what: Preview | PlanAgain | Ask | Turn | Square


def not_understood() -> Refusal:
    return Refusal(_("The game did not understand that."))


def parse_request(text: str) -> Hello | Sit | Watch | Leave | GoAway | SeatRequest:
    """Raises `Refusal` for anything else."""
    try:
        match json.loads(text):
            case {"hello": str(secret), **more} if re.fullmatch("[0-9a-f]{32}", secret):
                return Hello(secret, more.get("watch") is True, more.get("first") is True)
            case {"watch": True}:
                return Watch()
            case {"leave": True}:
                return Leave()
            case {"away": str(colour)}:
                return GoAway(Colour(colour))
            case {"sit": str(colour), **more}:
                return Sit((Colour(colour),), game=_game(more))
            case {"share": [_first, *_others] as colours, **more}:
                return Sit(tuple(map(Colour, colours)), shared=True, game=_game(more))
            case {"seat": str(colour), "position": int(position_id), **what} if len(what) == 1:
                return SeatRequest(Colour(colour), position_id, _parse_what(what))
        raise ValueError
    except (ValueError, RecursionError):
        raise not_understood() from None


def _game(more: dict[object, object]) -> int | None:
    return number if isinstance(number := more.get("game"), int) else None


def _parse_what(message: object) -> Preview | PlanAgain | Ask | Turn | Square:
    match message:
        case {"try": str(push)}:
            return Preview(Turn.parse(push))
        case {"again": str(plan)}:
            return PlanAgain(Turn.parse(plan))
        case {"again": [str(plan), str(treasure)]}:
            return PlanAgain(Turn.parse(plan), Treasure(treasure))
        case {"push": str(turn)}:
            return Turn.parse(turn)
        case {"walk": str(square)}:
            return Square.parse(square)
        case dict() if list(message.values()) == [True]:
            return Ask(*message)
    raise ValueError
