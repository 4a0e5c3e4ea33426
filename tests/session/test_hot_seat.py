"""Whose secret card a peek at the shared keyboard opens, and when."""

import pytest

from doolhof.engine import Phase
from doolhof.session.actions import Move, Shift, WholeTurn
from doolhof.session.guard import WAIT
from doolhof.session.hot_seat import CONFIRM_SECONDS, HotSeat, PeekAnswer
from doolhof.session.session import Session
from tests.phones.support import family
from tests.support import changed, sq

OPEN, IGNORE, NAME_THE_OWNER = PeekAnswer.OPEN, PeekAnswer.IGNORE, PeekAnswer.NAME_THE_OWNER
LONG = 60.0  # seconds: longer than any wait


class Keyboard:
    """Drives a `HotSeat` as a screen does, with a clock of its own."""

    def __init__(self, game=None, phones=()):
        self.now, self.session = 100.0, Session(game or family(), reaction_time=0)
        self.session.set_phones(frozenset(phones))
        self.hot_seat = HotSeat.opening(self.session.listen(self._on_update))

    def _on_update(self, update):
        self.hot_seat = self.hot_seat.after(update, self.now)

    def wait(self, seconds):
        """The name on the box is in view from now on."""
        self.hot_seat = self.hot_seat.after_name_shown(self.now)
        self.now += seconds
        return self

    def peek(self, *, held=False):
        self.hot_seat, answer = self.hot_seat.ask_peek(self.now, held=held)
        return answer

    def lend(self, seat):
        self.hot_seat = self.hot_seat.lent_to(seat, self.now)
        return self

    def end_peek(self):
        self.hot_seat = self.hot_seat.peek_ended(self.now)
        return self

    def stay(self, *, by_phone=False):
        session, seat = self.session, self.session.view().mover
        if session.view().phase is Phase.SHIFT:
            self._act(Shift(seat, sq("d1"), session.view().maze.spare), by_phone)
        return self._act(Move(seat, session.view().maze.pawn(seat)), by_phone)

    def _act(self, action, by_phone):
        if by_phone:
            self.session.act_by_phone(action, self.session.position_id)
        else:
            self.session.act(action)
        return self


def after_a_find():
    """Anna has just found a treasure."""
    start = family()
    turn = next(
        (arrow, tile, square)
        for arrow, tile in start.view().maze.shifts()
        for square in start.shift(arrow, tile).view().reachable
        if start.shift(arrow, tile).view().maze.treasure_at(square)
    )
    treasure = start.shift(*turn[:2]).view().maze.treasure_at(turn[2])
    keyboard = Keyboard(changed(start, 0, [treasure, "dragon"]))
    keyboard.session.act(WholeTurn(0, *turn))
    return keyboard


def test_the_first_player_peeks_at_once_but_not_with_a_held_key():
    assert (Keyboard().peek(), Keyboard().peek(held=True)) == (OPEN, IGNORE)


@pytest.mark.parametrize("seconds", [WAIT + 0.1, CONFIRM_SECONDS - 0.1])
def test_soon_after_the_box_changes_owner_the_first_peek_only_names_the_owner(seconds):
    keyboard = Keyboard().stay().wait(seconds)
    assert (keyboard.hot_seat.card_box_seat, keyboard.peek()) == (1, NAME_THE_OWNER)
    assert keyboard.wait(1).peek() is OPEN


def test_later_the_first_peek_opens():
    assert Keyboard().stay().wait(CONFIRM_SECONDS).peek() is OPEN


def test_the_time_counts_from_when_the_name_is_in_view():
    keyboard = Keyboard().stay()
    keyboard.now += LONG
    assert keyboard.hot_seat.name_is_hidden
    assert [keyboard.peek(), keyboard.peek()] == [NAME_THE_OWNER, IGNORE]


def test_a_double_press_during_the_wait_opens_nothing():
    keyboard = Keyboard().stay().wait(WAIT - 0.1)
    assert [keyboard.peek(), keyboard.wait(0.2).peek(), keyboard.wait(1).peek()] == [NAME_THE_OWNER, IGNORE, OPEN]


def test_a_press_soon_after_a_refused_one_may_be_the_first_repeat_of_a_held_key():
    keyboard = Keyboard().stay().wait(1)
    assert [keyboard.peek(), keyboard.wait(0.5).peek()] == [NAME_THE_OWNER, PeekAnswer.OPEN_UNLESS_HELD]


def test_a_name_that_is_covered_too_soon_starts_its_wait_again():
    for seconds, hidden in ((WAIT - 0.1, True), (WAIT + 0.1, False)):
        keyboard = Keyboard().stay().wait(seconds)
        assert keyboard.hot_seat.after_name_covered(keyboard.now).name_is_hidden is hidden


def test_a_finder_keeps_the_keyboard_until_they_pass_it_on():
    keyboard = after_a_find()
    hot_seat = keyboard.hot_seat
    assert (hot_seat.finder, hot_seat.keyboard_seat, hot_seat.card_box_seat, keyboard.peek()) == (0, 0, 0, OPEN)
    assert [hot_seat.pass_guard.is_open(keyboard.now + seconds) for seconds in (WAIT - 0.1, WAIT)] == [False, True]
    keyboard.hot_seat = hot_seat.passed_on()
    assert (keyboard.hot_seat.card_box_seat, keyboard.wait(WAIT - 0.1).peek()) == (1, IGNORE)
    assert keyboard.wait(1).peek() is OPEN  # passed on on purpose, so there is nothing to confirm


def test_where_a_finder_cannot_keep_the_keyboard_the_next_peek_names_the_owner_however_late():
    keyboard = after_a_find()
    keyboard.hot_seat = keyboard.hot_seat.finder_left()
    assert keyboard.hot_seat.owner_in_doubt and keyboard.wait(LONG).peek() is NAME_THE_OWNER


def test_a_finder_whose_card_moves_to_a_phone_gives_up_the_keyboard():
    keyboard = after_a_find()
    keyboard.session.set_phones(frozenset({0}))
    assert (keyboard.hot_seat.finder, keyboard.hot_seat.card_box_seat) == (None, 1)
    assert keyboard.wait(1).peek() is NAME_THE_OWNER


def test_a_waiting_player_peeks_at_once_and_the_next_peek_names_the_owner_however_late():
    keyboard = Keyboard().stay().lend(2)
    assert (keyboard.hot_seat.card_box_seat, keyboard.peek()) == (2, OPEN)
    assert keyboard.end_peek().hot_seat.card_box_seat == 1
    assert [keyboard.wait(LONG).peek(), keyboard.wait(1).peek()] == [NAME_THE_OWNER, OPEN]


def test_a_key_of_the_mover_ends_that_doubt_but_not_the_short_one():
    for seconds, answer in ((1, NAME_THE_OWNER), (CONFIRM_SECONDS + 0.1, OPEN)):
        keyboard = Keyboard().lend(2).end_peek()
        keyboard.hot_seat = keyboard.hot_seat.mover_acts()
        assert keyboard.wait(seconds).peek() is answer


def test_lending_the_box_and_taking_it_back_does_not_skip_the_wait():
    keyboard = Keyboard().stay().wait(0.1).lend(2)
    keyboard.hot_seat = keyboard.hot_seat.mover_acts()
    assert keyboard.hot_seat.name_is_hidden and keyboard.peek() is not OPEN


def test_the_box_is_lent_only_to_people_whose_card_is_on_the_screen():
    keyboard = Keyboard(changed(family(4), 1, bot="easy"), phones={2})
    assert keyboard.lend(1).hot_seat.card_box_seat == 0
    once = keyboard.hot_seat.lent_to_next(keyboard.now)
    assert (once.card_box_seat, once.lent_to_next(keyboard.now).card_box_seat) == (3, 0)


def test_whoever_loses_the_box_to_a_phones_action_is_told_however_late():
    keyboard = Keyboard(phones={0}).lend(2).stay(by_phone=True)
    assert (keyboard.hot_seat.card_box_seat, keyboard.wait(LONG).peek()) == (1, NAME_THE_OWNER)
    assert Keyboard(phones={0}).stay(by_phone=True).wait(LONG).peek() is OPEN


@pytest.mark.parametrize("lent", [False, True])
def test_a_card_that_comes_back_from_a_phone_waits_as_after_a_change_of_owner(lent):
    keyboard = Keyboard(phones={0}).wait(LONG)
    if lent:
        keyboard.lend(1)
    keyboard.session.set_phones(frozenset())
    keyboard.hot_seat = keyboard.hot_seat.mover_acts()
    assert not keyboard.hot_seat.peek_guard.is_open(keyboard.now + LONG)
    assert [keyboard.wait(0.1).peek(), keyboard.wait(0.1).peek()] == [NAME_THE_OWNER, IGNORE]
    assert keyboard.wait(1).peek() is OPEN


def test_a_lone_person_keeps_the_box_and_acts_during_the_computers_turn():
    hot_seat = Keyboard(changed(family(2), 1, bot="easy")).stay().hot_seat
    assert hot_seat.bot_to_play and (hot_seat.card_box_seat, hot_seat.acting_seat) == (0, 0)
    assert hot_seat.peek_guard.is_open(0)
