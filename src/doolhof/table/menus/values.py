"""What a menu is made of. A page draws these, and reports the key of the item that was chosen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from doolhof.engine.pieces import Player, Treasure
from doolhof.storage.people import Person

Pictures = tuple[str, ...]  # side by side. Each is the names of its layers, from the bottom, joined by "+"


class Layout(StrEnum):
    LARGE = auto()
    ICONS = auto()
    FACES = auto()
    BUTTONS = auto()
    TILES = auto()  # many small squares
    PATH = auto()  # as tiles, but their pictures join up
    MEDALS = auto()
    STICKERS = auto()
    CHART = auto()  # a bar for each item's share
    ROWS = auto()
    STEPS = auto()  # pictures, with a heading and a paragraph
    KEYS = auto()


@dataclass(frozen=True)
class Item:
    label: str
    act: Callable[[], object] | None = None  # without any, it is only shown
    pictures: Pictures = ()
    note: str = ""
    chosen: bool | None = None  # None unless it can be on or off
    is_main: bool = False
    key: str = ""  # needed if its label does not tell it from the menu's other items
    share: float | None = None  # from 0 to 1, drawn as a bar
    add_person: Callable[[Person], None] | None = None  # in place of `act`. The page first asks for the person

    @property
    def id(self) -> str:
        return self.key or self.label


class Section(NamedTuple):
    layout: Layout
    items: Sequence[Item]
    title: str = ""
    text: str = ""  # under the items


class Menu(NamedTuple):
    title: str  # empty on the start screen, which has the logo
    sections: Sequence[Section]
    address: str = ""  # to be shown with its code
    footnote: str = ""


def face(player: Player) -> str:
    return f"{player.colour}-pawn" + ("+robot" if player.bot else "+teddy" if player.little else "")


def prize(kind: str, treasure: Treasure, is_earned: bool = True) -> str:
    """The `kind` is "medal" or "sticker"."""
    return f"{'' if is_earned else 'faint+'}{kind}+{treasure}"
