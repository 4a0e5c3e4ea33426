"""Parses and checks the JSON messages that a page sends."""

import json
import re
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from doolhof.engine import Colour, Square, Turn
from doolhof.engine.pieces import Treasure
from doolhof.session.actions import Refusal
from doolhof.table.menus.navigation import HostMenu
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


class ForScreen(StrEnum):
    """The requests of a screen that need no more than their name."""

    WATCH = "watch"
    FREE = "free"  # give up this screen's seats, or stop watching
    SHARE = "shareScreen"  # between games
    PLAY_HERE = "playHere"  # for the people on the mover's screen, which is offline
    HELP = "help"
    BACK = "back"  # in the menus
    STOP = "stop"  # what is being played, for the start screen


@dataclass(frozen=True)
class Leave:
    """Let the computer play this seat."""

    colour: Colour


@dataclass(frozen=True)
class Join:
    """Someone wants a seat that the computer plays. The table asks who, and which seat if none is given."""

    colour: Colour | None


class NewPerson(NamedTuple):
    name: str
    colour: Colour | None  # None leaves it to the game
    little: bool


@dataclass(frozen=True)
class Reply:
    question: int  # its number
    answer: str | NewPerson | None  # None closes it unanswered


@dataclass(frozen=True)
class Choose:
    """An item of the menu that is shown."""

    key: str
    person: NewPerson | None = None


@dataclass(frozen=True)
class NextStep:
    key: str
    position_id: int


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
    """The requests for a seat that need no more than their name."""

    TIP = "tip"
    CARD = "card"  # on a shared screen, while the seat's picture is held
    PLAY_TIP = "playTip"  # the one that has just been held in view
    PASS_ON = "passOn"
    TAKE = "take"  # the screen, as the mover
    TAKE_BACK = "takeBack"


@dataclass(frozen=True)
class ForSeat:
    """A request for one seat. A `Turn` asks to push, and perhaps to walk too; a `Square` asks to walk."""

    colour: Colour
    position_id: int  # of the position that the page was showing
    what: Preview | Replan | Ask | Turn | Square


Request = Sit | ForScreen | Leave | Join | Reply | Choose | HostMenu | NextStep | ForSeat


def not_understood() -> Refusal:
    return Refusal(_("The game did not understand that."))


def parse_request(text: str) -> Hello | Request:
    """Raises `Refusal` for anything else."""
    try:
        match json.loads(text):
            case {"hello": str(browser_id), **more} if re.fullmatch("[0-9a-f]{32}", browser_id):
                return Hello(browser_id, more.get("watch") is True, more.get("first") is True)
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
            case {"question": int(number), "person": person}:
                return Reply(number, _parse_person(person))
            case {"item": str(key), **more}:
                return Choose(key, _parse_person(more["person"]) if "person" in more else None)
            case {"open": str(menu)}:
                return HostMenu(menu)
            case {"next": str(key), "position": int(position_id)}:
                return NextStep(key, position_id)
            case {"seat": str(colour), "position": int(position_id), **what} if len(what) == 1:
                return ForSeat(Colour(colour), position_id, _parse_what(what))
            case dict() as message if list(message.values()) == [True]:
                return ForScreen(*message)
        raise ValueError
    except (ValueError, RecursionError):
        raise not_understood() from None


def _game(more: dict[object, object]) -> int | None:
    return number if isinstance(number := more.get("game"), int) else None


def _parse_person(message: object) -> NewPerson:
    match message:
        case {"name": str(name), "colour": str() | None as colour, "little": bool(little)}:
            return NewPerson(words.as_name(name).strip(), None if colour is None else Colour(colour), little)
    raise ValueError


def _parse_what(message: object) -> Preview | Replan | Ask | Turn | Square:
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
        case dict() if list(message.values()) == [True]:
            return Ask(*message)
    raise ValueError
