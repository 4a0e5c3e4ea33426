import pytest

from doolhof.engine import ARROWS, IllegalAction, Phase, deal
from doolhof.session.actions import Move, PlayOn, Redo, Refusal, Shift, TakeBack
from doolhof.session.consent import ConsentNeeded, review_warning
from doolhof.session.saving import SavedSession
from doolhof.session.seats import Controller
from doolhof.session.session import Session
from doolhof.session.tips import TipDetail
from doolhof.session.updates import Change
from doolhof.storage import saves
from tests.support import changed, example, sq

GAME = deal(2, seed=7)
AGAINST_BOT = changed(GAME, 1, bot="easy")
PUSH = Shift(0, ARROWS[0], GAME.start.maze.spare)


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (Shift(1, PUSH.arrow, PUSH.tile), "It is Red's turn"),
        (Move(1, sq("g7")), "It is Red's turn"),
        (Move(0, sq("a1")), "the shift comes first"),
        (TakeBack(0), "nothing to take back"),
        (Redo(0), "nothing to redo"),
        (PlayOn(0), "nobody to play on"),
    ],
)
def test_what_is_refused_is_not_played_saved_or_announced(action, why):
    session, updates = SavedSession(GAME, saves.Save()), []
    session.listen(updates.append)
    with pytest.raises((Refusal, IllegalAction), match=why):
        session.act(action)
    assert (session.view(), saves.entries(), updates) == (GAME.table_view(), [], [])


def test_an_action_is_on_disk_before_anyone_hears_of_it():
    session, on_disk = SavedSession(GAME, saves.Save()), []
    session.listen(lambda update: on_disk.append(saves.entries()[0].open().game.history == update.view.history))
    for action in (PUSH, TakeBack(1), Redo(1)):
        session.act(action)
    assert on_disk == [True] * 3


def test_a_view_holds_only_that_seats_card():
    session = Session(GAME)
    cards = {seat: [each.cards for each in session.view(seat).seats] for seat in (None, 0, 1)}
    assert cards == {None: [(), ()], 0: [("dragon",), ()], 1: [(), GAME.start.hands[1].cards[:1]]}


def test_an_update_holds_a_secret_card_only_for_a_lone_person_without_a_phone():
    def cards(update):
        return [seat.cards for seat in update.view.seats]

    assert cards(Session(GAME).listen(print)) == [(), ()]
    session, updates = Session(AGAINST_BOT), []
    updates.append(session.listen(updates.append))
    session.set_phones(frozenset({0}))
    session.act(PUSH)
    session.set_phones(frozenset())
    assert list(map(cards, updates)) == [[("dragon",), ()], [(), ()], [(), ()], [("dragon",), ()]]


def test_a_tip_is_the_movers_alone_and_its_steps_begin_again_with_each_position():
    session = Session(GAME)
    with pytest.raises(Refusal):
        session.tip(1)
    assert [session.tip(0).detail for _ in range(4)] == [
        TipDetail.ARROW,
        TipDetail.SPARE,
        TipDetail.SQUARE,
        TipDetail.SQUARE,
    ]
    session.act(PUSH)
    session.act(TakeBack(0))
    assert session.tip(0).detail is TipDetail.ARROW


def test_the_computer_takes_nothing_back():
    session = Session(changed(example("whole-game-for-2", 4), 1, bot="easy"))
    with pytest.raises(Refusal):
        session.act(TakeBack(1))


def test_each_change_in_saving_is_announced_once(home):
    home.write_text("a file where the folder should be")
    session, notices = SavedSession(GAME, saves.Save()), []
    session.listen(lambda update: notices.append([notice.split(".")[0] for notice in update.notices]))
    session.act(PUSH)
    session.act(TakeBack(0))
    home.unlink()
    session.act(Redo(0))
    session.act(TakeBack(0))
    assert notices == [["Saving fails"], [], ["Saving works again"], []]


# Who controls a seat


def play_turn(session, seat, arrow="d1"):
    """A push, and a stay."""
    session.act(Shift(seat, sq(arrow), session.view().maze.spare))
    session.act(Move(seat, session.view().maze.pawn(seat)))


def push_by_phone(session, seat, arrow="b1"):
    session.act_by_phone(Shift(seat, sq(arrow), session.view().maze.spare), session.position_id)


def test_each_seat_has_one_controller_and_only_a_change_is_announced():
    session, updates = Session(changed(deal(3, seed=7), 2, bot="easy")), []
    session.listen(updates.append)
    position_id = session.position_id
    for _ in range(2):
        session.set_phones(frozenset({1}))
    assert list(map(session.seats.controller, range(3))) == list(Controller)
    assert [update.cause for update in updates] == [Change.PHONES] and session.position_id == position_id


def test_a_phone_plays_only_its_own_seat_and_the_keyboard_any_persons():
    session = Session(GAME)
    with pytest.raises(Refusal, match="not your seat"):
        push_by_phone(session, 0)
    session.set_phones(frozenset({0}))
    session.act(PUSH)
    assert session.view().phase is Phase.MOVE


def test_a_phones_action_for_an_earlier_position_is_refused_even_if_that_has_come_back():
    session = Session(GAME)
    session.set_phones(frozenset({0}))
    shown = session.position_id
    session.act(PUSH)
    session.act(TakeBack(0))
    for position_id in (shown, Session(GAME).position_id):
        with pytest.raises(Refusal, match="Too late"):
            session.act_by_phone(PUSH, position_id)


def test_the_keyboard_is_refused_just_after_a_phone_until_it_has_had_time_or_has_been_told():
    now = 0.0
    session = Session(GAME, clock=lambda: now, reaction_time=3)
    session.set_phones(frozenset({0}))
    push_by_phone(session, 0)
    now = 2.9
    for action in (Move(0, sq("a1")), TakeBack(0), Redo(0)):
        with pytest.raises(Refusal, match="Another screen has just played"):
            session.act(action)
    now = 3.0
    session.act(TakeBack(0))
    push_by_phone(session, 0)
    session.keyboard_has_noticed()
    session.act(TakeBack(0))
    assert not session.view().history


# The computer's turns


def test_only_the_session_plays_for_the_computer():
    session, updates = Session(AGAINST_BOT), []
    session.play_bot_phase()
    assert not session.bot_to_play and not session.view().history
    play_turn(session, 0)
    with pytest.raises(Refusal, match="computer's turn"):
        session.act(Shift(1, sq("b1"), session.view().maze.spare))
    session.listen(updates.append)
    session.play_bot_turn()
    assert [type(update.cause) for update in updates] == [Shift, Move] and session.view().mover == 0


def test_the_computer_finishes_a_turn_that_was_saved_after_its_push():
    session = Session(changed(example("shifted-not-moved"), 1, bot="easy"))
    turns = len(session.view().history)
    session.play_bot_turn()
    assert (len(session.view().history), session.view().mover) == (turns, 2)


def test_a_choice_for_an_earlier_position_is_dropped():
    session = Session(AGAINST_BOT)
    play_turn(session, 0)
    job = session.bot_job()
    session.act(TakeBack(0))
    session.act(Move(0, sq("a1")))
    assert session.bot_to_play and not session.accept_bot_choice(job())
    session.play_bot_phase()
    assert len(session.view().history) == 1


def test_a_take_back_drops_the_rest_of_the_computers_turn():
    session = Session(AGAINST_BOT)
    play_turn(session, 0)
    assert session.accept_bot_choice(session.bot_job()())
    session.play_bot_phase()
    session.act(TakeBack(0))
    session.act(Move(0, sq("a1")))
    session.play_bot_phase()
    assert len(session.view().history) == 1


# Consent to a take-back


@pytest.mark.parametrize(("agreed", "mover"), [(True, 0), (False, 1)])
def test_a_take_back_into_anothers_turn_waits_for_the_answer(agreed, mover):
    session = Session(GAME)
    play_turn(session, 0)
    with pytest.raises(ConsentNeeded, match=r"Red's turn\. Hand them the keyboard") as asked:
        session.act(TakeBack(1))
    assert asked.value.into_secret_turn and session.awaits_consent and session.view().mover == 1
    session.answer_take_back(agreed=agreed)
    assert not session.awaits_consent and session.view().mover == mover


def test_with_open_cards_only_a_turn_played_by_phone_needs_consent():
    session = Session(changed(GAME, 0, open_cards=True))
    play_turn(session, 0)
    session.act(TakeBack(1))
    session.act(Redo(0))
    session.set_phones(frozenset({0}))
    with pytest.raises(ConsentNeeded, match=r"Red's turn\.$") as asked:
        session.act(TakeBack(1))
    assert not asked.value.into_secret_turn


def test_the_computer_waits_for_the_answer():
    session = Session(changed(deal(3, seed=7), 1, bot="easy"))
    play_turn(session, 0)
    session.accept_bot_choice(session.bot_job()())
    with pytest.raises(ConsentNeeded):
        session.act(TakeBack(0))
    session.play_bot_phase()
    assert not session.bot_to_play and len(session.view().history) == 1
    session.answer_take_back(agreed=False)
    session.play_bot_phase()
    assert len(session.view().history) == 2


def test_the_question_lapses_when_a_phone_plays():
    session = Session(GAME, reaction_time=0)
    session.set_phones(frozenset({1}))
    play_turn(session, 0)
    with pytest.raises(ConsentNeeded):
        session.act(TakeBack(1))
    push_by_phone(session, 1)
    assert not session.awaits_consent
    with pytest.raises(Refusal, match="Another screen has just played"):
        session.answer_take_back(agreed=True)
    assert len(session.view().history) == 2


def test_taking_back_a_find_needs_consent_even_from_a_lone_player():
    game = changed(example("whole-game-for-2"), 1, bot="easy")
    found = next(each for each in game.steps() if each.view().seats[0].found)
    with pytest.raises(ConsentNeeded, match="takes back a find"):
        Session(found).act(TakeBack(0))


def test_a_review_needs_consent_if_one_person_could_learn_a_secret_card_that_is_still_in_play():
    game = example("whole-game-for-4")  # seat 0 has won, and seats 2 and 3 have cards left

    def needs_consent(*bots):
        end = game
        for seat in bots:
            end = changed(end, seat, bot="easy")
        return review_warning(end.table_view()) is not None

    assert needs_consent() and needs_consent(0, 1, 2)  # the last person could learn the computer's card
    assert not needs_consent(1, 2, 3)  # no person could play on
