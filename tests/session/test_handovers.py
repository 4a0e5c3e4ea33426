"""Leaving, coming back, and taking over a seat: in the session, the save and the scores."""

import pytest

from doolhof import bots, record
from doolhof.engine import Board, Phase
from doolhof.household.adaptive_difficulty import skill_history, strength_of, suitable_level
from doolhof.household.candles import suitable_candles
from doolhof.household.even_stacks import suitable_stacks
from doolhof.household.household import Household
from doolhof.household.player_stats import stats_by_person
from doolhof.household.teams import stats_by_team, team_key
from doolhof.session.actions import Refusal, Shift, TakeBack, WholeTurn
from doolhof.session.consent import ConsentNeeded
from doolhof.session.handovers import who_played_for_whom
from doolhof.session.saving import SavedSession, open_save
from doolhof.session.session import Session
from doolhof.setup import dealing
from doolhof.storage import saves
from doolhof.storage.saves import Save
from doolhof.text import words
from tests.phones.support import family
from tests.support import changed, sq, together


def play(session, turns=999):
    for _ in range(turns):
        if session.game.mover is None:
            break
        if session.bot_to_play:
            session.play_bot_turn()
        else:
            session.act(WholeTurn(session.game.mover, *bots.choose(session.game.view(), "hard")))
    return session


def saving(game):
    return SavedSession(game, Save())


def reopened():
    return SavedSession(*open_save(saves.entries()[0], Household()))


def games_by_name():
    return {stats.name: stats.games for stats in stats_by_person(Household()).values()}


@pytest.mark.parametrize("board", Board)
def test_the_computer_plays_on_at_that_persons_level_with_only_their_view(board, monkeypatch):
    for seed in range(3):
        play(saving(changed(family(2, seed=seed, board=board, cards=3), 1, bot="match", strength=0.1)))
    session, asked = saving(family(board=board)), []
    level = suitable_level(session.players[:1], board, Household())
    assert level != suitable_level(session.players[1:2], board, Household())
    session.act(Shift(0, sq("b1"), session.view().maze.spare))
    session.leave(0)
    choose = bots.choose
    monkeypatch.setattr(
        bots, "choose", lambda *given, **named: asked.append((*given, named)) or choose(*given, **named)
    )
    before = session.game
    session.play_bot_turn()
    assert asked == [(before.view(0), "match", {"strength": strength_of(level)})] and session.game.mover == 1


def test_no_card_comes_on_show_when_one_person_is_left_and_the_game_waits_for_the_last():
    session, updates = Session(family(2)), []
    session.listen(updates.append)
    session.leave(0)
    session.play_bot_turn()
    assert session.seats.has_secret_on_screen(1) and session.seats.away == {0}
    session.leave(1)
    assert not session.bot_to_play and not any(seat.cards for update in updates for seat in update.view.seats)
    session.join(0)
    assert session.bot_to_play and session.players[0] == session.game.players[0]


def test_a_choice_that_the_computer_was_making_is_dropped_when_its_player_is_back():
    session = Session(family())
    session.leave(0)
    choice = session.bot_job()()
    session.join(0)
    assert not session.accept_bot_choice(choice)
    for refused in (lambda: session.join(0), lambda: play(session).leave(0)):
        with pytest.raises(Refusal):
            refused()


@pytest.mark.parametrize(
    ("left_by_phone", "name", "is_seen"),
    [(False, None, False), (False, "anna", False), (False, "Oma", True), (True, None, True)],
)
def test_a_save_keeps_who_is_away_and_anyone_else_who_takes_the_seat_leaves_the_line(left_by_phone, name, is_seen):
    session = saving(family())
    session.set_phones(frozenset({0} if left_by_phone else ()))
    session.leave(0)
    play(session, 1)
    again = reopened()
    assert again.players == session.players and again.seats.away == {0}
    again.join(0, name)
    assert reopened().handovers == again.handovers and bool(reopened().cards_seen_warning) == is_seen
    assert again.players[0].name == ("Oma" if name == "Oma" else "Anna") and not again.players[0].bot
    assert record.load(again.save.path) == again.game


def test_someone_who_comes_back_keeps_their_result_as_helped_and_a_replaced_seat_is_nobodys():
    session = saving(changed(family(4, cards=3), 3, bot="easy", name="", id=""))
    session.leave(0)
    session.leave(1)
    session.join(3, "Oma")
    play(session, 4).join(0)
    play(session)
    assert games_by_name() == {"Anna": 1, "Mila": 1} and not stats_by_person(Household())[session.players[2].id].levels
    assert [each.helped for each in Household().results[0].entrants[:3:2]] == [True, False]
    assert who_played_for_whom(session.game.players, reopened().handovers) == [
        "The computer played for Anna, Joost.",
        f"Oma played for {words.name(session.game.players[3])}.",
        "A seat that someone else finishes counts for nobody.",
    ]
    play(saving(session.game.from_the_start()))
    assert games_by_name() == {"Anna": 1, "Mila": 1}, "that was the first attempt"


def test_leaving_by_mistake_changes_no_result():
    session = saving(family(2, cards=1))
    session.leave(1)
    session.join(1)
    play(session)
    assert not Household().results[0].changed_hands and games_by_name() == {"Anna": 1, "Joost": 1}


@pytest.mark.parametrize("changes_hands", [True, False])
def test_a_game_in_which_a_seat_changed_hands_moves_no_stacks_levels_or_candles(changes_hands):
    race, team = changed(family(3, cards=6), 2, bot="match", strength=0.0, id=""), together(2)

    def numbers():
        return (
            suitable_stacks(race.players[:2], 8, Household()),
            skill_history(Household().races, race.board),
            suitable_candles(team.players, team.board, 12, Household()),
        )

    before = numbers()
    for session in (saving(race), saving(team)):
        if changes_hands:
            session.leave(0)
            play(session, 1).join(0)
        play(session)
    assert [was == now for was, now in zip(before, numbers(), strict=True)] == [changes_hands] * 3


def test_a_team_is_not_credited_to_someone_whose_seat_another_finished():
    session = saving(together(2))
    session.leave(0)
    play(session)
    ((key, team),) = stats_by_team(Household().results).items()
    assert key != team_key(session.game.players, session.game.board) and team.title() == "?, Joost (7x7)"


def test_same_maze_keeps_who_is_away_but_not_who_played_for_them():
    session = saving(together(2, candles=1))
    session.leave(0)
    play(session).play_again()
    assert session.seats.away == {0} and not who_played_for_whom(session.game.players, session.handovers)


def test_a_rematch_has_those_who_stay_and_the_latecomer_as_a_person():
    session = Session(changed(family(), 2, bot="easy", name="", id=""))
    session.leave(0)
    session.join(2, "Oma")
    for staying, names in (({1, 2}, ["Joost", "Oma"]), ({0, 1, 2}, ["Anna", "Joost", "Oma"]), ({1}, ["", "Joost"])):
        setup = dealing.with_people(session.game, session.people_now, staying, Household())
        players = dealing.deal(dealing.rematch(setup), Household()).players
        assert sorted(each.name for each in players) == names and all(
            bool(each.id) != bool(each.bot) for each in players
        )


@pytest.mark.parametrize("guest_agrees", [True, False])
def test_a_take_back_of_a_guests_push_waits_for_the_table_and_then_for_them(guest_agrees):
    session = Session(family(), reaction_time=0)
    session.set_phones(frozenset({0}), guests=frozenset({0}))
    session.act_by_phone(Shift(0, sq("b1"), session.view().maze.spare), session.position_id)
    with pytest.raises(ConsentNeeded):
        session.act(TakeBack(0))
    session.answer_as_guest(frozenset({0}), agreed=True)
    session.answer_take_back(agreed=True)
    session.answer_as_guest(frozenset({1}), agreed=True)
    assert session.guests_asked == {0} and session.game.phase is Phase.MOVE
    session.answer_as_guest(frozenset({0}), agreed=guest_agrees)
    assert (session.game.phase is Phase.SHIFT) == guest_agrees and not (session.awaits_consent or session.guests_asked)


def test_a_take_back_is_dropped_when_the_guest_who_must_agree_has_lost_their_seat():
    session = Session(family(), reaction_time=0)
    session.set_phones(frozenset({0}), guests=frozenset({0}))
    session.act_by_phone(Shift(0, sq("b1"), session.view().maze.spare), session.position_id)
    with pytest.raises(ConsentNeeded):
        session.act(TakeBack(0))
    session.answer_take_back(agreed=True)
    session.set_phones(frozenset())
    assert session.game.phase is Phase.MOVE and not (session.awaits_consent or session.guests_asked)


@pytest.mark.parametrize("line", ['away = "asleep"', "taken_by = 3", 'stand_ins = ["a\\u0007"]'])
def test_a_record_with_a_bad_handover_names_the_key(line):
    with pytest.raises(record.RecordError, match=line.split()[0]):
        record.loads(f"{record.dumps(family())}{line}\n")
