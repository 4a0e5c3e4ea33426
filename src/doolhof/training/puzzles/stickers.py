"""A little one's puzzles. Each is one push from a treasure on the small board, which they keep as a sticker."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import count
from typing import NamedTuple

from doolhof.engine import Board, Colour, Game, Maze, Phase, Treasure, Turn, View
from doolhof.engine.chance import Chance
from doolhof.engine.deal import lay_maze
from doolhof.engine.hand import AllCards, Hand
from doolhof.engine.position import Position
from doolhof.storage import stickers
from doolhof.storage.json_store import StoreError
from doolhof.storage.people import Person
from doolhof.storage.stickers import Sticker
from doolhof.text import words
from doolhof.text.language import _
from doolhof.training.exercise import Exercise, toward_the_treasure

_IN_ORDER = "ladybird butterfly snail key owl gem ghost book unicorn cup dragon crown"
STICKERS = tuple(map(Treasure, _IN_ORDER.split()))  # the path goes round these, again and again


class _Stage(NamedTuple):
    walks: range  # the length of the shortest walk to the treasure, in steps
    arrows: int  # at least this many work with the spare as it lies. With none, the spare must be turned


_STAGES = (_Stage(range(2, 3), 3), _Stage(range(2, 4), 2), _Stage(range(3, 6), 1), _Stage(range(2, 6), 0))
_PER_STAGE = len(STICKERS) // len(_STAGES)


class StickerPuzzle(NamedTuple):
    maze: Maze
    treasure: Treasure
    solution: Turn
    number: int | None = None  # on the path
    day: date | None = None  # or else the day whose puzzle it is

    @property
    def title(self) -> str:
        return _("Sticker {number}", number=self.number) if self.number else _("Today's puzzle")

    def played_by(self, person: Person) -> Game:
        player = replace(person.player, open_cards=True, return_home=False, little=True)
        return Game.begin(Position(self.maze, AllCards((Hand(player, (self.treasure,)),))))


def on_path(number: int) -> StickerPuzzle:
    """From 1, without end. The first twelve get harder, and the later ones are of any stage but the first."""
    chance = Chance("sticker", number)
    stage = _STAGES[(number - 1) // _PER_STAGE] if number <= len(STICKERS) else chance.choice(_STAGES[1:])
    return _make(treasure_of(number), stage, chance)._replace(number=number)


def daily(day: date) -> StickerPuzzle:
    chance = Chance("sticker", day)
    return _make(treasure_on(day), chance.choice(_STAGES[1:3]), chance)._replace(day=day)


def treasure_on(day: date) -> Treasure:
    return Chance("treasure", day).choice(STICKERS)


def treasure_of(number: int) -> Treasure:
    return STICKERS[(number - 1) % len(STICKERS)]


def next_number(own: Sequence[Sticker], after: int = 0) -> int:
    """The first on the path that is not solved yet."""
    solved = {each.number for each in own}
    return next(number for number in count(after + 1) if number not in solved)


def sheet(own: Sequence[Sticker]) -> range:
    """The numbers of the twelve that a child is working on."""
    sheets_done = (next_number(own) - 1) // len(STICKERS)
    first = 1 + sheets_done * len(STICKERS)
    return range(first, first + len(STICKERS))


def progress(own: Sequence[Sticker]) -> str:
    """How far the path is solved, up to the end of the present sheet."""
    return f"{len({each.number for each in own if each.number})}/{sheet(own)[-1]}"


def is_solved(own: Sequence[Sticker], day: date) -> bool:
    return any(each.day == day for each in own)


def _make(treasure: Treasure, stage: _Stage, chance: Chance) -> StickerPuzzle:
    while True:
        maze = lay_maze(Board.SMALL, chance, [Board.SMALL.homes[Colour.RED]])
        goal = maze.square_of(treasure)
        if goal is None:
            continue
        joined_to_goal = maze.reach(goal)
        for start in chance.shuffled(each for each in maze.board.squares if each not in joined_to_goal):
            if solution := _solution(maze.with_pawn(0, start), treasure, stage):
                return StickerPuzzle(maze.with_pawn(0, start), treasure, solution)


def _solution(maze: Maze, treasure: Treasure, stage: _Stage) -> Turn | None:
    """The easiest, if this position suits that stage."""
    ways = dict(_simple_ways(maze, treasure))
    as_it_lies = [turn for turn in ways if turn.tile == maze.spare]
    easiest = min(as_it_lies or ways, key=ways.__getitem__, default=None)
    has_the_arrows = len(as_it_lies) >= stage.arrows if stage.arrows else not as_it_lies
    return easiest if easiest and has_the_arrows and ways[easiest] in stage.walks else None


def _simple_ways(maze: Maze, treasure: Treasure) -> Iterator[tuple[Turn, int]]:
    """The turns that find it while the pawn stays where it is in the push, each with the length of its walk."""
    for arrow, tile in maze.shifts():
        pushed = maze.shift(arrow, tile)
        start, goal = pushed.pawn(0), pushed.square_of(treasure)
        if start == maze.pawn(0) and goal and goal in pushed.reach(start):
            yield Turn(arrow, tile, goal), len(pushed.path(start, goal)) - 1


class StickerAttempt(Exercise):
    """Nothing costs anything: the sticker comes with the find, after any number of turns and tips."""

    guides_little_ones = False

    def __init__(self, puzzle: StickerPuzzle, person: Person) -> None:
        self.puzzle, self.person = puzzle, person
        self.error = ""  # why the sticker could not be kept
        super().__init__(puzzle.played_by(person))

    @property
    def done(self) -> bool:
        return self.game.phase is Phase.OVER

    @property
    def verdict(self) -> str:
        return _("You get {treasure} as a sticker!", treasure=words.the(self.puzzle.treasure))

    def _advise(self, view: View) -> Turn:
        return toward_the_treasure(view) if view.history else self.puzzle.solution

    def _store(self) -> tuple[str, ...]:
        if self.done:
            self.error, puzzle = "", self.puzzle
            try:
                stickers.add(Sticker(self.person.id, puzzle.treasure, date.today(), puzzle.number, puzzle.day))
            except StoreError as error:
                self.error = _("The result could not be kept. {cause}", cause=error)
        return ()
