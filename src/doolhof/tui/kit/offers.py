"""Commands as a screen offers them."""

from typing import NamedTuple

from doolhof.text.commands import Command
from doolhof.text.language import _

REPEAT = 0.15  # seconds within which a key that comes again is being held
DIRECTIONS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}


class KeyHint(NamedTuple):
    """A command as a footer or button offers it. Where room is short, the highest `spare_me` goes first."""

    command: Command | tuple[Command, ...] | str  # a plain string is a key that cannot be bound otherwise
    text: str = ""
    spare_me: int = 0
    icon: str = ""  # for a button with a picture


def choosing() -> KeyHint:
    return KeyHint((Command.LEFT, Command.UP, Command.DOWN, Command.RIGHT), _("choose"))
