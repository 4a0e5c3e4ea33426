"""The ways from one screen to another. Each screen's code is imported only when someone goes there."""

from doolhof.engine import Game
from doolhof.seating import Seating
from doolhof.tui.shell import Shell


def start(shell: Shell, seating: Seating | None = None) -> None:
    from doolhof.tui.screens.start import StartScreen

    shell.switch(StartScreen(shell, seating))


def play(shell: Shell, game: Game) -> None:
    from doolhof.tui.screens.game import GameScreen

    shell.switch(GameScreen(shell, game))
