"""The commands `play`, `resume`, `replay` and `learn`."""

from argparse import Namespace
from functools import partial

from doolhof.analysis.replay import Replay
from doolhof.cli import seats
from doolhof.cli.console import Failure, complain, need_terminal, new_table, on_screen, show_table
from doolhof.cli.games import open_file, pick
from doolhof.engine import Game, IllegalAction, Reason
from doolhof.household.household import Household
from doolhof.session.saving import as_played
from doolhof.storage import saves
from doolhof.storage.saves import Save
from doolhof.text import words
from doolhof.text.language import _


def play(options: Namespace) -> int:
    flags = seats.setup_flags(options)
    if options.file is not None:
        if flags:
            why = _("{flag} cannot go with a file: the record has its own players, rules and deal.", flag=flags[0])
            options.refuse(why)
        return _open(options, *open_file(options.file))
    seats.choose_kind(options)
    seats.add_opponent_for_lone_child(options)
    count = seats.player_count(options)
    household = Household(options.settings.names)
    setup = seats.setup_from(options, count or 2, household)
    if remark := seats.named_bot_warning(options, setup):
        options.remark = remark
        complain(remark)
    if count or options.plain:
        table = new_table(options)
        table.games.start(seats.with_nothing_added(setup, household))
        return show_table(options, table)
    if flags:
        from doolhof.tui.menus.new_game import NewGameScreen

        return on_screen(options, partial(NewGameScreen, setup, seats.rules_for_everyone(options)))
    return on_screen(options, None)


def resume(options: Namespace) -> int:
    if not options.play_on:
        return _open(options, *pick(options.game, saves.is_unfinished, _("There is no unfinished game.")))
    nobody = words.refusal(IllegalAction(Reason.NOBODY_TO_PLAY_ON))
    game, save = pick(options.game, lambda opened: opened.game.position.can_play_on, nobody)
    if not game.position.can_play_on:
        raise Failure(nobody)
    if not options.plain:
        need_terminal()  # before anything is written
    save.write(game := game.play_on())
    return _open(options, game, save)


def _open(options: Namespace, game: Game, save: Save) -> int:
    table = new_table(options)
    table.games.open(game, save)
    return show_table(options, table)


def replay(options: Namespace) -> int:
    recorded = Replay(as_played(pick(options.game)))
    if not options.plain:
        from doolhof.tui.play.replay import ReplayScreen

        return on_screen(options, partial(ReplayScreen, recorded))
    from doolhof.plain import games

    games.print_replay(recorded)
    return 0


def learn(options: Namespace) -> int:
    from doolhof.training.lessons import LESSONS

    if (number := options.lesson - 1) not in range(len(LESSONS)):
        options.refuse(f"N: {_('This must be from {least} to {most}.', least=1, most=len(LESSONS))}")
    table = new_table(options)
    table.exercises.start_lesson(number)
    return show_table(options, table)
