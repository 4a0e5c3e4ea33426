"""Whose the card box is at a shared keyboard, and when it is shut."""

from doolhof.session.actions import Move, Shift, TakeBack, WholeTurn
from doolhof.table.hot_seat import HotSeat
from tests.at_table import phone
from tests.support import changed, sq, table_with
from tests.web.support import family


class Keyboard:
    """Drives a `HotSeat` as a screen does."""

    def __init__(self, game=None, phones=()):
        self.table = table_with(game or family(), reaction_time=0)
        self.session, self.phones = self.table.session, [phone(self.table, seat) for seat in phones]
        self.hot_seat = HotSeat.opening(self.table.update_for_terminal())
        self.table.listeners.append(self._follow)

    def _follow(self, event):
        self.hot_seat = self.hot_seat.after(self.table.update_for_terminal(event.cause))

    def push(self):
        self.session.act(Shift(self.session.view().mover, sq("d1"), self.session.view().maze.spare))
        return self

    def stay(self):
        view = self.push().session.view()
        self.session.act(Move(view.mover, view.maze.pawn(view.mover)))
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


def test_the_mover_keeps_the_keyboard_through_a_push_and_its_take_back():
    keyboard = Keyboard().push()
    assert not keyboard.hot_seat.is_shut
    keyboard.session.act(TakeBack(0))
    assert not keyboard.hot_seat.is_shut


def test_after_a_turn_the_box_is_shut_until_the_mover_takes_the_keyboard():
    hot_seat = Keyboard().stay().hot_seat
    assert hot_seat.is_shut
    assert hot_seat.taken().holder == 1


def test_a_finder_keeps_the_keyboard_until_they_pass_it_on():
    hot_seat = after_a_find().hot_seat
    assert (hot_seat.finder, hot_seat.keyboard_seat, hot_seat.card_box_seat) == (0, 0, 0)
    assert hot_seat.peek_ended() == hot_seat
    assert hot_seat.passed_on().is_shut


def test_a_finder_whose_card_moves_to_a_phone_gives_up_the_keyboard():
    keyboard = after_a_find()
    phone(keyboard.table, 0)
    assert keyboard.hot_seat.is_shut


def test_a_waiting_players_peek_is_out_of_turn_and_ends_with_the_box_shut():
    hot_seat = Keyboard().hot_seat.lent_to(2)
    assert hot_seat.card_box_seat == 2
    assert hot_seat.waiting_player == 2
    assert hot_seat.peek_ended().is_shut


def test_the_box_is_lent_only_to_people_whose_card_is_on_the_screen():
    hot_seat = Keyboard(changed(family(4), 1, bot="easy"), phones={2}).hot_seat
    assert hot_seat.lent_to(1).card_box_seat == 0
    assert hot_seat.lent_to_next().card_box_seat == 3
    assert hot_seat.lent_to_next().lent_to_next().card_box_seat == 0


def test_the_box_is_shut_when_it_comes_round_to_the_mover():
    hot_seat = Keyboard(family(2)).stay().hot_seat.lent_to_next()
    assert hot_seat.waiting_player == 0
    assert hot_seat.lent_to_next().is_shut


def test_the_only_secret_card_on_the_screen_stays_with_the_mover_who_has_the_keyboard():
    assert Keyboard(family(2), phones={1}).hot_seat.lent_to_next().holder == 0


def test_a_card_that_comes_back_from_a_phone_finds_the_box_shut():
    keyboard = Keyboard(phones={0})
    keyboard.table.seating.free(keyboard.phones[0])
    assert keyboard.hot_seat.is_shut


def test_a_phone_that_takes_another_seat_leaves_the_mover_the_keyboard():
    keyboard = Keyboard()
    phone(keyboard.table, 2)
    assert not keyboard.hot_seat.is_shut


def test_a_lone_person_keeps_the_box_and_acts_during_the_computers_turn():
    hot_seat = Keyboard(changed(family(2), 1, bot="easy")).stay().hot_seat
    assert hot_seat.bot_to_play
    assert (hot_seat.card_box_seat, hot_seat.acting_seat, hot_seat.is_shut) == (0, 0, False)
