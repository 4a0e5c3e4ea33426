import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from doolhof import record
from doolhof.bots import solver
from doolhof.play.puzzles import making
from doolhof.play.puzzles.ideas import ideas_in
from doolhof.storage import results
from doolhof.tui import routes
from tests.support import GAMES, Sitting, run

TODAY = date.today()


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


def solving(puzzle):
    return Sitting(routes.Solve(puzzle))


def test_todays_from_the_start_screen_to_a_line_that_spoils_nothing():
    puzzle = making.daily(TODAY, "easy")
    sitting = Sitting().choose("Puzzles").press("left", "enter", "d", "1", "enter", "u", "b", "1", "enter", "n")
    assert not sitting.view.history
    assert sitting.play(puzzle.solution[0]).wait().says("Solved in par")
    assert sitting.shell.farewell() == f"Doolhof Easy {TODAY} ★★★: 1 turn, par 1, 1 day in a row"
    assert sitting.choose("More puzzles").says("✓ ★★★", "1 day in a row")


def test_tips_lead_to_par_and_cost_a_star():
    sitting = solving(making.make("medium", 2))
    for _ in range(2):
        sitting.press("t", "t", "enter", "t", "enter")
    assert [(result.turns, result.stars) for result in results.load()] == [(2, 2)]


def test_a_shown_solution_plays_itself_and_earns_nothing():
    puzzle = making.daily(TODAY, "easy")
    sitting = solving(puzzle).press("o", "y")
    assert sitting.wait(10).says("wins")
    sitting.press("escape").play(puzzle.solution[0])
    assert results.streak(results.load(), TODAY) == 0


def test_the_streak_stands_until_a_whole_day_is_missed():
    def on(*ages):
        return [results.Result(TODAY, "easy", 1, TODAY - timedelta(age), 1, 1, 3) for age in ages]

    assert [results.streak(on(*ages), TODAY) for ages in ((), (0, 0, 1, 3), (1, 2, 3), (2, 3))] == [0, 2, 3, 0]


def test_frozen_results_open_whole(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "frozen" / "puzzles.json", results.path())
    assert results.load() == [
        (date(2026, 12, 24), "easy", 20261224, date(2026, 12, 24), 1, 2, 2),
        (date(2026, 12, 25), "", None, None, 3, 3, 0),
    ]


@pytest.mark.parametrize("content", ["{", "[]", '{"format": 1, "results": [{}]}', json.dumps({"format": 2})])
def test_damaged_results_are_named_and_left_alone(home, content):
    home.mkdir()
    results.path().write_text(content)
    puzzle = making.make("easy", 1)
    assert solving(puzzle).play(puzzle.solution[0]).wait().says("Solved!", "could not be kept. puzzles.json")
    assert results.path().read_text() == content


def test_going_over_par_costs_a_star():
    sitting = solving(making.make("easy", 1)).press("d", "1", "enter", "s")
    for turn in solver.solve(sitting.view):
        sitting.play(turn)
    assert [(result.turns > result.par, result.stars) for result in results.load()] == [(True, 2)]
