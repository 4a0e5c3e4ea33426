"""A board with a task on it: what lessons and puzzles share."""

from doolhof.play.exercise import Exercise
from doolhof.text.commands import Command
from doolhof.tui.board.guidance import Guidance
from doolhof.tui.kit.offers import Offer
from doolhof.tui.screens.play import PlayScreen


class ExerciseScreen(PlayScreen):
    table: Exercise

    def obey(self, command: Command) -> None:
        if command is Command.RETRY:
            self.table.retry()
        else:
            super().obey(command)

    def offers(self, guidance: Guidance) -> list[Offer]:
        return [*guidance.offers(), Offer(Command.RETRY), Offer(Command.HELP, "", 1), Offer(Command.QUIT)]
