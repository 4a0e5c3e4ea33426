"""The family's table, the evening's score, and the end of a game."""

import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from bench.people import played_out as played_by_a_person
from doolhof.engine import Player, deal
from doolhof.play.actions import Move, PlayOn, Shift, TakeBack
from doolhof.play.evening import next_level
from doolhof.play.family import family
from doolhof.play.fingerprint import fingerprint
from doolhof.play.saving import SavedTable
from doolhof.play.table import Table
from doolhof.storage import files, saves, scores
from doolhof.storage.saves import Save
from doolhof.tui import routes
from doolhof.tui.kit.form import Press
from tests.support import Sitting, changed, example, played_out, run, twin


def before_the_end(game):
    return list(game.steps())[-2]


def finished(game):
    """A table at which this game's last move has just been played."""
    table = SavedTable(before_the_end(game), Save())
    table.act(Move(game.history.last.seat, game.history.last.turn.square))
    return table


def against(level, seed=4):
    return played_by_a_person(
        deal([Player("red", "Anna"), Player("blue", bot=level)], seed=seed, cards=3), "hard", seed
    )


def table_of(capsys):
    return {row.pop("name"): row for row in json.loads(run(capsys, "scores", "--json")[1])}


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
    assert Sitting().choose("Scores").says("4 games, 3 wins", "against easy", "The match step on 7x7")


def test_only_a_games_latest_result_counts():
    game = example("whole-game-for-3")
    table = finished(game)
    table.act(TakeBack(2))
    table.act(Move(2, game.history.last.turn.square))
    finished(game).act(PlayOn(0))
    assert [[entrant.rank for entrant in score.entrants] for score in scores.load()] == [[2, 2, 1]]
    table = SavedTable(game.play_on(), Save())
    for seat, (arrow, tile, square), *_ in list(played_out(game.play_on()).history)[len(game.history) :]:
        table.act(Shift(seat, arrow, tile))
        table.act(Move(seat, square))
    assert [sorted(entrant.rank for entrant in score.entrants) for score in scores.load()] == [[1, 2, 3]]


def test_a_forgotten_name_is_gone_and_the_others_keep_their_games(capsys):
    finished(example("whole-game-for-3"))
    assert run(capsys, "scores", "--forget", "Nobody")[0] == 1
    assert run(capsys, "scores", "--forget", "mila")[0] == 0
    assert "Mila" not in scores.path().read_text()
    Sitting(routes.Scores()).click(Press("forget")).press("y")
    assert {name: row["games"] for name, row in table_of(capsys).items()} == {"Joost": 1}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("{", ""),
        ('"rank": 1', '"rank": [1]'),
        ('"red"', '"pink"'),
        ('"format": 1', '"format": 2'),
        ('"Anna"', '"\\u001b"'),
    ],
)
def test_damaged_scores_are_named_and_left_alone_and_play_goes_on(capsys, old, new):
    finished(against("easy"))
    scores.path().write_text(damaged := scores.path().read_text().replace(old, new))
    assert "scores.json" in finished(example("whole-game-for-2")).warning
    assert run(capsys, "scores")[0] == 1
    assert Sitting(routes.Scores()).says("scores.json")
    assert Sitting().click(Press("little")).press("enter").says("step 2")
    assert scores.path().read_text() == damaged


def test_a_full_disk_loses_no_score(monkeypatch):
    finished(example("whole-game-for-2"))

    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(files.os, "fsync", full)
        table = finished(example("whole-game-for-3"))
    assert (len(scores.load()), table.failing) == (1, True)
    table.save_again()
    assert (len(scores.load()), table.failing) == (2, False)


def test_frozen_scores_open_whole_and_know_their_game(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "frozen" / "scores.json", scores.path())
    [score] = scores.load()
    assert score.game == fingerprint(changed(example("whole-game-for-2"), 1, bot="match", strength=0.4))
    assert [(each.who, each.player.strength, *each[1:4]) for each in score.entrants] == [
        ("anna", None, 1, 12, 12),
        (None, 0.4, 2, 9, 12),
    ]


def winning(game, size=(120, 30)):
    return Sitting(before_the_end(game), size).press(*str(game.history.last.turn.square), "enter").wait(8)


def test_rematches_keep_a_score_and_the_table_can_set_the_next_step():
    sitting = winning(changed(against("match"), 1, strength=0.2))
    assert sitting.says("The computer goes from step 5 to step")
    learned = sitting.screen._ending.steps.next
    sitting.click(Press("step", -1)).click(Press("Rematch"))
    assert sitting.says("Anna ★1", f"Wally step {learned - 1} ★0")
    assert Sitting().press("enter").says(f"step {learned}")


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
    [member] = family(scores.load()).values()
    assert member.levels["match"].won == 1


def test_a_clear_win_over_a_fixed_level_offers_the_next():
    assert [player.bot for player in winning(against("easy")).choose("Try normal").view.players if player.bot] == [
        "normal"
    ]
    narrow = changed(example("whole-game-for-3"), 0, bot="easy")
    assert [next_level(game.table_view()) for game in (narrow, against("match"), example("whole-game-for-2"))] == [
        None
    ] * 3


def test_the_story_is_true():
    story = Table(example("whole-game-for-4")).story()
    assert story.facts() == ["Longest walk: Anna, 17 squares.", "Best block: Anna stopped Joost in turn 5."]
    assert [story.pace(seat) for seat in (0, 3)] == ["1.5 turns a find", "10.0 turns a find"]
    assert list(story.praise().values()) == [
        "Anna found a treasure 3 turns in a row.",
        "Joost found everything, and was on the way home.",
        "Mila saw a way of 8 squares through the maze.",
        "Théo tracked down the book.",
    ]


@pytest.mark.parametrize("size", [(80, 23), (170, 45)])
def test_cards_that_were_left_show_only_once_nobody_can_play_on(size):
    def told(game):
        sitting = Sitting(game, size).wait(8)
        return sitting.choose("Story") if size[0] == 80 else sitting

    game = example("whole-game-for-4")
    assert told(game).cells == told(twin(game)).cells
    assert told(against("easy")).says("Wally still had")
