"""A player's attempt at a puzzle, with its retries, hints, stars and stored result."""

from contextlib import suppress
from datetime import date

from doolhof.analysis.replay import Replay
from doolhof.engine import Phase, Turn, View
from doolhof.household.household import Household
from doolhof.storage import results
from doolhof.storage.fingerprint import fingerprint
from doolhof.storage.json_store import StoreError
from doolhof.storage.results import Help
from doolhof.text import words
from doolhof.text.language import _, ngettext
from doolhof.training.exercise import Exercise, toward_the_treasure
from doolhof.training.puzzles.making import Puzzle
from doolhof.training.puzzles.owner import Owner
from doolhof.training.puzzles.path import chapter_of

_MOST_STARS = 3


class PuzzleAttempt(Exercise):
    def __init__(self, puzzle: Puzzle, name: str = "") -> None:
        """`name` is the person who solves it. Without one, the result is the household's."""
        household = Household()
        self.puzzle, self.owner = puzzle, Owner.named(name, household)
        person = household.saved_person(self.owner.id)
        super().__init__(puzzle.played_by(self.owner.name, person.colour if person else None))
        self._opened_on = date.today()
        self._helps: set[Help] = set()
        with suppress(StoreError):  # the error is reported when the result is stored
            taken = results.helps(fingerprint(puzzle.game), self._opened_on)
            self._helps = {each for each in taken if household.id_today(each.person_id) == self.owner.id}
        self.others = ""  # how the others did with the same daily puzzle, once it is solved
        self.share_text = ""  # a line for friends, once it is solved
        self.error = ""  # why the result could not be kept

    @property
    def done(self) -> bool:
        return self.game.phase is Phase.OVER

    @property
    def task(self) -> str:
        if self.puzzle.card is None:
            return _("Get home in one turn.")
        par, treasure = self.puzzle.par, words.the(self.puzzle.card)
        task = ngettext(
            "Reach {treasure} in {count} turn.", "Reach {treasure} in {count} turns.", par, treasure=treasure
        )
        return f"{task} {_(chapter_of(self.puzzle.number).hint)}" if self.puzzle.number else task

    def show_solution(self) -> Replay:
        """From now on, this puzzle earns no stars."""
        self._record_help(solution=True)
        game = self._opening
        for turn in self.puzzle.solution:
            game = game.play(turn)
        return Replay(game)

    def _advise(self, view: View) -> Turn:
        self._record_help(solution=False)
        return toward_the_treasure(view) if view.history else self.puzzle.solution[0]

    def _record_help(self, *, solution: bool) -> None:
        if (taken := Help(date.today(), fingerprint(self.puzzle.game), solution, self.owner.id)) not in self._helps:
            self._helps.add(taken)
            if not self.puzzle.from_review:
                with suppress(StoreError):
                    results.add_help(taken)

    @property
    def _saw_solution(self) -> bool:
        return any(taken.solution for taken in self._helps)

    def _store(self) -> tuple[str, ...]:
        if self.done and not self.puzzle.from_review:
            self._finish()
        return ()

    @property
    def stars(self) -> int:
        penalties = [applies for applies in (len(self.game.history) > self.puzzle.par, bool(self._helps)) if applies]
        return 0 if self._saw_solution else _MOST_STARS - len(penalties)

    def _finish(self) -> None:
        """Store the result, and make the line to share. That line gives away nothing of the solution."""
        puzzle, turns = self.puzzle, len(self.game.history)
        stars = self.stars
        self.error, streak, late = "", 0, puzzle.day is not None and puzzle.day < self._opened_on
        try:
            result = results.Result(date.today(), puzzle.level, puzzle.seed, puzzle.day, puzzle.par, turns, stars, late)
            results.add(result._replace(person=self.owner.name, person_id=self.owner.id))
            everyones = Household().puzzle_results
            streak = results.streak(self.owner.own(everyones), date.today())
            others = self.owner.others_stars(everyones, puzzle.day, puzzle.level) if puzzle.day else []
            self.others = ", ".join(f"{name} {words.stars(stars)}" for name, stars in others)
        except StoreError as error:
            self.error = _("The result could not be kept. {cause}", cause=error)
        parts = [words.turn_count(turns), _("par {par}", par=puzzle.par)]
        if streak and puzzle.day and not late:
            parts.append(words.streak(streak))
        self.share_text = words.labelled(f"Doolhof {puzzle.title} {words.stars(stars)}", ", ".join(parts))

    @property
    def verdict(self) -> list[str]:
        if self._saw_solution:
            sentences = [_("Solved, after seeing the solution.")]
        elif len(self.game.history) == self.puzzle.par:
            sentences = [_("Solved in par. It cannot be done faster.")]
        else:
            sentences = [_("Solved. There is a faster way: care to retry?")]
        if self.others:
            sentences.append(_("The others: {list}.", list=self.others))
        if self._helps and not (self._saw_solution or self.puzzle.from_review):
            sentences.append(_("The tip cost a star. Solve it again tomorrow to win that back."))
        if self.puzzle.ideas and len(self.game.history) == self.puzzle.par:
            sentences.append(_("The idea: {idea}.", idea=", ".join(sorted(map(_, self.puzzle.ideas)))))
        return sentences
