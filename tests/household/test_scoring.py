"""Which result counts, and that none is lost."""

import errno
import os
from io import StringIO

import pytest

from doolhof import record
from doolhof.engine import deal
from doolhof.household.household import Household
from doolhof.session.actions import Move, PlayOn, WholeTurn
from doolhof.session.saving import SavedSession, open_save
from doolhof.setup import dealing
from doolhof.storage import files, saves, scores
from doolhof.storage.saves import Save
from tests.support import (
    GAMES,
    before_the_end,
    changed,
    example,
    finished,
    played_out,
    rename,
    run,
    saved,
    table_of,
    take_back,
    turns_of,
)

BOTH_KINDS = pytest.mark.parametrize("name", ["whole-game-for-2", "together-won"])


def stored():
    return scores.load().games


def play(session, turns):
    for turn in turns:
        session.act(WholeTurn(session.game.mover, *turn))


def reopened():
    return SavedSession(*open_save(saves.entries()[0], Household()))


@BOTH_KINDS
def test_the_first_finished_attempt_counts_and_a_take_back_removes_only_its_own_result(name):
    first = finished(game := example(name))
    first_save, result = saves.entries()[0], stored()
    for again in (finished(game), first):
        if again is first:
            first.play_same_maze()
            play(first, turns_of(game))
        assert again.game.position.has_result and stored() == result and len(result) == 1
        assert dealing.next_time(again.game, again.save.notes.id, dealing.setup_of(game, frozenset()), Household()) == [
            "Only the first try at a maze counts for the scores."
        ]
        take_back(again)
        assert stored() == result
    take_back(SavedSession(*open_save(first_save, Household())))
    assert stored() == ()


def test_playing_a_won_record_and_taking_its_end_back_keeps_the_scores(capsys, monkeypatch):
    path = finished(example("whole-game-for-2")).save.path
    monkeypatch.setattr("sys.stdin", StringIO("undo\nyes\nquit\n"))
    run(capsys, "play", path, "--plain")
    assert saves.is_unfinished(saves.entries()[0].open()) and len(stored()) == 1


def test_a_rename_makes_no_new_deal_but_other_people_do():
    game = example("whole-game-for-2")
    finished(game)
    rename("Anna", "Annie")
    finished(changed(game, 0, name="Annie"))
    assert len(stored()) == 1
    finished(game)  # this Anna is someone else
    assert len(stored()) == 2


def test_playing_on_updates_the_result():
    game = example("whole-game-for-3")
    finished(game)
    assert [each.rank for each in stored()[0].entrants] == [2, 2, 1]
    (session := reopened()).act(PlayOn(0))
    play(session, turns_of(played_out(game.play_on()))[len(game.history) :])
    assert [sorted(each.rank for each in score.entrants) for score in stored()] == [[1, 2, 3]]


def test_a_finished_record_scores_nothing_even_when_it_is_played_on(capsys, monkeypatch):
    game = example("whole-game-for-3")
    monkeypatch.setattr("sys.stdin", None)
    run(capsys, "play", GAMES / "whole-game-for-3.toml", "--plain")
    saved(game)
    (session := reopened()).act(PlayOn(0))
    play(session, turns_of(played_out(game.play_on()))[len(game.history) :])
    assert stored() == ()


@BOTH_KINDS
@pytest.mark.parametrize("command", ["resume 1 --plain", "resume --plain", "replay --plain"])
def test_a_result_that_could_not_be_written_is_added_when_its_save_is_next_opened(
    capsys, monkeypatch, home, name, command
):
    monkeypatch.setattr("sys.stdin", None)
    home.mkdir()
    scores.path().write_text("{")
    session = finished(example(name))
    assert "could not be kept" in session.exit_message()
    scores.path().unlink()
    run(capsys, *command.split())
    assert len(stored()) == 1 and "result_pending" not in session.save.path.read_text()
    scores.path().unlink()
    run(capsys, *command.split())
    assert stored() == ()


def test_a_take_back_that_could_not_be_written_is_carried_out_later():
    session = finished(example("whole-game-for-2"))
    whole = scores.path().read_text()
    scores.path().write_text("{")
    take_back(session)
    scores.path().write_text(whole)
    reopened()
    assert stored() == ()


def test_a_full_disk_loses_no_score(monkeypatch):
    finished(example("whole-game-for-2"))

    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(files.os, "fsync", full)
        session = finished(example("whole-game-for-3"))
    assert (len(stored()), session.failing) == (1, True)
    session.save_again()
    assert (len(stored()), session.failing) == (2, False)


def test_a_game_that_is_finished_in_two_terminals_counts_once_and_stays_with_the_first():
    game = example("whole-game-for-2")
    saved(before_the_end(game))
    first, second = reopened(), reopened()
    for session in (first, second):
        session.act(Move(game.history.last.seat, game.history.last.turn.square))
    assert "another terminal" in second.warning
    take_back(second)
    assert [score.game for score in stored()] == [first.save.notes.id]


@BOTH_KINDS
def test_someone_who_is_forgotten_stays_out_when_an_old_game_is_finished(capsys, name):
    waiting = SavedSession(Household().game_today(before_the_end(game := example(name))), Save())
    finished(example("whole-game-for-3"))
    run(capsys, "scores", "--forget", "Anna")
    waiting.act(Move(game.history.last.seat, game.history.last.turn.square))
    (session := SavedSession(*open_save(saves.find("1"), Household()))).act(PlayOn(0))
    play(session, turns_of(played_out(session.game))[len(session.game.history) :])
    assert len(stored()) == 2 and "Anna" not in scores.path().read_text()
    finished(example("no-walk-home"))
    assert table_of(capsys)["Anna"]["games"] == 1  # someone else, who has that name now


def test_solve_refuses_a_fair_game(capsys, tmp_path):
    (path := tmp_path / "game.toml").write_text(record.dumps(deal(2, seed=1, fair=True)), encoding="utf-8")
    status, out, err = run(capsys, "solve", path)
    assert (status, out) == (1, "") and "fair game" in err
