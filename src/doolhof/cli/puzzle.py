"""The `puzzle` command: chooses a puzzle, and plays or exports it."""

import io
import re
import sys
from argparse import Namespace
from datetime import date

from doolhof import record
from doolhof.cli.console import Failure, load, new_table, show_table
from doolhof.engine import Tile
from doolhof.text import words
from doolhof.text.language import _
from doolhof.training.puzzles import making, path


def run(options: Namespace) -> int:
    puzzle = _chosen(options)
    if options.export:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # converting a record to ASCII would spoil its board
        print(f"# A Doolhof puzzle, par {puzzle.par}. Play it with: doolhof puzzle FILE")
        print(
            record.dumps(puzzle.game) if not options.ascii else _with_tiles_as_letters(record.dumps(puzzle.game)),
            end="",
        )
        return 0
    table = new_table(options)
    table.exercises.start_puzzle(puzzle, options.name)
    return show_table(options, table)


def _with_tiles_as_letters(text: str) -> str:
    head, board, tail = text.split('"""', 2)
    return '"""'.join((head, re.sub(r"\S", lambda glyph: str(Tile.parse(glyph[0])), board), tail))


def _chosen(options: Namespace) -> making.Puzzle:
    given = {"FILE": options.file, "--path": options.path, "--seed": options.seed, "--date": options.date}
    sources = [flag for flag, value in given.items() if value is not None]
    if options.level and sources[:1] in (["FILE"], ["--path"]):
        sources.insert(1, "--level")
    if len(sources) > 1:
        options.refuse(_("{flag} cannot go with {other}.", flag=sources[1], other=sources[0]))
    level = options.level or making.DEFAULT_LEVEL
    if options.path:
        return path.puzzle(options.path)
    if options.seed is not None:
        return making.make(level, options.seed)
    if options.file is None:
        return making.daily(options.date or date.today(), level)
    try:
        return making.from_record(load(options.file))
    except making.NotAPuzzle as error:
        raise Failure(f"{words.printable(options.file)}: {error}") from None
