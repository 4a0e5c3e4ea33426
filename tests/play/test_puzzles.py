import json
import shutil
from collections import Counter
from datetime import date, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from doolhof import record
from doolhof.bots import solver
from doolhof.play.puzzles import making, path
from doolhof.play.puzzles.ideas import ideas_in
from doolhof.storage import results
from doolhof.tui import routes
from doolhof.tui.kit.form import Press
from tests.support import GAMES, Sitting, run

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
        (date(2026, 12, 24), "easy", 20261224, date(2026, 12, 24), 1, 2, 2, False),
        (date(2026, 12, 25), "", None, None, 3, 3, 0, False),
    ]


@pytest.mark.parametrize(
    "content", ["{", "[]", '{"format": 1, "results": [{}]}', json.dumps({"format": 3}), LIST_FOR_A_SEED]
)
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


@pytest.mark.parametrize("chapter", path.CHAPTERS, ids=lambda chapter: f"{chapter.idea.name} {chapter.level}")
def test_each_chapter_of_the_path_teaches_its_idea(chapter):
    puzzles = [path.puzzle(number) for number in path.NUMBERS if path.chapter_of(number) is chapter]
    assert [(chapter.idea in puzzle.ideas, puzzle.par) for puzzle in puzzles] == [
        (True, making.PARS[chapter.level])
    ] * 5


def test_the_path_climbs_and_leads_on():
    pars = [making.PARS[path.chapter_of(number).level] for number in path.NUMBERS]
    assert (len(pars), pars[0], pars[-1], sorted(pars)) == (40, 1, 3, pars)
    assert max(Counter(path.chapter_of(number).idea for number in path.NUMBERS).values()) <= 16
    sitting = Sitting(routes.Path()).press("enter").play(path.puzzle(1).solution[0]).wait(5)
    assert sitting.choose("Next on the path").says("Path 2")
    assert Sitting(routes.Path()).says("★★★", "2. Riding a tile")


def test_an_earlier_day_earns_stars_but_no_streak():
    day = (TODAY.replace(day=1) - timedelta(1)).replace(day=1)
    sitting = Sitting(routes.Calendar()).click(Press("level", -1)).press("pageup", "enter")
    sitting.play(making.daily(day, "easy").solution[0]).wait(5)
    assert [(result.day, result.stars) for result in results.load()] == [(day, 3)]
    assert results.streak(results.load(), day) == 0
    assert sitting.press("escape", "q").says("1 ★★★")


def test_a_menu_left_open_past_midnight_opens_the_new_days_puzzle(monkeypatch):
    sitting = Sitting(routes.Puzzles())
    monkeypatch.setattr("doolhof.tui.screens.puzzles.date", SimpleNamespace(today=lambda: TODAY + timedelta(1)))
    assert sitting.press("enter").says(str(TODAY + timedelta(1)))


@pytest.mark.parametrize(("keys", "stars"), [("t", 2), ("oy", 0)])
def test_help_is_remembered_until_the_next_day(monkeypatch, keys, stars):
    puzzle = making.make("easy", 1)
    solving(puzzle).press(*keys)
    solving(puzzle).play(puzzle.solution[0])
    solving(other := making.make("easy", 2)).play(other.solution[0])
    monkeypatch.setattr("doolhof.play.puzzles.solving.date", SimpleNamespace(today=lambda: TODAY + timedelta(1)))
    solving(puzzle).play(puzzle.solution[0])
    assert [result.stars for result in results.load()] == [stars, 3, 3]


def test_frozen_results_of_format_2_open_whole(home):
    home.mkdir()
    shutil.copy(FROZEN / "puzzles-2.json", results.path())
    day = date(2026, 12, 25)
    assert results.load() == [(day, "easy", 20261220, date(2026, 12, 20), 1, 1, 2, True)]
    assert results.helps("abc", day) == {(day, "abc", False)}


@pytest.mark.parametrize(
    "flags", ["--path 41", "--path 3 --seed 1", "--path 3 --level hard", "--date 2999-01-01", "--date soon"]
)
def test_a_puzzle_has_one_source_that_exists(capsys, flags):
    assert run(capsys, "puzzle", "--export", *flags.split())[0] == 2
