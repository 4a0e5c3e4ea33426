"""The ways from one screen to another. Each screen's code is imported only when someone goes there."""

from typing import TYPE_CHECKING

from doolhof.engine import Game
from doolhof.play.replay import Replay
from doolhof.play.seating import Seating
from doolhof.storage.saves import Save
from doolhof.text.language import _
from doolhof.tui.kit.shell import Shell

if TYPE_CHECKING:
    from doolhof.play.puzzles.making import Puzzle


def start(shell: Shell, seating: Seating | None = None) -> None:
    from doolhof.tui.screens.start import StartScreen

    shell.switch(StartScreen(shell, seating))


def play(shell: Shell, game: Game, save: Save | None = None) -> None:
    from doolhof.tui.screens.game import GameScreen

    shell.switch(GameScreen(shell, game, save or Save()))


def replay(shell: Shell, game: Replay, *, playing: bool = False) -> None:
    from doolhof.tui.screens.replay import ReplayScreen

    shell.open(ReplayScreen(shell, game, playing=playing))


def games(shell: Shell) -> None:
    from doolhof.tui.screens.games import GamesScreen

    shell.open(GamesScreen(shell))


def learn(shell: Shell, number: int = 0) -> None:
    from doolhof.tui.screens.lesson import LessonScreen

    shell.open(LessonScreen(shell, number))


def settings(shell: Shell) -> None:
    from doolhof.tui.screens.settings import SettingsScreen

    shell.open(SettingsScreen(shell))


def tell(shell: Shell, title: str, text: str) -> None:
    from doolhof.tui.kit.dialog import Dialog

    shell.open(Dialog(shell, title, shell.canvas.shorten(text, 400), [(_("OK"), lambda: None)]))


def review(shell: Shell, game: Replay) -> None:
    from doolhof.tui.screens.review import ReviewScreen

    shell.open(ReviewScreen(shell, game.review(), game))


def puzzles(shell: Shell) -> None:
    from doolhof.tui.screens.puzzles import PuzzlesScreen

    shell.open(PuzzlesScreen(shell))


def puzzle(shell: Shell, chosen: "Puzzle") -> None:
    from doolhof.play.puzzles.solving import Solving
    from doolhof.tui.screens.puzzle import PuzzleScreen

    shell.open(PuzzleScreen(shell, Solving(chosen)))
