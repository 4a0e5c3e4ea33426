"""Fair games, who had help, and what the scores make of it."""

import io
from dataclasses import replace

import pytest

from doolhof import record
from doolhof.engine import Board, Colour, Player, deal
from doolhof.household.adaptive_difficulty import skill_history
from doolhof.session.actions import Move, Redo, Refusal, Shift
from doolhof.session.saving import SavedSession
from doolhof.session.session import Session
from doolhof.setup import dealing
from doolhof.storage import scores
from doolhof.storage.saves import Save
from tests.support import changed, example, finished, household_with, on_disk, run, table_of, take_back

LITTLE = {"open_cards": True, "return_home": False, "little": True}


def table(*, fair, first=None, second=None):
    return deal([Player(Colour.RED, **first or {}), Player(Colour.BLUE, **second or {})], seed=1, cards=3, fair=fair)


def push(session):
    view = session.view()
    session.act(Shift(view.mover, *view.maze.shifts()[0]))


def stay(session):
    view = session.view()
    session.act(Move(view.mover, view.maze.pawn(view.mover)))


def test_a_fair_game_has_no_tip_and_no_take_back_also_when_it_is_resumed():
    push(session := Session(table(fair=True)))
    for each in (session, Session(record.loads(record.dumps(session.game)))):
        assert not each.can_take_back
        with pytest.raises(Refusal, match="no tips"):
            each.tip(0)
        with pytest.raises(Refusal, match="nothing is taken back"):
            take_back(each)
    assert dealing.setup_of(session.game, frozenset()).fair
    assert session.game.from_the_start().fair


@pytest.mark.parametrize("second", [{}, LITTLE])
def test_a_little_one_keeps_tips_and_takes_back_their_turn_until_the_next_player_pushes(second):
    session = Session(start := table(fair=True, first=LITTLE, second=second))
    session.tip(0), push(session), stay(session)
    take_back(session), take_back(session)
    assert session.game == start and not session.game.helped
    push(session), stay(session), push(session)
    if second:
        take_back(session, 1)
    with pytest.raises(Refusal, match="nothing is taken back"):
        take_back(session)


def test_a_tip_marks_its_asker_and_is_saved_at_once():
    push(session := SavedSession(table(fair=False), Save())), stay(session)
    session.tip(1)
    assert [game.helped for game in (session.game, *on_disk())] == [{1}, {1}]


def test_a_take_back_marks_the_one_whose_move_is_undone_for_good():
    push(session := Session(table(fair=False))), stay(session)
    take_back(session, 1)
    session.act(Redo(0))
    assert session.game.helped == session.view().helped == {0}
    against_computer = Session(table(fair=False, second={"bot": "easy"}))
    for _turn in range(2):
        push(against_computer), stay(against_computer)
    take_back(against_computer)
    assert against_computer.game.helped == {0}


def test_the_record_keeps_both():
    game = replace(table(fair=True), helped=frozenset({1}))
    text = record.dumps(game)
    assert record.loads(text) == game
    assert "fair = true" in text.partition("[treasures]")[0] and "helped = true" in text.rpartition("[[players]]")[2]


def test_the_scores_count_wins_with_help(capsys):
    game = example("whole-game-for-2")
    winner = game.view().winner
    finished(replace(game, helped=frozenset({0, 1})))
    assert [(row["wins"], row["helped"]) for row in table_of(capsys).values()] == [(1, 1), (0, 0)]
    assert f"{game.players[winner].name}: 1 game, 1 win (1 with help)" in run(capsys, "scores")[1]


def test_a_win_with_help_does_not_raise_the_level_of_match():
    whole = example("whole-game-for-2")
    winner = whole.view().winner
    game = changed(whole, 1 - winner, bot="match", strength=0.3)

    def skill(helped):
        [score] = household_with(replace(game, helped=frozenset(helped))).results
        ((after,),) = skill_history([score], Board.CLASSIC).values()
        return after

    assert skill([winner]) == 0.25 < skill([])


def test_taking_back_a_win_removes_its_result():
    session = finished(example("whole-game-for-2"))
    assert len(scores.load().games) == 1
    take_back(session)
    assert scores.load().games == ()
    session.act(Redo(0))
    assert [entrant.helped for entrant in scores.load().games[0].entrants if entrant.rank == 1] == [True]


def test_plain_refuses_help_in_a_fair_game_and_names_a_card_seen_out_of_turn(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("tip\ncard Joost\nb1\nundo\nstay\nd1\nstay\nquit\n"))
    _status, told, _errors = run(capsys, "play", "--plain", "--fair", "--names", "Anna,Joost", "--seed", 1)
    assert "there are no tips" in told and "nothing is taken back" in told
    assert told.count("Card seen out of turn: Joost.") == 3  # at Anna's walk, and at Joost's push and walk


def test_a_card_seen_out_of_turn_is_still_named_after_quitting(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("card Joost\nquit\n"))
    run(capsys, "play", "--plain", "--names", "Anna,Joost")
    assert "Card seen out of turn: Joost." in run(capsys, "resume", "--plain")[1]


def test_quitting_before_any_move_says_that_the_game_is_not_saved(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("quit\n"))
    assert "is not saved" in run(capsys, "play", "--plain")[1] and on_disk() == []
