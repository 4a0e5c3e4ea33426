"""The commands that open a game."""

from argparse import Namespace

from doolhof.cli import seats
from doolhof.cli.console import load, on_screen
from doolhof.cli.games import pick
from doolhof.language import _
from doolhof.replay import Replay
from doolhof.tui.screens import routes


def play(options: Namespace) -> int:
    flags = seats.table_options(options)
    if options.file is not None:
        if flags:
            options.refuse(
                _("{flag} cannot go with a file: the record has its own players, rules and deal.", flag=flags[0])
            )
        game = load(options.file)
    elif count := seats.player_count(options):
        game = seats.seating(options, count, ()).deal()
    else:
        table = seats.seating(options, 2, ()) if flags else None
        return on_screen(options, lambda shell: routes.start(shell, table))
    return on_screen(options, lambda shell: routes.play(shell, game))


def resume(options: Namespace) -> int:
    game, save = pick(options.game, unfinished=True)
    return on_screen(options, lambda shell: routes.play(shell, game, save))


def replay(options: Namespace) -> int:
    watched = Replay(pick(options.game).game)
    return on_screen(options, lambda shell: routes.replay(shell, watched))
