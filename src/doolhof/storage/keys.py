"""The default key for each command, and the rules for binding other keys."""

import re
from collections.abc import Mapping

from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _

# Ctrl+C and Ctrl+Z are the terminal's, and Ctrl+H, I, J and M arrive as Backspace, Tab and Enter.
_NAMED = "up|down|left|right|enter|space|tab|escape|backspace|delete|insert|home|end|pageup|pagedown"
_NAMED += r"|f[1-9]|f1[012]|ctrl\+[abd-gkln-y]"


Keys = Mapping[Command, tuple[str, ...]]

DEFAULT_KEYS: Keys = {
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
    Command.RECAP: ("v",),
    Command.PHONES: ("m",),
    Command.RETRY: ("n",),
    Command.SOLUTION: ("o",),
    Command.CANCEL: ("escape",),
    Command.HELP: ("?",),
    Command.QUIT: ("q",),
}
# An older settings file may already use the default keys of these commands. The file's binding then wins.
ADDED_LATER = (Command.RECAP, Command.PHONES)


def command_for(key: str, keys: Keys) -> Command | None:
    return next((command for command, bound in keys.items() if key in bound), None)


def key_error(key: str, command: Command, keys: Keys) -> str | None:
    """Why `key` cannot be bound to `command`, if it cannot."""
    if not ((len(key) == 1 and key.isprintable() and key != " ") or re.fullmatch(_NAMED, key)):
        return _("{word} is not a key that can be bound.", word=words.quoted(key))
    if re.fullmatch("[a-gA-G1-7]", key):
        return _("The keys a to g and 1 to 7 name the squares.")
    if other := next((other for other, bound in keys.items() if other is not command and key in bound), None):
        return _("{word} is already the key for {command}.", word=words.quoted(key), command=words.quoted(other))
    return None
