"""Lessons and puzzles at the table, and how far the lessons have got. Their code is imported when one begins."""

from __future__ import annotations

from typing import TYPE_CHECKING

from doolhof.session.actions import Play
from doolhof.storage import lessons
from doolhof.table.state import Activity, Playing, TableState, too_late
from doolhof.table.updates import Event

if TYPE_CHECKING:
    from doolhof.training.lessons import LessonAttempt
    from doolhof.training.puzzles.making import Puzzle
    from doolhof.training.puzzles.solving import PuzzleAttempt
    from doolhof.training.puzzles.stickers import StickerAttempt, StickerPuzzle


class Exercises:
    def __init__(self, state: TableState) -> None:
        self._state = state
        self.is_demonstrating = False  # whether a front end is playing a lesson's answer, which passes no lesson
        state.listeners.append(self._remember_progress)

    def start_lesson(self, number: int | None = None) -> None:
        """Counting from 0. By default the lessons go on where they were left."""
        from doolhof.training.lessons import LESSONS, LessonAttempt

        self.is_demonstrating = False
        number = lessons.next_lesson() if number is None else number
        self._state.begin(Playing(Activity.LESSON, LessonAttempt(number % len(LESSONS))))

    def start_puzzle(self, puzzle: Puzzle, name: str = "") -> None:
        """`name` is the person who solves it."""
        from doolhof.training.puzzles.solving import PuzzleAttempt

        self._state.begin(Playing(Activity.PUZZLE, PuzzleAttempt(puzzle, name)))

    def start_sticker(self, puzzle: StickerPuzzle, person_id: str) -> None:
        """Raises `Refusal` if that is no longer a saved person."""
        from doolhof.training.puzzles.stickers import StickerAttempt

        if (person := self._state.household().person(person_id)) is None:
            raise too_late()
        self._state.begin(Playing(Activity.STICKER, StickerAttempt(puzzle, person)))

    def start_next_sticker(self) -> None:
        from doolhof.training.puzzles.stickers import next_number, on_path

        attempt = self.sticker
        own = self._state.household().stickers_of(attempt.person.id)
        self.start_sticker(on_path(next_number(own, after=attempt.puzzle.number or 0)), attempt.person.id)

    @property
    def sticker(self) -> StickerAttempt:
        from doolhof.training.puzzles.stickers import StickerAttempt

        if not isinstance(session := self._state.session, StickerAttempt):
            raise too_late()
        return session

    @property
    def lesson(self) -> LessonAttempt:
        from doolhof.training.lessons import LessonAttempt

        if not isinstance(session := self._state.session, LessonAttempt):
            raise too_late()
        return session

    @property
    def puzzle(self) -> PuzzleAttempt:
        from doolhof.training.puzzles.solving import PuzzleAttempt

        if not isinstance(session := self._state.session, PuzzleAttempt):
            raise too_late()
        return session

    def after_the_verdict(self) -> None:
        """This lesson again if it failed, or else the next. After the last one nothing is being played."""
        attempt = self.lesson
        if not attempt.done:
            raise too_late()
        if attempt.is_last_and_passed:
            self._state.begin(None)
        else:
            self.start_lesson(attempt.number + attempt.passed)

    def _remember_progress(self, event: Event) -> None:
        playing = self._state.playing
        is_lesson = playing is not None and playing.activity is Activity.LESSON and not self.is_demonstrating
        if is_lesson and isinstance(event.cause, Play) and self.lesson.done:
            lessons.remember_next(self.lesson.number + self.lesson.passed)
