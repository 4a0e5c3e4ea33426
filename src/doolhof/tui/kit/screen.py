"""What every screen can do."""

from doolhof.text.commands import Command
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Route, Shell
from doolhof.tui.painting.canvas import Canvas


class Help(Route):
    """Where the help key leads, from any screen."""


class Screen:
    see_through = False  # whether the screen below is drawn first
    modal = True  # and whether it is then faded

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @property
    def typing(self) -> bool:
        """Whether keys are wanted exactly as they come."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        if command := self.shell.command(key):
            self.obey(command)

    def click(self, target: object) -> None:
        if isinstance(target, Command):
            self.obey(target)

    def obey(self, command: Command) -> None:
        """Do what a key or its button asks."""
        if command is Command.HELP:
            self.shell.go(Help())
        elif command is Command.QUIT or (command is Command.CANCEL and self is not self.shell.screens[0]):
            self.shell.close()

    def way_out(self) -> KeyHint:
        """Esc goes back, but never out of the program."""
        return KeyHint(Command.QUIT if self is self.shell.screens[0] else Command.CANCEL)

    def hover(self, target: object) -> None:
        """The mouse has come over this, or over nothing. Not every terminal tells."""

    def paste(self, text: str) -> None:
        """Pasted text is ignored, except by a field that takes text."""

    def tick(self) -> None:
        """Catch up with the clock."""

    def cover(self) -> None:
        """Something else has just taken this screen's place."""

    def wake_at(self) -> float | None:
        """When this screen next changes by itself."""
        return None

    def exit_message(self) -> str:
        """What to print if the program ends while this screen is open."""
        return ""


def earliest(*moments: float | None) -> float | None:
    return min((moment for moment in moments if moment is not None), default=None)
