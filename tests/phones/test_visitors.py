"""Leaving and joining from a page, and guests who come by the link, without sockets."""

import json

import pytest

from doolhof.engine import Colour, Treasure
from doolhof.phones import visitors
from doolhof.phones.pages import MOST_PAGES, Via
from doolhof.phones.seats import PhoneSeats
from doolhof.phones.visitors import MOST_WAITING
from doolhof.session.actions import Refusal, Shift, TakeBack, WholeTurn
from doolhof.session.consent import ConsentNeeded
from doolhof.session.session import Session
from tests.phones.support import NAMES, Phone, family, with_phone_seats
from tests.support import changed, example, sq


def last_kinds(phone):
    return set(json.loads(phone.texts[-1]))


def admitted(seats, *colours):
    guest = Phone(seats, via=Via.LINK)
    seats.admit(seats.waiting[0], list(map(Colour, colours)))
    return guest


def test_only_the_phone_that_left_returns_without_a_yes_and_without_the_line():
    seats, session = with_phone_seats(family())
    joost, other = Phone(seats, "yellow"), Phone(seats)
    assert [each["label"] for each in joost.last("table")["door"]] == ["Joost leaves"]
    assert other.send(away="yellow") == joost.send(away="red") == {"refused": "That is not your seat."}
    joost.send(away="yellow")
    assert (
        session.seats.away == {1} and not session.seats.phones and joost.last("lobby")["seats"][1]["badge"] == "robot"
    )
    joost.send(sit="yellow")
    assert joost.last("table")["cards"] and not (session.seats.away or session.seen_out_of_turn)
    session.leave(1)
    assert other.send(sit="yellow")["lobby"]["heading"] == "Waiting for a yes at the table" and session.seats.away
    seats.refuse(seats.waiting[0])
    assert other.last("notice") == "The table has said no." and not seats.waiting
    other.send(sit="yellow")
    seats.admit(seats.waiting[0], [Colour.YELLOW])
    assert other.last("table")["seat"] == "yellow" and session.seen_out_of_turn == {1} and not list(seats.visitors)


def test_a_request_for_a_seat_ends_when_its_owner_is_back():
    seats, _session = with_phone_seats(family())
    joost = Phone(seats, "yellow")
    joost.send(away="yellow")
    other = Phone(seats, "yellow")
    assert seats.waiting
    joost.send(sit="yellow")
    assert not seats.waiting and other.last("lobby")["heading"] == "Who are you?"


def test_nobody_joins_under_the_name_of_another_seat_and_their_page_gets_nothing():
    seats, session = with_phone_seats(family())
    session.leave(0)
    session.leave(1)
    late = Phone(seats, "red")
    for join in (lambda: session.join(0, "joost"), lambda: seats.admit(seats.waiting[0], [Colour.RED], "Mila")):
        with pytest.raises(Refusal, match="has a seat already"):
            join()
    assert session.seats.away == {0, 1} and not session.seats.phones and last_kinds(late) == {"lobby"}


def test_a_latecomer_takes_a_computers_seat_and_no_other_screen_gets_its_card():
    seats, session = with_phone_seats(changed(changed(family(2), 0, bot="easy"), 1, bot="easy"))
    browser, late = Phone(seats, via=Via.BROWSER, watch=True), Phone(seats, "red")
    session.listen(lambda update: update.view.seats[0].cards and pytest.fail("the terminal got the card"))
    seats.admit(seats.waiting[0], [Colour.RED], "Oma")
    assert late.last("table")["players"][0]["name"] == "Oma" and late.last("table")["step"] == "shift"
    assert late.last("table")["cards"] and not browser.last("table")["goals"]


def test_someone_leaves_a_shared_screen_and_comes_back_to_it_with_their_card_covered():
    seats, session = with_phone_seats(family(2))
    page = Phone(seats, share=["red", "yellow"])
    page.send(away="yellow")
    assert [each["label"] for each in page.last("table")["door"]] == ["Anna leaves", "Joost is back"]
    assert not page.last("table")["cards"] and page.last("table")["players"][1]["away"]
    page.send(away="red")
    page.send(sit="red")
    page.send(**page.last("table")["door"][1]["send"])
    assert session.seats.shared == {0, 1} and not page.last("table")["cards"] and not session.seen_out_of_turn


def test_after_a_minute_without_the_movers_phone_the_others_are_offered_that_they_leave():
    now, session = [0], Session(family())
    (seats := PhoneSeats(clock=lambda: now[0])).join(session, print)
    anna, joost, mila = Phone(seats, "red"), Phone(seats, "yellow"), admitted(seats, "blue")
    anna.disconnect()
    assert mila.last("table")["waiting"] == "Waiting for Anna, whose phone is away."
    now[0] = 59
    assert not seats.showing.show_new_notes() and "refused" in joost.send(away="red")
    now[0] = 60
    assert seats.showing.show_new_notes() and "Has Anna left?" in joost.last("table")["warning"]
    assert "refused" in mila.send(away="red") and not session.seats.away
    joost.send(away="red")
    assert session.bot_to_play


def test_a_rematch_from_a_page_asks_whether_those_who_are_away_play():
    seats, session = PhoneSeats(), Session(list((end := example("whole-game-for-3")).steps())[-3])
    seats.join(session, print, play_again=print)
    page = Phone(seats, session.players[session.game.mover].colour)
    session.leave(away := (session.game.mover + 1) % 3)
    page.do(push=str(end.history.last.turn))
    labels = [way["label"] for way in page.last("table")["again"]]
    assert labels == [f"Rematch without {session.players[away].name}", "Rematch with everyone"]


def test_a_visitor_is_sent_nothing_of_the_game_whatever_they_ask_and_cannot_pass_for_a_phone_at_home():
    def sent(game):
        seats, session = with_phone_seats(game)
        home = Phone(seats, "red")
        visitor = Phone(seats, secret=home.secret, via=Via.LINK, watch=True)
        treasures = visitor.last("lobby")["treasures"]
        assert treasures == list(seats.waiting[0].treasures) and len(set(treasures)) == 2
        home.do(push=f"b1 {session.view().maze.spare}")
        seats.showing.set_theme("light")
        for message in ({"watch": True}, {"sit": "yellow"}, home.request(tip=True), {"away": "red"}):
            visitor.send(**message)
        assert visitor.dropped and session.seats.phones == {0}
        return [text.replace(json.dumps(treasures, separators=(",", ":")), "") for text in visitor.texts]

    assert (texts := sent(family())) == sent(family(2, seed=1, board="small")) and len(texts) == 1
    assert not any(name in texts[0] for name in NAMES[:3])


def test_a_guest_watches_once_admitted_but_gets_only_seats_that_are_granted_and_keeps_them_after_a_reload():
    seats, session = with_phone_seats(family())
    guest = admitted(seats)
    guest.send(sit="yellow")
    assert not session.seats.phones and seats.waiting[0].wants == ("yellow",)
    assert guest.send(watch=True)["table"]["cards"] == []
    seats.admit(seats.waiting[0], [Colour.YELLOW])
    guest.disconnect()
    back = Phone(seats, secret=guest.secret, via=Via.LINK)
    assert back.last("table")["cards"] and session.seats.guests == {1} and not seats.waiting
    assert "table" not in last_kinds(Phone(seats, secret=guest.secret)), "the secret is worth nothing at home"
    back.send(leave=True)
    back.send(sit="yellow")
    assert not session.seats.phones


def test_a_guest_who_is_sent_away_or_whose_link_is_withdrawn_loses_their_seat_and_must_ask_again():
    seats, session = with_phone_seats(family())
    home, one, other = Phone(seats, "red"), admitted(seats, "yellow"), admitted(seats, "blue")
    seats.send_away(next(iter(seats.visitors)))
    assert one.dropped and last_kinds(one) == {"sentAway"} and session.seats.phones == {0, 2}
    again = Phone(seats, secret=one.secret, via=Via.LINK)
    assert again.last("lobby")["treasures"] == one.last("lobby")["treasures"]
    stale = seats.waiting[0]
    seats.say_goodbye(Via.LINK)
    assert last_kinds(other) == last_kinds(again) == {"closed"} and session.seats.phones == {0} and not home.dropped
    with pytest.raises(Refusal, match="no longer waiting"):
        seats.admit(stale)


def test_a_visitor_who_is_sent_away_while_waiting_is_told_that_they_were_not_let_in():
    seats, _session = with_phone_seats(family())
    visitor = Phone(seats, via=Via.LINK)
    seats.send_away(seats.waiting[0])
    assert visitor.dropped and last_kinds(visitor) == {"notAdmitted"}


def test_a_guest_who_left_and_was_sent_away_must_ask_for_their_seat_again():
    seats, session = with_phone_seats(family())
    guest = admitted(seats, "yellow")
    guest.send(away="yellow")
    seats.send_away(next(iter(seats.visitors)))
    again = Phone(seats, secret=guest.secret, via=Via.LINK)
    seats.admit(seats.waiting[0])
    again.send(sit="yellow")
    assert session.seats.away == {1} and seats.waiting[0].wants == ("yellow",)


def test_having_left_a_seat_in_the_last_game_is_no_right_to_it_in_the_next():
    seats, _session = with_phone_seats(family())
    guest = admitted(seats, "yellow")
    guest.send(away="yellow")
    seats.join(session := Session(family(seed=1)), print)
    guest.send(sit="yellow")
    assert not session.seats.phones and seats.waiting[0].wants == ("yellow",)


def test_no_two_who_wait_show_the_same_two_treasures(monkeypatch):
    monkeypatch.setattr(visitors, "Treasure", [Treasure.OWL, Treasure.KEY])
    seats, _session = with_phone_seats(family())
    first, second = Phone(seats, via=Via.LINK), Phone(seats, via=Via.LINK)
    assert not first.dropped and last_kinds(second) == {"busy"}


def test_few_wait_at_once_and_a_guests_tabs_push_out_nobody_at_home():
    seats, _session = with_phone_seats(family())
    tv, guest = Phone(seats, watch=True), admitted(seats, "red")
    strangers = [Phone(seats, via=Via.LINK) for _ in range(10)]
    assert len(seats.waiting) == sum(not each.dropped for each in strangers) == MOST_WAITING
    assert last_kinds(strangers[-1]) == {"busy"}
    for _ in range(2 * MOST_PAGES):
        Phone(seats, secret=guest.secret, via=Via.LINK, watch=True)
    assert not tv.dropped and not guest.dropped


def test_a_guest_is_told_what_the_table_waits_for_and_is_asked_about_a_take_back_of_their_turn():
    seats, session = with_phone_seats(Session(family(), reaction_time=0))
    guest = admitted(seats, "yellow")
    assert guest.last("table")["waiting"] == "Waiting for Anna to push."
    session.act(WholeTurn(0, sq("b1"), session.view().maze.spare, sq("a1")))
    guest.do(push=f"d1 {session.view().maze.spare} g1")
    session.act(Shift(2, sq("f1"), session.view().maze.spare))
    assert guest.last("table")["waiting"] == "Waiting for Mila to walk."
    session.act(TakeBack(2))
    with pytest.raises(ConsentNeeded):
        session.act(TakeBack(2))
    session.answer_take_back(agreed=True)
    assert Phone(seats, secret=guest.secret, via=Via.LINK).last("table")["consent"] and len(session.game.history) == 2
    guest.do(agree=True)
    assert len(session.game.history) == 1 and not guest.last("table")["consent"]


def test_two_guests_at_one_screen_cannot_take_back_a_turn_at_home():
    seats, session = with_phone_seats(Session(family(), reaction_time=0))
    guests = admitted(seats, "yellow", "blue")
    session.act(WholeTurn(0, sq("b1"), session.view().maze.spare, sq("a1")))
    assert guests.do(takeBack=True) == {"refused": "Ask the table to take that back."} and not session.awaits_consent
    assert not guests.last("table")["cards"]
