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
from doolhof.training.puzzles import making, path, stickers
from doolhof.training.puzzles.owner import Owner


def run(options: Namespace) -> int:
    _check_sources(options)
    if options.export:
        _export(_chosen(options), as_letters=options.ascii)
        return 0
    table = new_table(options)
    owner = Owner.named(options.name, household := table.household())
    if owner.is_little(household) and (options.file, options.seed, options.level) == (None, None, None):
        puzzle = stickers.on_path(options.path) if options.path else stickers.daily(options.date or date.today())
        table.exercises.start_sticker(puzzle, owner.id)
    else:
        table.exercises.start_puzzle(_chosen(options), options.name)
    return show_table(options, table)


def _export(puzzle: making.Puzzle, *, as_letters: bool) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # converting a record to ASCII would spoil its board
    text = record.dumps(puzzle.game)
    print(f"# A Doolhof puzzle, par {puzzle.par}. Play it with: doolhof puzzle FILE")
    print(_with_tiles_as_letters(text) if as_letters else text, end="")


def _with_tiles_as_letters(text: str) -> str:
    head, board, tail = text.split('"""', 2)
    return '"""'.join((head, re.sub(r"\S", lambda glyph: str(Tile.parse(glyph[0])), board), tail))


def _check_sources(options: Namespace) -> None:
    given = {"FILE": options.file, "--path": options.path, "--seed": options.seed, "--date": options.date}
    sources = [flag for flag, value in given.items() if value is not None]
    if options.level and sources[:1] in (["FILE"], ["--path"]):
        sources.insert(1, "--level")
    if len(sources) > 1:
        options.refuse(_("{flag} cannot go with {other}.", flag=sources[1], other=sources[0]))


def _chosen(options: Namespace) -> making.Puzzle:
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
