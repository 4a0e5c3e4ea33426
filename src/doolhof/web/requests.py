"""Parses and checks the JSON messages that a page sends."""

import json
import re
from dataclasses import dataclass
from enum import StrEnum

from doolhof.engine import Colour, Square, Turn
from doolhof.engine.pieces import Treasure
from doolhof.session.actions import Refusal
from doolhof.table.game_end import Next
from doolhof.text import words
from doolhof.text.language import _


@dataclass(frozen=True)
class Hello:
    """The first message on a connection."""

    browser_id: str  # made by the page, so that its browser is recognised when it connects again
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
class Free:
    """Give up this screen's seats, or stop watching."""


@dataclass(frozen=True)
class Leave:
    """Let the computer play this seat."""

    colour: Colour


@dataclass(frozen=True)
class Join:
    """Someone wants a seat that the computer plays. The table asks who, and which seat if none is given."""

    colour: Colour | None


@dataclass(frozen=True)
class Reply:
    question: int  # its number
    key: str | None  # None closes it unanswered


@dataclass(frozen=True)
class AddPerson:
    """As the answer to a question about who joins."""

    question: int
    name: str
    colour: Colour
    little: bool


@dataclass(frozen=True)
class Replan:
    """As `Preview`, for a plan that was made before the maze changed."""

    plan: Turn
    treasure: Treasure | None = None  # that lay on its square


@dataclass(frozen=True)
class Preview:
    """Show this page what a push would bring within reach, without playing it."""

    push: Turn


class Ask(StrEnum):
    """The requests that need no more than their name."""

    TIP = "tip"
    CARD = "card"  # on a shared screen, while the seat's picture is held
    PASS_ON = "passOn"
    TAKE_BACK = "takeBack"


@dataclass(frozen=True)
class ForSeat:
    """A request for one seat. A `Turn` asks to push, and perhaps to walk too; a `Square` asks to walk."""

    colour: Colour
    position_id: int  # of the position that the page was showing
    what: Preview | Replan | Ask | Next | Turn | Square


Request = Sit | Watch | Free | Leave | Join | Reply | AddPerson | ForSeat


def not_understood() -> Refusal:
    return Refusal(_("The game did not understand that."))


def parse_request(text: str) -> Hello | Request:
    """Raises `Refusal` for anything else."""
    try:
        match json.loads(text):
            case {"hello": str(browser_id), **more} if re.fullmatch("[0-9a-f]{32}", browser_id):
                return Hello(browser_id, more.get("watch") is True, more.get("first") is True)
            case {"watch": True}:
                return Watch()
            case {"free": True}:
                return Free()
            case {"leave": str(colour)}:
                return Leave(Colour(colour))
            case {"join": str() | None as colour}:
                return Join(None if colour is None else Colour(colour))
            case {"sit": str(colour), **more}:
                return Sit((Colour(colour),), game=_game(more))
            case {"share": [_first, *_others] as colours, **more}:
                return Sit(tuple(map(Colour, colours)), shared=True, game=_game(more))
            case {"question": int(number), "answer": str() | None as key}:
                return Reply(number, key)
            case {"question": int(number), "name": str(name), "colour": str(colour), "little": bool(little)}:
                return AddPerson(number, words.as_name(name).strip(), Colour(colour), little)
            case {"seat": str(colour), "position": int(position_id), **what} if len(what) == 1:
                return ForSeat(Colour(colour), position_id, _parse_what(what))
        raise ValueError
    except (ValueError, RecursionError):
        raise not_understood() from None


def _game(more: dict[object, object]) -> int | None:
    return number if isinstance(number := more.get("game"), int) else None


def _parse_what(message: object) -> Preview | Replan | Ask | Next | Turn | Square:
    match message:
        case {"try": str(push)}:
            return Preview(Turn.parse(push))
        case {"replan": str(plan)}:
            return Replan(Turn.parse(plan))
        case {"replan": [str(plan), str(treasure)]}:
            return Replan(Turn.parse(plan), Treasure(treasure))
        case {"push": str(turn)}:
            return Turn.parse(turn)
        case {"walk": str(square)}:
            return Square.parse(square)
        case {"next": str(choice)}:
            return Next(choice)
        case dict() if list(message.values()) == [True]:
            return Ask(*message)
    raise ValueError
