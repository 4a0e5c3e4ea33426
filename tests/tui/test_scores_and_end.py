"""The scores, the end of a game, its rematches and its review."""

import re

import pytest

from bench.people import played_out as played_by_a_person
from doolhof.engine import Player, deal
from doolhof.household.household import Household
from doolhof.household.player_stats import stats_by_person
from doolhof.storage import saves, scores
from doolhof.table.score_pages import WeekPage
from doolhof.tui.menus.new_game import NewGameScreen
from doolhof.tui.menus.scores import ScoresScreen
from tests.sitting import Sitting
from tests.support import before_the_end, changed, example, finished, run, table_of, twin
from tests.tui.reading import open_page_of


def against(level, seed=4):
    return played_by_a_person(
        deal([Player("red", "Anna"), Player("blue", bot=level)], seed=seed, cards=3), "hard", seed
    )


def test_games_add_up_by_name_against_people_and_levels(capsys):
    for game in (
        example("whole-game-for-2"),
        example("whole-game-for-3"),
        against("easy"),
        against("match"),
        example("whole-game-for-1"),
    ):
        finished(game)
    for entry in saves.entries():
        entry.delete()
    anna = table_of(capsys)["Anna"]
    assert (anna["games"], anna["wins"], list(anna["steps"])) == (4, 3, ["classic"])
    assert anna["people"] == [{"name": "Joost", "won": 1, "lost": 0}, {"name": "Mila", "won": 0, "lost": 1}]
    assert anna["levels"] == {"easy": {"won": 1, "lost": 0}, "match": {"won": 1, "lost": 0}}
    assert "Anna: 4 games, 3 wins\n  against Joost: 1 won, 0 lost" in run(capsys, "scores")[1]
    assert open_page_of(Sitting().choose("Scores"), "Anna").says(
        "4 games, 3 wins", "easy", "The computer's level on 7x7"
    )


def test_a_forgotten_name_is_gone_and_the_others_keep_their_games(capsys):
    finished(example("whole-game-for-3"))
    assert run(capsys, "scores", "--forget", "Nobody")[0] == 1
    assert run(capsys, "scores", "--forget", "mila")[0] == 0
    assert "Mila" not in scores.path().read_text()
    open_page_of(Sitting(ScoresScreen), "Anna").click("#forget").press("y").close()
    assert {name: row["games"] for name, row in table_of(capsys).items()} == {"Joost": 1}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("{", ""),
        ('"rank": 1', '"rank": [1]'),
        ('"red"', '"pink"'),
        ('"format": 4', '"format": 5'),
        ('"Anna"', '"\\u001b"'),
    ],
)
def test_damaged_scores_are_named_and_left_alone_and_play_goes_on(capsys, old, new):
    finished(against("easy"))
    scores.path().write_text(damaged := scores.path().read_text().replace(old, new))
    assert "scores.json" in finished(example("whole-game-for-2")).warning
    assert run(capsys, "scores")[0] == 1
    assert Sitting(ScoresScreen).says("scores.json")
    assert Sitting(NewGameScreen).click("#seat-1").wait(1).click("#start").says("6 of 20")
    assert scores.path().read_text() == damaged


def winning(game, size=(120, 30)):
    return Sitting(before_the_end(game), size).press(*str(game.history.last.turn.square), "enter").wait(8)


def test_rematches_keep_a_score_and_are_dealt_at_the_level_that_was_announced():
    sitting = winning(changed(against("match"), 1, strength=0.2))
    learned = re.search(r"The computer goes from level 5 to level (\d+)", sitting.text)[1]
    assert sitting.choose("Rematch").says("Anna ★1", f"Wally level {learned} of 20 ★0") and int(learned) > 5


def test_the_end_says_when_the_result_could_not_be_kept(home):
    home.mkdir()
    scores.path().write_text("[")
    assert winning(against("match"), (80, 23)).says("The result could not be kept. scores.json")
    assert Sitting().choose("Scores").says("To start afresh")


def test_two_computers_of_one_level_count_as_one_game_and_share_no_step():
    game = example("whole-game-for-3")
    for seat in set(range(3)) - {game.table_view().places[0]}:
        game = changed(game, seat, bot="match", strength=seat / 4)
    assert winning(game).says("to suit the whole table")
    [member] = stats_by_person(Household()).values()
    assert member.levels["match"].won == 1


@pytest.mark.parametrize("size", [(80, 23), (170, 45)])
def test_cards_that_were_left_show_only_once_nobody_can_play_on(size):
    def told(game):
        return Sitting(game, size).wait(8).choose("Look back").press("n")

    game = example("whole-game-for-4")
    assert told(game).cells == told(twin(game)).cells
    assert told(against("easy")).says("Wally still had")


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_from_the_end_screen_to_a_moment_in_the_replay(size):
    sitting = Sitting(example("whole-game-for-4"), size).wait().choose("Look back").press("y")
    assert sitting.says("Moments that mattered")
    assert sitting.press("up", "enter").says("What was played")
    assert sitting.press("right").says("Turn 5 of 41")
    assert sitting.press("escape", "escape").says("Rematch")


def test_enter_keeps_the_cards_secret_in_a_review():
    sitting = Sitting(example("whole-game-for-4")).wait().choose("Look back")
    assert not sitting.press("enter").says("Show secret cards?")
    assert not sitting.says("from finding the vase")
    assert sitting.press("escape").choose("Look back").press("y").says("from finding the vase")


@pytest.mark.parametrize("keys", [("right", "enter", "right", "right", "enter"), ("l", "enter", "l", "l", "enter")])
def test_the_keyboard_alone_forgets_the_middle_one_of_three_names(capsys, keys):
    finished(example("whole-game-for-3"))
    first, middle, last = (each.person.name for each in WeekPage(Household()).family)
    sitting = Sitting(ScoresScreen)
    for key in keys:
        sitting.press(key).wait(0.2)
    assert sitting.says(f"Forget {middle}?")
    assert middle not in sitting.press("y").text
    sitting.close()  # an app that is running takes whatever is printed
    assert set(table_of(capsys)) == {first, last}


def test_a_long_table_of_scores_scrolls_by_keys():
    for number in range(20):
        finished(changed(example("whole-game-for-2"), 1, name=f"Rival {number}"))
    sitting = open_page_of(Sitting(ScoresScreen), "Anna")
    table = sitting.screen.query_one("#table")
    assert sitting.press("up").screen.focused is table and sitting.press("down", "down") and table.scroll_y == 2
    assert sitting.press(*["down"] * 20).screen.focused.id != "table"
