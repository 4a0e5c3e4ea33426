import json
from collections import Counter
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from bench.people import played_out
from doolhof.analysis.review import Kind, Moment
from doolhof.bots import solver
from doolhof.engine import deal
from doolhof.storage import results
from doolhof.training.puzzles import making, path
from doolhof.tui.puzzles.calendar import CalendarScreen
from doolhof.tui.puzzles.menu import PuzzlesScreen
from doolhof.tui.puzzles.path import PathScreen
from doolhof.tui.results.look_back import LookBackScreen
from tests.sitting import Sitting, solving
from tests.support import example, person, rename, save_people

FROZEN = Path(__file__).parents[1] / "frozen"
LIST_FOR_A_SEED = (FROZEN / "puzzles.json").read_text().replace("20261224", "[1]")


def at_a_puzzle(puzzle):
    return Sitting(solving(puzzle))


def test_todays_from_the_start_screen_to_a_line_that_spoils_nothing():
    puzzle = making.daily(date.today(), "medium")
    sitting = Sitting().choose("Puzzles").press("enter", "d", "1", "enter", "u", "b", "1", "enter", "n")
    assert not sitting.view.history
    assert sitting.play(puzzle.solution[0]).wait().play(puzzle.solution[1]).wait(5).says("Solved in par")
    assert sitting.board_screen.exit_message() == f"Doolhof Medium {date.today()} ★★★: 2 turns, par 2, 1 day in a row"
    assert sitting.choose("More puzzles").says("✓ ★★★", "1 day in a row")


def test_tips_lead_to_par_and_cost_a_star():
    sitting = at_a_puzzle(making.make("medium", 2))
    for _ in range(2):
        sitting.press("t", "t", "enter", "t", "enter")
    assert [(result.turns, result.stars) for result in results.load()] == [(2, 2)]


def test_a_shown_solution_plays_itself_and_earns_nothing():
    puzzle = making.daily(date.today(), "easy")
    sitting = at_a_puzzle(puzzle).press("o", "y")
    assert sitting.wait(10).says("wins")
    sitting.press("escape").play(puzzle.solution[0])
    assert results.streak(results.load(), date.today()) == 0


@pytest.mark.parametrize(
    "content", ["{", "[]", '{"format": 1, "results": [{}]}', json.dumps({"format": 3}), LIST_FOR_A_SEED]
)
def test_damaged_results_are_named_and_left_alone(home, content):
    home.mkdir()
    results.path().write_text(content)
    puzzle = making.make("easy", 1)
    assert at_a_puzzle(puzzle).play(puzzle.solution[0]).wait().says("Solved!", "could not be kept. puzzles.json")
    assert results.path().read_text() == content


def test_going_over_par_costs_a_star():
    sitting = at_a_puzzle(making.make("easy", 1)).press("d", "1", "enter", "s")
    for turn in solver.solve(sitting.view):
        sitting.play(turn)
    assert [(result.turns > result.par, result.stars) for result in results.load()] == [(True, 2)]


def test_the_path_climbs_and_leads_on():
    pars = [making.PARS[path.chapter_of(number).level] for number in path.NUMBERS]
    assert (len(pars), pars[0], pars[-1], sorted(pars)) == (40, 1, 3, pars)
    assert max(Counter(path.chapter_of(number).idea for number in path.NUMBERS).values()) <= 16
    sitting = Sitting(PathScreen).press("enter").play(path.puzzle(1).solution[0]).wait(5)
    assert sitting.choose("Next on the path").says("Path 2")
    assert Sitting(PathScreen).says("★★★", "2. Riding a tile")


def test_an_earlier_day_earns_stars_but_no_streak():
    day = (date.today().replace(day=1) - timedelta(1)).replace(day=1)
    sitting = Sitting(CalendarScreen).select("#level", "easy").press("pageup", "enter")
    sitting.play(making.daily(day, "easy").solution[0]).wait(5)
    assert [(result.day, result.stars) for result in results.load()] == [(day, 3)]
    assert results.streak(results.load(), day) == 0
    assert sitting.press("escape", "q").says("1 ★★★")


def test_a_menu_left_open_past_midnight_opens_the_new_days_puzzle(monkeypatch):
    sitting = Sitting(PuzzlesScreen)
    monkeypatch.setattr("doolhof.tui.puzzles.menu.date", SimpleNamespace(today=lambda: date.today() + timedelta(1)))
    assert sitting.press("enter").says(str(date.today() + timedelta(1)))


@pytest.mark.parametrize(("keys", "stars"), [("t", 2), ("oy", 0)])
def test_help_is_remembered_until_the_next_day(monkeypatch, keys, stars):
    puzzle = making.make("easy", 1)
    at_a_puzzle(puzzle).press(*keys)
    at_a_puzzle(puzzle).play(puzzle.solution[0])
    at_a_puzzle(other := making.make("easy", 2)).play(other.solution[0])
    monkeypatch.setattr(
        "doolhof.training.puzzles.solving.date", SimpleNamespace(today=lambda: date.today() + timedelta(1))
    )
    at_a_puzzle(puzzle).play(puzzle.solution[0])
    assert [result.stars for result in results.load()] == [stars, 3, 3]


def test_stars_the_streak_and_a_shown_solution_belong_to_a_person():
    def solved(sitting):
        return sitting.play(puzzle.solution[0]).wait().play(puzzle.solution[1]).wait(5)

    puzzle = making.daily(date.today(), "medium")
    solved(Sitting(solving(puzzle, "Joost")).press("o", "y", "escape"))
    anna = solved(Sitting(solving(puzzle, "Anna"), (120, 30)))
    assert anna.says("1 day in a row") and "The others: Joost ☆☆☆." in anna.screen.text
    save_people(person("anna"))
    rename("anna", "Annie")
    menu = Sitting().choose("Puzzles")
    assert menu.says("Annie", "✓ ★★★", "Joost ☆☆☆", "1 day in a row")
    assert menu.choose("The family").says("Annie ★★★", "Solved: 0", "0 days in a row")
    menu.click("#who-0").wait(0.5).click("#path").wait(0.5).click("#puzzle-1")
    menu.play(menu.screen.session.puzzle.solution[0]).wait(5)
    assert [result.person for result in results.load()] == ["Joost", "Anna", "Annie"]


def test_a_missed_find_first_opens_as_a_puzzle_which_is_not_stored():
    sitting = Sitting(partial(LookBackScreen, played_out(deal(2, seed=1, cards=2), 0.3, 1))).press("y")
    number, moment = next(each for each in enumerate(sitting.screen.review.moments) if each[1].kind is Kind.MISSED)
    invitations = sitting.press("up", *["down"] * number).text.count("Try it")
    assert sitting.wait(0.2).press("enter").view.maze.tiles == moment.played.before.tiles
    assert sitting.play(moment.better).wait(5).says("Solved!") and results.load() == []
    assert sitting.choose("Back").text.count("Try it") == invitations - 1
    assert sitting.wait(0.2).press("enter").says("The way:")


def test_a_missed_way_home_is_a_puzzle_too():
    game = example("whole-game-for-2")
    last = game.history.last
    puzzle = making.from_missed_find(Moment(Kind.MISSED, 1, last, last.seat, None, last.turn), game.players[last.seat])
    sitting = Sitting(solving(puzzle))
    assert sitting.says("Get home") and sitting.press("t").wait(1).press("escape", "n").play(last.turn).wait(5).says(
        "Solved!"
    )


def test_a_persons_puzzle_and_path_have_their_pawn_and_no_standings():
    save_people(person("Tim", "green"))
    sitting = Sitting(solving(making.make("easy", 1), "tim"))
    assert sitting.view.players[0].colour == "green" and "to go" not in sitting.text
    path = Sitting(partial(PathScreen, "tim")).text
    assert "🐸" in path and "🦊" not in path
