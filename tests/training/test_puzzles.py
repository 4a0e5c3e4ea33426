import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from doolhof import record
from doolhof.bots import solver
from doolhof.session.actions import WholeTurn
from doolhof.storage import results
from doolhof.storage.fingerprint import fingerprint
from doolhof.training.puzzles import making, path
from doolhof.training.puzzles.ideas import ideas_in
from doolhof.training.puzzles.solving import PuzzleAttempt
from tests.support import GAMES, run

TODAY = date.today()
FROZEN = Path(__file__).parents[1] / "frozen"
LIST_FOR_A_SEED = (FROZEN / "puzzles.json").read_text().replace("20261224", "[1]")


@pytest.mark.parametrize("level", making.PARS)
@pytest.mark.parametrize("seed", range(3))
def test_par_is_proven_and_the_few_solutions_share_an_idea(level, seed):
    puzzle = making.make(level, seed)
    par, game = making.PARS[level], puzzle.game
    routes = solver.routes(game.view(), par)
    assert (puzzle.par, routes.turns) == (par, par)
    assert routes.total <= making.FEW_SOLUTIONS[par]
    assert puzzle.ideas
    assert all(puzzle.ideas <= ideas_in(game.start.maze, puzzle.card, plan) for plan in routes.plans())
    for turn in puzzle.solution:
        game = game.play(turn)
    assert game.view().winner == 0


def test_a_date_gives_everyone_the_same_puzzle():
    solutions = [[str(turn) for turn in making.daily(date(2026, 12, 25), level).solution] for level in making.PARS]
    assert solutions == [["g4 NS a3"], ["d7 NES d7", "d7 EW e5"], ["a2 NE g2", "g4 NW b5", "b1 EW c6"]]


@pytest.mark.parametrize("look", [[], ["--ascii"]])
def test_an_exported_puzzle_is_one_that_a_friend_can_play(capsys, look):
    out = run(capsys, "puzzle", "--level", "medium", "--seed", "5", "--export", *look)[1]
    sent = making.from_record(record.loads(out))
    assert (sent.game, sent.par) == (making.make("medium", 5).game, 2)
    assert out.isascii() == bool(look)


def test_what_is_no_puzzle_is_refused(capsys):
    assert "one person, one card" in run(capsys, "puzzle", GAMES / "not-started.toml")[2]
    assert run(capsys, "puzzle", GAMES / "not-started.toml", "--seed", "0")[0] == 2


def test_the_streak_stands_until_a_whole_day_is_missed():
    def on(*ages):
        return [results.Result(TODAY, "easy", 1, TODAY - timedelta(age), 1, 1, 3) for age in ages]

    assert [results.streak(on(*ages), TODAY) for ages in ((), (0, 0, 1, 3), (1, 2, 3), (2, 3))] == [0, 2, 3, 0]


def test_frozen_results_open_whole(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "frozen" / "puzzles.json", results.path())
    assert results.load() == [
        (date(2026, 12, 24), "easy", 20261224, date(2026, 12, 24), 1, 2, 2, False, "", ""),
        (date(2026, 12, 25), "", None, None, 3, 3, 0, False, "", ""),
    ]


@pytest.mark.parametrize("chapter", path.CHAPTERS, ids=lambda chapter: f"{chapter.idea.name} {chapter.level}")
def test_each_chapter_of_the_path_teaches_its_idea(chapter):
    puzzles = [path.puzzle(number) for number in path.NUMBERS if path.chapter_of(number) is chapter]
    assert [(chapter.idea in puzzle.ideas, puzzle.par) for puzzle in puzzles] == [
        (True, making.PARS[chapter.level])
    ] * 5


def test_frozen_results_of_format_2_open_whole(home):
    home.mkdir()
    shutil.copy(FROZEN / "puzzles-2.json", results.path())
    day = date(2026, 12, 25)
    assert results.load() == [(day, "easy", 20261220, date(2026, 12, 20), 1, 1, 2, True, "", "")]
    assert results.helps("abc", day) == {(day, "abc", False, "")}


@pytest.mark.parametrize(
    "flags", ["--path 41", "--path 3 --seed 1", "--path 3 --level hard", "--date 2999-01-01", "--date soon"]
)
def test_a_puzzle_has_one_source_that_exists(capsys, flags):
    assert run(capsys, "puzzle", "--export", *flags.split())[0] == 2


def test_a_shown_solution_or_a_late_one_does_not_lengthen_the_streak():
    solved = results.Result(TODAY, "easy", 1, TODAY, 1, 1, 3)
    variants = (solved, solved._replace(stars=0), solved._replace(late=True))
    assert [results.streak([each], TODAY) for each in variants] == [1, 0, 0]


def test_the_path_shows_the_best_result_of_each_puzzle():
    first = results.Result(TODAY, "easy", path.CHAPTERS[0].seeds[0], None, 1, 1, 3)
    assert path.stars([first._replace(stars=1), first, first._replace(stars=2)]) == {1: 3}


def solved(attempt):
    for turn in attempt.puzzle.solution:
        attempt.act(WholeTurn(0, *turn))
    return attempt


def test_a_tip_costs_a_star_and_the_solution_all_of_them_also_in_a_later_attempt_that_day():
    puzzle = path.puzzle(1)
    assert solved(PuzzleAttempt(puzzle)).stars == 3
    PuzzleAttempt(puzzle).tip(0)
    assert solved(PuzzleAttempt(puzzle)).stars == 2
    PuzzleAttempt(puzzle).show_solution()
    assert solved(PuzzleAttempt(puzzle)).stars == 0
    assert [result.stars for result in results.load()] == [3, 2, 0]


def test_yesterdays_help_costs_nothing():
    puzzle = path.puzzle(1)
    results.add_help(results.Help(TODAY - timedelta(1), fingerprint(puzzle.game), solution=True))
    assert solved(PuzzleAttempt(puzzle)).stars == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"format": 5, "results": []}', "later version"), (LIST_FOR_A_SEED, "damaged"), ("{", "damaged")],
)
def test_results_that_cannot_be_read_are_never_overwritten(home, text, cause):
    home.mkdir()
    results.path().write_text(text)
    assert cause in solved(PuzzleAttempt(path.puzzle(1))).error and results.path().read_text() == text
