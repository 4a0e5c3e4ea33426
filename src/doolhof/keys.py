"""The commands that a key can be bound to, and their usual keys."""

from collections.abc import Mapping
from enum import StrEnum, auto


class Command(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    TURN = auto()
    TURN_BACK = auto()
    CONFIRM = auto()
    STAY = auto()
    PEEK = auto()
    WHERE = auto()
    WHOSE_CARD = auto()
    PREVIEW = auto()
    TAKE_BACK = auto()
    REDO = auto()
    TIP = auto()
    RETRY = auto()
    SOLUTION = auto()
    CANCEL = auto()
    HELP = auto()
    QUIT = auto()


Keys = Mapping[Command, tuple[str, ...]]

USUAL_KEYS: Keys = {
    Command.UP: ("up", "k"),
    Command.DOWN: ("down", "j"),
    Command.LEFT: ("left", "h"),
    Command.RIGHT: ("right", "l"),
    Command.TURN: ("r",),
    Command.TURN_BACK: ("R",),
    Command.CONFIRM: ("enter",),
    Command.STAY: ("s",),
    Command.PEEK: ("space",),
    Command.WHERE: ("w",),
    Command.WHOSE_CARD: ("tab",),
    Command.PREVIEW: ("p",),
    Command.TAKE_BACK: ("u",),
    Command.REDO: ("U",),
    Command.TIP: ("t",),
    Command.RETRY: ("n",),
    Command.SOLUTION: ("o",),
    Command.CANCEL: ("escape",),
    Command.HELP: ("?",),
    Command.QUIT: ("q",),
}


def command_for(key: str, keys: Keys) -> Command | None:
    return next((command for command, bound in keys.items() if key in bound), None)
