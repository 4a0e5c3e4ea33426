"""Who may play, the computer's turns, and who must agree to a take-back."""

import pytest

from doolhof.engine import Phase, deal
from doolhof.session.actions import Move, Redo, Refusal, Shift, TakeBack
from doolhof.table.questions import Topic
from tests.at_table import answer, guest, phone, push, push_and_stay, question, shared_screen, stay, take_back
from tests.support import changed, example, sq, table_with

GAME = deal(2, seed=7)
AGAINST_BOT = changed(GAME, 1, bot="easy")


def ask_to_take_back(table, seat=0):
    table.turns.act(table.terminal, TakeBack(seat))
    return question(table)


def turns_played(table):
    return len(table.session.game.history)


def test_a_page_plays_only_its_own_seat_and_the_keyboard_any_persons():
    table = table_with(GAME)
    with pytest.raises(Refusal, match="not your seat"):
        push(table, phone(table, 1))
    phone(table, 0)
    push(table)
    assert table.session.game.phase is Phase.MOVE


def test_a_position_does_not_come_back_after_a_take_back_or_in_another_game():
    table = table_with(GAME)
    shown = table.session.position_id
    push(table)
    take_back(table)
    for position_id in (shown, table_with(GAME).session.position_id):
        with pytest.raises(Refusal, match="Too late"):
            table.turns.check_position(position_id)


def test_the_keyboard_is_refused_just_after_a_page_until_it_has_had_time_or_has_been_told():
    now = 0.0
    table = table_with(GAME, clock=lambda: now, reaction_time=3)
    push(table, page := phone(table, 0))
    now = 2.9
    for action in (Move(0, sq("a1")), TakeBack(0), Redo(0)):
        with pytest.raises(Refusal, match="Another screen has just played"):
            table.turns.act(table.terminal, action)
    now = 3.0
    table.turns.act(table.terminal, TakeBack(0))
    push(table, page)
    table.turns.keyboard_has_noticed()
    table.turns.act(table.terminal, TakeBack(0))
    assert turns_played(table) == 0


def test_a_phone_takes_nothing_back():
    table = table_with(GAME)
    push(table, page := phone(table, 0))
    with pytest.raises(Refusal, match="Ask the table"):
        table.turns.act(page, TakeBack(0))


def test_every_listener_hears_of_events_in_the_order_in_which_they_happened():
    table, heard = table_with(GAME), []
    table.listeners.append(lambda event: stay(table) if isinstance(event.cause, Shift) else None)
    table.listeners.append(lambda event: heard.append(type(event.cause)))
    push(table)
    assert heard == [Shift, Move]


# The computer's turns


def test_only_the_table_plays_for_the_computer():
    table, causes = table_with(AGAINST_BOT), []
    table.computer.play_phase()
    assert turns_played(table) == 0
    push_and_stay(table)
    with pytest.raises(Refusal, match="computer's turn"):
        push(table)
    table.listeners.append(lambda event: causes.append(type(event.cause)))
    table.computer.play_turn()
    assert causes == [Shift, Move]


def test_the_computer_takes_nothing_back():
    table = table_with(changed(example("whole-game-for-2", 4), 1, bot="easy"))
    with pytest.raises(Refusal):
        table.turns.act(table.terminal, TakeBack(1))


def test_the_computer_finishes_a_turn_that_was_saved_after_its_push():
    table = table_with(changed(example("shifted-not-moved"), 1, bot="easy"))
    turns = turns_played(table)
    table.computer.play_turn()
    assert (turns_played(table), table.session.game.mover) == (turns, 2)


def test_a_choice_for_an_earlier_position_is_dropped():
    table = table_with(AGAINST_BOT)
    push_and_stay(table)
    job = table.computer.job()
    take_back(table)
    stay(table)
    assert table.computer.is_to_play
    assert not table.computer.accept(job())
    table.computer.play_phase()
    assert turns_played(table) == 1


def test_a_take_back_drops_the_rest_of_the_computers_turn():
    table = table_with(AGAINST_BOT)
    push_and_stay(table)
    assert table.computer.accept(table.computer.job()())
    table.computer.play_phase()
    take_back(table)
    stay(table)
    table.computer.play_phase()
    assert turns_played(table) == 1


# Agreeing to a take-back


@pytest.mark.parametrize(("label", "mover"), [("Take back", 0), ("No", 1)])
def test_a_take_back_into_anothers_turn_waits_for_the_answer(label, mover):
    push_and_stay(table := table_with(GAME))
    asked = ask_to_take_back(table, 1)
    assert asked.text == "This goes back into Red's turn. Hand them the keyboard."
    assert asked.needs_care
    assert table.session.game.mover == 1
    answer(table, label)
    assert question(table) is None
    assert table.session.game.mover == mover


def test_with_open_cards_only_a_turn_played_by_phone_needs_a_yes():
    push_and_stay(table := table_with(changed(GAME, 0, open_cards=True)))
    assert ask_to_take_back(table, 1) is None
    table.turns.act(table.terminal, Redo(0))
    phone(table, 0)
    asked = ask_to_take_back(table, 1)
    assert asked.text == "This goes back into Red's turn."
    assert not asked.needs_care


def test_the_computer_waits_for_the_answer():
    push_and_stay(table := table_with(changed(deal(3, seed=7), 1, bot="easy")))
    table.computer.accept(table.computer.job()())
    ask_to_take_back(table)
    table.computer.play_phase()
    assert turns_played(table) == 1
    answer(table, "No")
    table.computer.play_phase()
    assert turns_played(table) == 2


def test_the_question_closes_when_a_page_plays():
    table = table_with(GAME, reaction_time=0)
    page = phone(table, 1)
    push_and_stay(table)
    asked = ask_to_take_back(table, 1)
    push(table, page)
    assert question(table) is None
    with pytest.raises(Refusal, match="Too late"):
        table.questions.answer(table.terminal, asked.number, "yes")
    assert turns_played(table) == 2


def test_only_the_screen_that_asked_may_answer():
    table = table_with(GAME)
    push_and_stay(table, page := shared_screen(table, 0, 1))
    table.turns.act(page, TakeBack(1))
    assert question(table) is None
    with pytest.raises(Refusal, match="cannot be answered here"):
        table.questions.answer(table.terminal, question(table, page).number, "yes")


def test_taking_back_a_find_needs_a_yes_even_from_a_lone_player():
    game = changed(example("whole-game-for-2"), 1, bot="easy")
    found = next(each for each in game.steps() if each.view().seats[0].found)
    assert "takes back a find" in ask_to_take_back(table_with(found)).text


def after_the_tables_yes():
    """A guest has pushed, and the keyboard has asked to take that back."""
    table = table_with(deal(3, seed=7), reaction_time=0)
    push(table, far := guest(table, 0))
    ask_to_take_back(table)
    assert question(table, far) is None
    answer(table, "Take back")
    return table, far


@pytest.mark.parametrize(("label", "phase"), [("Yes", Phase.SHIFT), ("No", Phase.MOVE)])
def test_a_take_back_of_a_guests_push_waits_for_the_table_and_then_for_them(label, phase):
    table, far = after_the_tables_yes()
    assert question(table).topic is Topic.WAITING_FOR_GUESTS
    assert question(table, guest(table, 1)) is None
    assert table.session.game.phase is Phase.MOVE
    answer(table, label, far)
    assert table.session.game.phase is phase
    assert not table.questions.is_take_back_open


def test_a_take_back_is_dropped_when_the_guest_who_must_agree_has_lost_their_seat():
    table, far = after_the_tables_yes()
    table.seating.free(far)
    assert not table.questions.is_take_back_open
    assert table.session.game.phase is Phase.MOVE
