"""The shell, with a screen for each route. A screen's code is imported only when someone goes there."""

import time
from collections.abc import Callable
from functools import partial

from doolhof.storage.settings import Settings
from doolhof.tui import routes
from doolhof.tui.kit.screen import Help
from doolhof.tui.kit.shell import Route, Shell
from doolhof.tui.painting.look import Depth
from doolhof.tui.painting.palettes import THEMES
from doolhof.tui.phone_options import PhoneOptions


def shell_at(
    route: Route,
    settings: Settings,
    *,
    depth: Depth = "truecolour",
    ascii: bool = False,
    clock: Callable[[], float] = time.monotonic,
    invitation: PhoneOptions | None = None,
) -> Shell:
    shell = Shell(
        settings, partial(_follow, invitation or PhoneOptions()), THEMES, depth=depth, ascii=ascii, clock=clock
    )
    shell.go(route)
    return shell


def _follow(invitation: PhoneOptions, shell: Shell, route: Route) -> None:
    match route:
        case routes.Start():
            from doolhof.tui.screens.start import StartScreen

            invitation.leave_table()
            shell.switch(StartScreen(shell, invitation))
        case routes.Who(kind):
            from doolhof.tui.screens.who import WhoScreen

            shell.open(WhoScreen(shell, kind))
        case routes.Setup(seating):
            from doolhof.tui.screens.setup import SetupScreen

            shell.open(SetupScreen(shell, invitation, seating))
        case routes.Play(game, save, evening):
            from doolhof.tui.screens.game import GameScreen

            shell.switch(screen := GameScreen(shell, game, save, evening, invitation))
            screen.welcome_phones(rematch=bool(evening))
        case routes.Watch(replay, playing):
            from doolhof.tui.screens.replay import ReplayScreen

            shell.open(ReplayScreen(shell, replay, playing=playing))
        case routes.Review(replay):
            from doolhof.tui.screens.review import open_review

            open_review(shell, replay)
        case routes.Moment(replay, moment, sentence):
            from doolhof.tui.screens.moment import MomentScreen

            shell.open(MomentScreen(shell, replay, moment, sentence))
        case routes.Learn(number):
            from doolhof.tui.screens.lesson import open_lesson

            open_lesson(shell, number)
        case routes.Solve(puzzle):
            from doolhof.tui.screens.puzzle import PuzzleScreen

            shell.open(PuzzleScreen(shell, puzzle))
        case routes.Puzzles():
            from doolhof.tui.screens.puzzles import PuzzlesScreen

            shell.open(PuzzlesScreen(shell))
        case routes.Path():
            from doolhof.tui.screens.path import PathScreen

            shell.open(PathScreen(shell))
        case routes.Calendar():
            from doolhof.tui.screens.calendar import CalendarScreen

            shell.open(CalendarScreen(shell))
        case routes.Scores():
            from doolhof.tui.screens.scores import ScoresScreen

            shell.open(ScoresScreen(shell))
        case routes.Games():
            from doolhof.tui.screens.games import GamesScreen

            shell.open(GamesScreen(shell))
        case routes.Settings():
            from doolhof.tui.screens.settings import SettingsScreen

            shell.open(SettingsScreen(shell))
        case Help():
            from doolhof.tui.screens.help import HelpScreen

            shell.open(HelpScreen(shell))
