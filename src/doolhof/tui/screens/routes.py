"""The ways from one screen to another. Each screen's code is imported only when someone goes there."""

from doolhof.engine import Game
from doolhof.replay import Replay
from doolhof.seating import Seating
from doolhof.storage.saves import Save
from doolhof.tui.shell import Shell


def start(shell: Shell, seating: Seating | None = None) -> None:
    from doolhof.tui.screens.start import StartScreen

    shell.switch(StartScreen(shell, seating))


def play(shell: Shell, game: Game, save: Save | None = None) -> None:
    from doolhof.tui.screens.game import GameScreen

    shell.switch(GameScreen(shell, game, save or Save()))


def replay(shell: Shell, game: Replay) -> None:
    from doolhof.tui.screens.replay import ReplayScreen

    shell.open(ReplayScreen(shell, game))


def games(shell: Shell) -> None:
    from doolhof.tui.screens.games import GamesScreen

    shell.open(GamesScreen(shell))
