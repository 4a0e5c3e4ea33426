"""The "path": a fixed series of forty puzzles from easy to hard, in chapters that each teach one trick."""

from collections.abc import Sequence
from typing import NamedTuple

from doolhof.storage.results import Result
from doolhof.text.language import N_
from doolhof.training.puzzles.ideas import Idea
from doolhof.training.puzzles.making import Puzzle, make

_HINTS = {
    Idea.RIDE: N_("Let a push carry you."),
    Idea.WRAP: N_("Fall off, and come round."),
    Idea.OUT_AND_IN: N_("Push it out, and in again."),
    Idea.AWAY: N_("First walk away from it."),
}


class Chapter(NamedTuple):
    idea: Idea  # that every solution of each puzzle has
    level: str
    seeds: tuple[int, ...]

    @property
    def hint(self) -> str:
        return _HINTS[self.idea]


CHAPTERS = (
    Chapter(Idea.RIDE, "easy", (4, 5, 7, 8, 20)),
    Chapter(Idea.WRAP, "easy", (1, 2, 3, 6, 10)),
    Chapter(Idea.RIDE, "medium", (9, 10, 17, 16, 14)),
    Chapter(Idea.WRAP, "medium", (12, 19, 37, 40, 26)),
    Chapter(Idea.OUT_AND_IN, "medium", (13, 18, 38, 91, 96)),
    Chapter(Idea.AWAY, "medium", (46, 89, 27, 73, 174)),
    Chapter(Idea.WRAP, "hard", (59, 131, 53, 135, 183)),
    Chapter(Idea.OUT_AND_IN, "hard", (21, 1, 57, 51, 8)),
)
_PUZZLES = [(chapter, seed) for chapter in CHAPTERS for seed in chapter.seeds]
NUMBERS = range(1, len(_PUZZLES) + 1)


def chapter_of(number: int) -> Chapter:
    return _PUZZLES[number - 1][0]


def puzzle(number: int) -> Puzzle:
    chapter, seed = _PUZZLES[number - 1]
    return make(chapter.level, seed)._replace(number=number)


def stars(results: Sequence[Result]) -> dict[int, int]:
    """The best number of stars for each solved puzzle, by its number on the path."""
    best = {(result.level, result.seed): result.stars for result in sorted(results, key=lambda result: result.stars)}
    return {
        number: best[chapter.level, seed]
        for number, (chapter, seed) in enumerate(_PUZZLES, 1)
        if (chapter.level, seed) in best
    }
