"""A board with a task on it: what lessons and puzzles share."""

from doolhof.text.commands import Command
from doolhof.training.exercise import Exercise
from doolhof.tui.controller.panel import Guidance
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.screens.play import PlayScreen


class ExerciseScreen(PlayScreen):
    table: Exercise

    def obey(self, command: Command) -> None:
        if command is Command.RETRY:
            self.table.retry()
        else:
            super().obey(command)

    def offers(self, guidance: Guidance) -> list[KeyHint]:
        return [*guidance.offers(), KeyHint(Command.RETRY), KeyHint(Command.HELP, "", 1), KeyHint(Command.QUIT)]
