"""`doolhof puzzle`."""

import io
import re
import sys
from argparse import Namespace
from datetime import date

from doolhof import record
from doolhof.cli.console import Failure, load, on_screen
from doolhof.engine import Tile
from doolhof.play.puzzles import making
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui import routes


def run(options: Namespace) -> int:
    puzzle = _chosen(options)
    if options.export:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # a record must never be respelled
        print(f"# A Doolhof puzzle, par {puzzle.par}. Play it with: doolhof puzzle FILE")
        print(record.dumps(puzzle.game) if not options.ascii else _in_letters(record.dumps(puzzle.game)), end="")
    elif options.plain:
        from doolhof.plain.puzzle import solve

        solve(puzzle)
    else:
        return on_screen(options, routes.Solve(puzzle))
    return 0


def _in_letters(text: str) -> str:
    head, board, tail = text.split('"""', 2)
    return '"""'.join((head, re.sub(r"\S", lambda glyph: str(Tile.parse(glyph[0])), board), tail))


def _chosen(options: Namespace) -> making.Puzzle:
    if options.file is None:
        level = options.level or making.USUAL_LEVEL
        return making.daily(date.today(), level) if options.seed is None else making.make(level, options.seed)
    if options.level or options.seed is not None:
        options.refuse(_("{flag} cannot go with {other}.", flag="--level" if options.level else "--seed", other="FILE"))
    try:
        return making.from_record(load(options.file))
    except making.NotAPuzzle as error:
        raise Failure(f"{words.printable(options.file)}: {error}") from None
