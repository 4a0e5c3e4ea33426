"""A board with a task on it: what lessons and puzzles share."""

from doolhof.storage.keys import Command
from doolhof.tui.board.guidance import Guidance
from doolhof.tui.kit.commands import Offer
from doolhof.tui.screens.play import PlayScreen


class ExerciseScreen(PlayScreen):
    def again(self) -> "ExerciseScreen":
        """The same task from its beginning."""
        raise NotImplementedError

    def obey(self, command: Command) -> None:
        if command is Command.RETRY:
            self.shell.replace(self.again())
        else:
            super().obey(command)

    def offers(self, guidance: Guidance) -> list[Offer]:
        return [*guidance.offers(), Offer(Command.RETRY), Offer(Command.HELP, "", 1), Offer(Command.QUIT)]
