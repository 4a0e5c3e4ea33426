"""The scores, and the story at the end of a game."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from doolhof.analysis.review import story_of
from doolhof.engine import Player, deal
from doolhof.people.rematch_score import next_level
from doolhof.session.actions import Move, PlayOn, Shift, TakeBack
from doolhof.session.consent import ConsentNeeded
from doolhof.session.fingerprint import fingerprint
from doolhof.session.saving import SavedSession, score_of
from doolhof.storage import files, scores
from doolhof.storage.saves import Save
from tests.support import changed, example, finished, played_out, run, table_of


def test_only_a_games_latest_result_counts():
    game = example("whole-game-for-3")
    session = finished(game)
    with pytest.raises(ConsentNeeded):
        session.act(TakeBack(2))
    session.answer_take_back(agreed=True)
    session.act(Move(2, game.history.last.turn.square))
    finished(game).act(PlayOn(0))
    assert [[entrant.rank for entrant in score.entrants] for score in scores.load()] == [[2, 2, 1]]
    session = SavedSession(game.play_on(), Save())
    for seat, (arrow, tile, square), *_ in list(played_out(game.play_on()).history)[len(game.history) :]:
        session.act(Shift(seat, arrow, tile))
        session.act(Move(seat, square))
    assert [sorted(entrant.rank for entrant in score.entrants) for score in scores.load()] == [[1, 2, 3]]


def test_a_full_disk_loses_no_score(monkeypatch):
    finished(example("whole-game-for-2"))

    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(files.os, "fsync", full)
        session = finished(example("whole-game-for-3"))
    assert (len(scores.load()), session.failing) == (1, True)
    session.save_again()
    assert (len(scores.load()), session.failing) == (2, False)


def test_frozen_scores_open_whole_and_know_their_game(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "frozen" / "scores.json", scores.path())
    [score] = scores.load()
    assert score.game == fingerprint(changed(example("whole-game-for-2"), 1, bot="match", strength=0.4))
    assert [(each.person_id, each.player.strength, *each[1:4]) for each in score.entrants] == [
        ("anna", None, 1, 12, 12),
        (None, 0.4, 2, 9, 12),
    ]


def test_the_scores_count_wins_against_each_person_and_level_and_can_forget_a_name(capsys):
    finished(changed(example("whole-game-for-3"), 1, bot="easy"))  # Mila wins, and the others tie
    mila, anna = (rows := table_of(capsys))["Mila"], rows["Anna"]
    assert (list(rows), mila["wins"], anna["wins"], anna["games"]) == (["Mila", "Anna"], 1, 0, 1)
    assert (mila["levels"], anna["levels"]) == ({"easy": {"won": 1, "lost": 0}}, {"easy": {"won": 0, "lost": 0}})
    assert anna["people"] == [{"name": "Mila", "won": 0, "lost": 1}]
    assert run(capsys, "scores", "--forget", "mila")[1] == "Mila is forgotten.\n"
    assert list(table_of(capsys)) == ["Anna"] and "Mila" not in scores.path().read_text()


def test_the_story_is_true():
    story = story_of(example("whole-game-for-4"))
    assert story.facts() == ["Longest walk: Anna, 17 squares."]  # Anna's block in turn 5 was of a secret card
    assert [story.pace(seat) for seat in (0, 3)] == ["1.5 turns per treasure", "10.0 turns per treasure"]
    assert list(story.praise().values()) == [
        "Anna found a treasure 3 turns in a row.",
        "Joost found everything, and was on the way home.",
        "Mila walked 8 squares in one turn.",
        "Théo tracked down the book.",
    ]


def test_a_solo_game_and_a_game_without_people_are_not_scored():
    one_bot = changed(example("whole-game-for-2"), 0, bot="easy")
    assert score_of(one_bot) and not score_of(changed(one_bot, 1, bot="easy"))
    assert not score_of(played_out(deal(1, seed=1, cards=1)))


def test_a_harder_level_is_suggested_only_if_every_computer_player_was_far_behind():
    game = example("whole-game-for-4")  # Anna wins. Joost has found everything, and Théo one treasure
    far_behind = changed(game, 3, bot="easy")
    assert next_level(far_behind.view()) == "normal"
    assert next_level(changed(far_behind, 1, bot="easy").view()) is None
    assert next_level(changed(far_behind, 0, bot="easy").view()) is None


def test_a_block_is_praised_if_the_card_was_open():
    story = story_of(
        played_out(deal([Player("red", open_cards=True), Player("blue", open_cards=True)], seed=4, cards=2))
    )
    assert story.block is not None and story.block.victim == 0
