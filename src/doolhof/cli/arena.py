"""The `arena` command: plays computer players against each other, and prints their win rates."""

import sys
from argparse import Namespace
from contextlib import closing
from math import inf

from rich.console import Console
from rich.progress import track

from doolhof.arena import tournament, workers
from doolhof.cli.console import Failure, complain, print_json
from doolhof.engine import Board, Colour
from doolhof.engine.kinds import even_share
from doolhof.text import words
from doolhof.text.language import _


def run(options: Namespace) -> int:
    if options.together or options.candles:
        options.refuse(_("The arena plays only races: it counts who beats whom, and in Together nobody does."))
    entrants = tuple(name for word in options.entrants for name in word.split(","))
    count = len(entrants)
    if not 2 <= count <= len(Colour):
        options.refuse(_("The arena takes 2 to 4 players."))
    board = Board(options.board or Board.CLASSIC)
    if options.cards and options.cards > even_share(count, board):
        options.refuse(words.too_many_cards(options.cards * count, board))
    games = -(-options.games // count) * count  # rounded up to whole deals, so that everyone begins equally often
    match = tournament.Match(
        entrants, games, options.seed, options.cards, options.open_cards, not options.no_return_home, board
    )
    show_progress = sys.stderr.isatty() and not options.plain
    try:
        with closing(workers.outcomes(match, options.patience or inf, complain)) as running:
            shown = track(running, "", games, console=Console(stderr=True), transient=True, disable=not show_progress)
            standings = tournament.standings(match, shown)
    except tournament.BotError as error:
        raise Failure(str(error)) from None
    unfinished = games - sum(row.wins for row in standings)
    if options.json:
        print_json({"games": games, "unfinished": unfinished, "players": [row._asdict() for row in standings]})
        return 0
    rows = [(_("player"), _("wins"), _("rate"), _("95% interval"), _("ms: median, p99"))]
    rows += [
        (
            row.name,
            str(row.wins),
            f"{row.rate:.1%}",
            f"{row.low:.1%} - {row.high:.1%}",
            f"{row.median_ms:.0f}, {row.p99_ms:.0f}",
        )
        for row in standings
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        print(name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), sep="   ")
    print(_("Games: {games}. Not finished: {unfinished}.", games=games, unfinished=unfinished))
    return 0
