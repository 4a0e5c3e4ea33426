"""The commands that a key or a button can give, with their labels and descriptions."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto

from doolhof.text.language import N_, _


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
    RECAP = auto()
    PHONES = auto()
    RETRY = auto()
    SOLUTION = auto()
    CANCEL = auto()
    HELP = auto()
    QUIT = auto()


DIRECTIONS = {Command.LEFT: (-1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1), Command.RIGHT: (1, 0)}  # across, down
_KEY_WORDS = {"enter": N_("enter"), "space": N_("space")}
_KEY_SYMBOLS = {"left": "←", "up": "↑", "down": "↓", "right": "→", "escape": "esc"}

# A short label for buttons, and a longer one for help and settings.
_WORDS = {
    Command.UP: (N_("up"), N_("choose upwards")),
    Command.DOWN: (N_("down"), N_("choose downwards")),
    Command.LEFT: (N_("left"), N_("choose to the left")),
    Command.RIGHT: (N_("right"), N_("choose to the right")),
    Command.TURN: (N_("turn"), N_("turn the spare clockwise")),
    Command.TURN_BACK: (N_("turn"), N_("turn it anticlockwise")),
    Command.CONFIRM: (N_("OK"), N_("push, walk, or pass on")),
    Command.STAY: (N_("stay"), N_("stay where you are")),
    Command.PEEK: (N_("peek"), N_("peek at the card")),
    Command.WHERE: (N_("where"), N_("during a peek: where is it?")),
    Command.WHOSE_CARD: (N_("whose card"), N_("a waiting player's card")),
    Command.PREVIEW: (N_("preview"), N_("preview the push")),
    Command.TAKE_BACK: (N_("undo"), N_("take back")),
    Command.REDO: (N_("redo"), N_("redo what was taken back")),
    Command.TIP: (N_("tip"), N_("a tip; again for more")),
    Command.RECAP: (N_("last turns"), N_("see the last turns again")),
    Command.PHONES: (N_("phones"), N_("phones, browser, guests")),
    Command.RETRY: (N_("retry"), N_("retry a puzzle or lesson")),
    Command.SOLUTION: (N_("solution"), N_("show a puzzle's solution")),
    Command.CANCEL: (N_("back"), N_("cancel or close")),
    Command.HELP: (N_("help"), N_("help and rules")),
    Command.QUIT: (N_("quit"), N_("quit, leave or join")),
}


def label(command: Command) -> str:
    return _(_WORDS[command][0])


def description(command: Command) -> str:
    return _(_WORDS[command][1])


def key_name(key: str) -> str:
    return _(_KEY_WORDS[key]) if key in _KEY_WORDS else _KEY_SYMBOLS.get(key, key)


def key_for(command: Command | None, keys: Mapping[Command, Sequence[str]]) -> str:
    """A command's first key as it is shown, or nothing if it has no key. For None, the four direction keys."""
    if command:
        return "".join(map(key_name, keys[command][:1]))
    names = [key_for(each, keys) for each in DIRECTIONS]
    return ("" if all(len(name) == 1 for name in names) else "/").join(names)
