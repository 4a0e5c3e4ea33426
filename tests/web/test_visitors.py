"""Leaving and joining from a page, and guests who come by the link, without sockets."""

import json

import pytest

from doolhof.engine import Colour, Treasure
from doolhof.session.actions import Refusal, Shift, TakeBack, WholeTurn
from doolhof.storage.settings import Settings
from doolhof.table import admission
from doolhof.table.admission import MOST_WAITING, WAITING_TIME
from doolhof.table.screens import Place
from doolhof.web.pages import MOST_PAGES
from tests.at_table import answer, question, take_back
from tests.support import changed, example, person, save_people, sq
from tests.web.support import NAMES, Phone, family, next_game, on_pages, with_browsers


def last_kinds(phone):
    return set(json.loads(phone.texts[-1]))


def admitted(browsers, *colours):
    guest = Phone(browsers, place=Place.FAR_AWAY)
    browsers.table.admission.admit(browsers.table.admission.waiting[0], [list(Colour).index(each) for each in colours])
    return guest


def test_only_the_phone_that_left_returns_without_a_yes_and_without_the_line():
    browsers, session = with_browsers(family())
    joost, other = Phone(browsers, "yellow"), Phone(browsers)
    assert other.send(leave="yellow") == joost.send(leave="red") == {"refused": "That is not your seat."}
    joost.send(leave="yellow")
    assert session.away == {1} and not on_pages(browsers) and joost.last("lobby")["seats"][1]["badge"] == "robot"
    joost.send(sit="yellow")
    assert joost.last("table")["cards"] and not (session.away or session.seen_out_of_turn)
    browsers.table.seating.leave(1)
    assert other.send(sit="yellow")["lobby"]["heading"] == "Waiting for a yes at the table" and session.away
    browsers.table.admission.refuse(browsers.table.admission.waiting[0])
    assert other.last("notice") == "The table has said no." and not browsers.table.admission.waiting
    other.send(sit="yellow")
    browsers.table.admission.admit(browsers.table.admission.waiting[0], [1])
    assert other.last("table")["seat"] == "yellow" and session.seen_out_of_turn == {1}


def test_a_request_for_a_seat_ends_when_its_owner_is_back():
    browsers, _session = with_browsers(family())
    joost = Phone(browsers, "yellow")
    joost.send(leave="yellow")
    other = Phone(browsers, "yellow")
    assert browsers.table.admission.waiting
    joost.send(sit="yellow")
    assert not browsers.table.admission.waiting and other.last("lobby")["heading"] == "Who are you?"


def test_nobody_joins_under_the_name_of_another_seat_and_their_page_gets_nothing():
    browsers, session = with_browsers(family())
    browsers.table.seating.leave(0)
    browsers.table.seating.leave(1)
    late, named = Phone(browsers, "red"), browsers.table.seating.person_named
    for join in (
        lambda: browsers.table.seating.join(0, named("joost")),
        lambda: browsers.table.admission.admit(browsers.table.admission.waiting[0], [0], named("Mila")),
    ):
        with pytest.raises(Refusal, match="has a seat already"):
            join()
    assert session.away == {0, 1} and not on_pages(browsers) and "table" not in last_kinds(late)


def test_a_latecomer_at_home_chooses_their_face_and_no_other_screen_gets_their_card():
    save_people(person("Oma"))
    browsers, _session = with_browsers(changed(changed(family(2), 0, bot="easy"), 1, bot="easy"))
    table, watcher, late = browsers.table, Phone(browsers, watch=True), Phone(browsers)
    table.listeners.append(
        lambda _event: table.view_for(table.terminal).seats[0].cards and pytest.fail("it got the card")
    )
    late.send(join="red")
    late.answer("Oma")
    answer(table, "Yes")
    assert late.last("table")["players"][0]["name"] == "Oma"
    assert late.last("table")["cards"]
    assert not watcher.last("table")["goals"]


def test_a_name_that_is_refused_leaves_the_question_open():
    save_people(person("Oma"))
    browsers, _session = with_browsers(changed(family(2), 1, bot="easy"))
    late = Phone(browsers)
    late.send(join=None)
    asked, others = late.question["id"], {"colour": None, "little": False}
    assert "refused" in late.send(question=asked, person={"name": "oma", **others})
    assert (
        late.send(question=asked, person={"name": "Opa", **others})["lobby"]["heading"]
        == "Waiting for a yes at the table"
    )


def test_a_guests_page_is_never_sent_the_household():
    save_people(person("Opa Bertus"))
    browsers, _session = with_browsers(changed(family(), 2, bot="easy"))
    guest = admitted(browsers, "red", "yellow")
    for message in ({"join": None}, {"join": "blue"}, {"share": ["blue"]}):
        guest.send(**message)
    answer(browsers.table, "Yes")
    assert question(browsers.table).answers[0].label == "Opa Bertus"
    assert "Bertus" not in "".join(guest.texts)


def test_between_games_a_guest_has_no_button_that_gives_up_their_seat():
    browsers, _session = with_browsers(family())
    guest = admitted(browsers, "yellow")
    browsers.table.stop()
    assert not guest.last("lobby")["mayWatch"]
    next_game(browsers, family(seed=1))
    assert guest.last("table")["seat"] == "yellow"


def test_a_guest_who_returns_in_another_browser_gets_their_own_seat_in_one_step():
    browsers, _session = with_browsers(family())
    admitted(browsers, "yellow").disconnect()
    back = Phone(browsers, place=Place.FAR_AWAY)
    answer(browsers.table, "Joost")
    assert back.last("table")["seat"] == "yellow"


def test_a_visitor_stays_on_the_list_while_offline_and_is_told_when_the_wait_is_over():
    now = 0
    browsers, _session = with_browsers(family(), clock=lambda: now)
    first = Phone(browsers, place=Place.FAR_AWAY)
    first.disconnect()
    assert question(browsers.table)
    back = Phone(browsers, browser_id=first.browser_id, place=Place.FAR_AWAY)
    now = WAITING_TIME
    browsers.table.tick()
    assert last_kinds(back) == {"timedOut"}
    assert question(browsers.table) is None


def test_someone_leaves_a_shared_screen_and_comes_back_to_it_with_their_card_covered():
    browsers, session = with_browsers(family(2))
    page = Phone(browsers, share=["red", "yellow"])
    page.send(leave="yellow")
    assert not page.last("table")["cards"] and page.last("table")["players"][1]["away"]
    page.send(leave="red")
    page.send(sit="red")
    [joost_is_back] = [each for each in page.last("table")["door"] if each["label"] == "Joost is back"]
    page.send(**joost_is_back["send"])
    assert browsers.table.seats.shared == {0, 1} and not page.last("table")["cards"] and not session.seen_out_of_turn


def test_after_a_minute_without_the_movers_phone_the_others_are_offered_that_they_leave():
    now = 0
    browsers, _session = with_browsers(family(), clock=lambda: now)
    anna, joost, mila = Phone(browsers, "red"), Phone(browsers, "yellow"), admitted(browsers, "blue")
    anna.disconnect()
    assert mila.last("table")["notes"] == ["Waiting for Anna, who is offline."]
    now = 59
    browsers.table.tick()
    assert joost.question is None
    now = 60
    browsers.table.tick()
    assert joost.question["reminder"] == "Anna has been offline for a minute."
    assert "refused" in mila.send(question=joost.question["id"], answer="yes")
    joost.answer("Yes")
    assert browsers.table.computer.is_to_play


def test_a_rematch_from_a_page_asks_whether_those_who_are_away_play():
    browsers, session = with_browsers(list((end := example("whole-game-for-3")).steps())[-3])
    page = Phone(browsers, session.players[session.game.mover].colour)
    browsers.table.seating.leave(away := (session.game.mover + 1) % 3)
    page.do(push=str(end.history.last.turn))
    page.do(next="rematch")
    labels = [each["label"] for each in page.question["answers"]]
    assert labels == [f"Without {session.players[away].name}", "With everyone"]


def test_a_visitor_is_sent_nothing_of_the_game_whatever_they_ask_and_cannot_pass_for_a_phone_at_home():
    def sent(game):
        browsers, session = with_browsers(game)
        home = Phone(browsers, "red")
        visitor = Phone(browsers, browser_id=home.browser_id, place=Place.FAR_AWAY, watch=True)
        treasures = visitor.last("lobby")["treasures"]
        assert treasures == list(browsers.table.admission.waiting[0].treasures) and len(set(treasures)) == 2
        home.do(push=f"b1 {session.view().maze.spare}")
        browsers.showing.set_settings(Settings(theme="light"))
        for message in ({"watch": True}, {"sit": "yellow"}, home.request(tip=True), {"leave": "red"}):
            visitor.send(**message)
        assert visitor.dropped and on_pages(browsers) == {0}
        return [text.replace(json.dumps(treasures, separators=(",", ":")), "") for text in visitor.texts]

    assert (texts := sent(family())) == sent(family(2, seed=1, board="small"))
    assert not any(name in "".join(texts) for name in NAMES[:3])


def test_a_guest_watches_once_admitted_but_gets_only_seats_that_are_granted_and_keeps_them_after_a_reload():
    browsers, _session = with_browsers(family())
    guest = admitted(browsers)
    assert guest.last("table")["seat"] is None
    guest.send(free=True)
    guest.send(sit="yellow")
    assert not on_pages(browsers) and browsers.table.admission.waiting[0].request.seats == (1,)
    assert guest.send(watch=True)["table"]["cards"] == []
    browsers.table.admission.admit(browsers.table.admission.waiting[0], [1])
    guest.disconnect()
    back = Phone(browsers, browser_id=guest.browser_id, place=Place.FAR_AWAY)
    assert back.last("table")["cards"] and browsers.table.seats.guests == {1} and not browsers.table.admission.waiting
    assert "table" not in last_kinds(Phone(browsers, browser_id=guest.browser_id)), "the id is worth nothing at home"
    back.send(free=True)
    back.send(sit="yellow")
    assert not on_pages(browsers)


def test_a_guest_who_is_sent_away_or_whose_link_is_withdrawn_loses_their_seat_and_must_ask_again():
    browsers, _session = with_browsers(family())
    home, one, other = Phone(browsers, "red"), admitted(browsers, "yellow"), admitted(browsers, "blue")
    browsers.table.admission.send_away(browsers.table.admission.guests[0])
    assert one.dropped and last_kinds(one) == {"sentAway"} and on_pages(browsers) == {0, 2}
    again = Phone(browsers, browser_id=one.browser_id, place=Place.FAR_AWAY)
    assert again.last("lobby")["treasures"] == one.last("lobby")["treasures"]
    stale = browsers.table.admission.waiting[0]
    browsers.table.admission.close(Place.FAR_AWAY)
    assert last_kinds(other) == last_kinds(again) == {"closed"} and on_pages(browsers) == {0} and not home.dropped
    with pytest.raises(Refusal, match="no longer waiting"):
        browsers.table.admission.admit(stale)


def test_a_visitor_who_is_sent_away_while_waiting_is_told_that_they_were_not_let_in():
    browsers, _session = with_browsers(family())
    visitor = Phone(browsers, place=Place.FAR_AWAY)
    browsers.table.admission.send_away(browsers.table.admission.waiting[0])
    assert visitor.dropped and last_kinds(visitor) == {"notAdmitted"}


def test_a_guest_who_left_and_was_sent_away_must_ask_for_their_seat_again():
    browsers, session = with_browsers(family())
    guest = admitted(browsers, "yellow")
    guest.send(leave="yellow")
    browsers.table.admission.send_away(browsers.table.admission.guests[0])
    again = Phone(browsers, browser_id=guest.browser_id, place=Place.FAR_AWAY)
    browsers.table.admission.admit(browsers.table.admission.waiting[0])
    again.send(free=True)
    again.send(sit="yellow")
    assert session.away == {1} and browsers.table.admission.waiting[0].request.seats == (1,)


def test_having_left_a_seat_in_the_last_game_is_no_right_to_it_in_the_next():
    browsers, _session = with_browsers(family())
    guest = admitted(browsers, "yellow")
    guest.send(leave="yellow")
    next_game(browsers, family(seed=1))
    guest.send(sit="yellow")
    assert not on_pages(browsers) and browsers.table.admission.waiting[0].request.seats == (1,)


def test_no_two_who_wait_show_the_same_two_treasures(monkeypatch):
    monkeypatch.setattr(admission, "Treasure", [Treasure.OWL, Treasure.KEY])
    browsers, _session = with_browsers(family())
    first, second = Phone(browsers, place=Place.FAR_AWAY), Phone(browsers, place=Place.FAR_AWAY)
    assert not first.dropped and last_kinds(second) == {"busy"}


def test_few_wait_at_once_and_a_guests_tabs_push_out_nobody_at_home():
    browsers, _session = with_browsers(family())
    tv, guest = Phone(browsers, watch=True), admitted(browsers, "red")
    strangers = [Phone(browsers, place=Place.FAR_AWAY) for _ in range(10)]
    assert len(browsers.table.admission.waiting) == sum(not each.dropped for each in strangers) == MOST_WAITING
    assert last_kinds(strangers[-1]) == {"busy"}
    for _ in range(2 * MOST_PAGES):
        Phone(browsers, browser_id=guest.browser_id, place=Place.FAR_AWAY, watch=True)
    assert not tv.dropped and not guest.dropped


def test_a_guest_is_told_what_the_table_waits_for_and_is_asked_about_a_take_back_of_their_turn():
    browsers, session = with_browsers(family(), reaction_time=0)
    guest = admitted(browsers, "yellow")
    assert guest.last("table")["notes"] == ["Waiting for Anna to push."]
    session.act(WholeTurn(0, sq("b1"), session.view().maze.spare, sq("a1")))
    guest.do(push=f"d1 {session.view().maze.spare} g1")
    session.act(Shift(2, sq("f1"), session.view().maze.spare))
    assert guest.last("table")["notes"] == ["Waiting for Mila to walk."]
    session.act(TakeBack(2))
    take_back(browsers.table, 2)
    assert (
        Phone(browsers, browser_id=guest.browser_id, place=Place.FAR_AWAY).question and len(session.game.history) == 2
    )
    guest.answer("Yes")
    assert len(session.game.history) == 1 and not guest.question


def test_two_guests_at_one_screen_cannot_take_back_a_turn_at_home():
    browsers, session = with_browsers(family(), reaction_time=0)
    guests = admitted(browsers, "yellow", "blue")
    session.act(WholeTurn(0, sq("b1"), session.view().maze.spare, sq("a1")))
    assert (
        guests.do(takeBack=True) == {"refused": "Ask the table to take that back."}
        and not browsers.table.questions.is_take_back_open
    )
    assert not guests.last("table")["cards"]


def test_pages_at_home_are_told_what_holds_a_guest_up():
    browsers, session = with_browsers(family(), reaction_time=0)
    guest, joost, tv = admitted(browsers, "red"), Phone(browsers, "yellow"), Phone(browsers, watch=True)
    guest.do(push=f"b1 {session.view().maze.spare}")
    take_back(browsers.table)
    assert (
        joost.last("table")["notes"] == tv.last("table")["notes"] == ["Waiting for everyone to agree to a take-back."]
    )
    guest.answer("No")
    guest.disconnect()
    assert joost.last("table")["notes"] == ["Waiting for Anna, who is offline."]
    assert [each["offline"] for each in tv.last("table")["players"]] == [True, False, False]


def test_only_those_who_cannot_answer_a_visitor_are_sent_to_the_computer():
    browsers, _session = with_browsers(family())
    own, joost = Phone(browsers, place=Place.COMPUTER), Phone(browsers, "yellow")
    Phone(browsers, place=Place.FAR_AWAY)
    assert joost.last("table")["notes"] == ["Someone asks to join. Answer on the computer."]
    assert own.last("table")["notes"] == []
    own.answer("Mila")
    assert browsers.table.seats.guests == {2}


def test_a_guest_who_comes_back_is_told_that_the_computer_has_taken_over():
    browsers, _session = with_browsers(family())
    guest = admitted(browsers, "red")
    guest.disconnect()
    browsers.table.seating.leave(0)
    back = Phone(browsers, browser_id=guest.browser_id, place=Place.FAR_AWAY)
    assert back.last("lobby")["heading"] == "The computer plays for you. Tap your name to come back."
    back.send(sit="red")
    assert back.last("table")["seat"] == "red"
