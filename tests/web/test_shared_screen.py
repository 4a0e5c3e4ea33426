"""One page for several players, and the game's own browser, without sockets."""

import json
import random

import pytest

from doolhof.engine import Board, Phase, Turn
from doolhof.session.actions import Shift
from doolhof.table.screens import Place
from tests.at_table import answer
from tests.support import changed, example, played_out, sq, together, turns_of
from tests.web.support import Phone, family, next_game, on_pages, with_browsers

ALL = ["red", "yellow", "blue"]
LATE = {"refused": "Too late: the game has moved on."}


def shared(game, colours=ALL):
    browsers, session = with_browsers(game)
    return Phone(browsers, share=colours[: len(session.players)]), session


def stay(page, session):
    maze = session.view().maze
    arrow, tile = maze.shifts()[0]
    return page.do(push=str(Turn(arrow, tile, maze.shift(arrow, tile).pawn(session.game.mover))))


def before_a_find():
    """A game, and the turn with which its mover finds a card that is not their last."""
    turns = list(example("whole-game-for-3").history)
    number = next(number for number, played in enumerate(turns) if played.found)
    return example("whole-game-for-3", number), turns[number]


@pytest.mark.parametrize("board", Board)
def test_it_follows_the_mover_through_a_whole_game_and_is_never_sent_a_card_unasked(board):
    end = played_out(start := family(cards=2, board=board))
    page, session = shared(start)
    for played in end.history:
        if page.last("table").get("passing"):
            page.do(passOn=True)
        table = page.last("table")
        assert table["seat"] == ALL[played.seat] and table["step"] == "shift"
        assert [card["name"] for card in table["cards"]] in ([], ["going home"])
        page.do(push=str(played.turn))
    assert turns_of(session.game) == turns_of(end) and not session.seen_out_of_turn


def test_it_mixes_with_a_phone_the_keyboard_and_the_computer_and_shows_open_cards():
    browsers, session = with_browsers(changed(changed(family(4), 3, bot="easy"), 0, open_cards=True))
    joost, page = Phone(browsers, "yellow"), Phone(browsers)
    assert page.send(share=["red", "yellow"]) == {"refused": "That seat is not free."}
    assert len(page.send(share=["red"])["table"]["cards"]) == 6 and on_pages(browsers) == {0, 1}
    assert stay(page, session)["table"]["seat"] is None and joost.last("table")["step"] == "shift"
    assert page.last("table")["banner"]["text"] == "Joost plays on another screen."
    assert page.do(seat="yellow", card=True) == {"refused": "That is not your seat."}


def test_a_look_at_a_waiting_players_card_is_told_to_everyone_until_their_turn_is_over():
    page, session = shared(family())
    watcher = Phone(page.browsers, watch=True)
    assert page.do(card=True)["card"]["goals"] == ["dragon"] and not watcher.last("table")["warning"]
    page.do(seat="yellow", card=True)
    assert page.last("card")["goals"] == list(session.view(1).seats[1].cards)
    assert (
        "Joost" in page.last("table")["warning"] == watcher.last("table")["warning"] == page.browsers.table.seen_warning
    )
    stay(page, session)
    assert not stay(page, session)["table"]["warning"]


def test_a_finder_may_see_their_next_card_and_nobody_elses_until_they_pass_the_screen_on():
    game, played = before_a_find()
    page, session = shared(game, [player.colour for player in game.players])
    finder = game.players[played.seat].colour
    table = page.do(push=str(played.turn))["table"]
    assert (table["seat"], table["passing"], table["step"], table["cards"]) == (finder, True, None, [])
    assert page.do(card=True)["card"]["seat"] == finder and not session.seen_out_of_turn
    mover = game.players[session.game.mover].colour
    page.do(seat=mover, take=True)
    assert "refused" in page.do(seat=mover, card=True)
    assert page.do(passOn=True)["table"]["seat"] == game.players[session.game.mover].colour
    page.do(seat=finder, card=True)
    assert played.seat in session.seen_out_of_turn


def test_a_secret_tip_comes_only_with_the_held_card():
    page, session = shared(family())
    assert list(page.do(tip=True)) == ["notice"] and session.game.helped == {0}
    tip = page.do(card=True)["card"]["tip"]
    assert Turn.parse(f"{tip['arrow']} {tip['tile']} {tip['square']}") == session.suggestion(0)
    assert tip["square"] in tip["trial"]["maze"]["walks"]
    page.do(seat="yellow", card=True)
    assert page.last("card")["tip"] is None


@pytest.mark.parametrize("seed", range(8))
def test_twins_send_a_shared_screen_and_a_watcher_the_same_but_for_a_held_card(seed):
    def transcripts(game):
        page, session = shared(game)
        watcher, chance = Phone(page.browsers, watch=True), random.Random(seed)
        for _ in range(60):
            maze = session.view().maze
            push = Turn(*chance.choice(maze.shifts()))
            empty = [each for each in maze.reach(maze.pawn(session.game.mover)) if not maze.treasure_at(each)]
            walks = [{"walk": str(chance.choice(empty))}] * 3 if empty else []
            asks = [{name: True} for name in ("tip", "card", "passOn", "takeBack")]
            plans = [{"try": str(push)}, {"replan": [f"{push} c3", "dragon"]}, *[{"push": str(push)}] * 3]
            page.do(**chance.choice([*asks, *plans, *walks, {"seat": chance.choice(ALL), "card": True}]))
            if page.question:
                page.answer(chance.choice(["Take back", "No"]))
        assert session.game.history
        return [text for text in page.transcript if "card" not in json.loads(text)], watcher.transcript

    game = family(seed=seed, cards=2)
    first, second = (hand.cards for hand in game.start.hands[:2])
    assert transcripts(game) == transcripts(changed(changed(game, 0, cards=second), 1, cards=first))


def test_a_take_back_needs_the_same_consent_as_at_the_keyboard():
    page, session = shared(family())
    assert page.do(takeBack=True) == {"refused": "There is nothing to take back."}
    page.do(push=f"b1 {session.view().maze.spare}")
    assert page.do(takeBack=True) == {"notice": "Taken back."} and session.game.phase is Phase.SHIFT
    stay(page, session)
    page.do(takeBack=True)
    assert page.question["title"] == "Does everyone agree?"
    number = page.question["id"]
    page.answer("No")
    assert page.send(question=number, answer="yes") == LATE
    page.do(takeBack=True)
    page.answer("Take back")
    assert not session.game.history
    stay(page, session)
    page.do(takeBack=True)
    page.disconnect()
    assert not page.browsers.table.questions.is_take_back_open


def test_a_phone_cannot_take_back_or_ask_for_anothers_card_as_a_shared_screen_can():
    browsers, session = with_browsers(family())
    anna = Phone(browsers, "red")
    anna.do(push=f"b1 {session.view().maze.spare}")
    assert (
        "refused" in anna.do(takeBack=True) and "refused" in anna.do(seat="yellow", card=True) and session.game.history
    )


@pytest.mark.parametrize(
    ("name", "labels"), [("whole-game-for-2", ["Rematch"]), ("together-lost", ["Same maze", "New maze"])]
)
def test_seated_pages_offer_another_game_and_two_taps_deal_one(name, labels):
    browsers, _session = with_browsers(game := example(name))
    phone, page = Phone(browsers, game.players[0].colour), Phone(browsers, share=[game.players[1].colour])
    assert not Phone(browsers, watch=True).last("table")["next"]
    assert [[way["label"] for way in each.last("table")["next"]] for each in (phone, page)] == [
        labels,
        [*labels, "Start screen"],
    ]
    second_tap = phone.request(next="rematch")
    page.do(next="rematch")
    rematch = browsers.table.playing
    assert phone.send(**second_tap) == LATE
    assert browsers.table.playing is rematch


def test_a_race_has_no_same_maze():
    browsers, _session = with_browsers(example("whole-game-for-2"))
    assert Phone(browsers, "red").do(next="sameMaze") == LATE


def test_the_games_address_in_another_browser_takes_the_seats_of_the_closed_page_with_the_cards_covered():
    browsers, _session = with_browsers(family())
    Phone(browsers, place=Place.COMPUTER).disconnect()
    second = Phone(browsers, place=Place.COMPUTER)
    answer(browsers.table, "Yes")
    assert second.last("table")["shared"] == ALL
    assert second.last("table")["cards"] == []
    assert not any(seat.cards for seat in browsers.table.view_for(browsers.table.terminal).seats)


def test_if_that_browser_only_watches_the_keyboard_gets_every_card_back():
    browsers, _session = with_browsers(family())
    table, first = browsers.table, Phone(browsers, place=Place.COMPUTER)
    first.disconnect()
    second = Phone(browsers, place=Place.COMPUTER)
    answer(table, "Yes")
    second.send(watch=True)
    assert table.seats_of(table.terminal) == [0, 1, 2]
    assert table.view_for(table.terminal, 0).seats[0].cards == ("dragon",)


def test_the_games_own_browser_takes_the_free_seats_lends_them_to_phones_and_keeps_them_for_the_next_game():
    browsers, session = with_browsers(family())
    page = Phone(browsers, place=Place.COMPUTER)
    assert page.last("table")["shared"] == ALL
    joost = Phone(browsers, "yellow")
    assert page.last("table")["shared"] == ["red", "blue"] and not session.seen_out_of_turn
    joost.send(free=True)
    assert page.last("table")["shared"] == ALL
    session = next_game(browsers, family(4))
    assert page.last("table")["shared"] == [*ALL, "green"]
    page.disconnect()
    browsers.table.seating.free(browsers.table.screen_of(2))
    assert not on_pages(browsers)


def test_a_yes_for_an_earlier_game_gives_no_seat():
    browsers, _session = with_browsers(family())
    visitor = Phone(browsers)
    asked_in = visitor.last("lobby")["game"]
    next_game(browsers, changed(family(), 2, name="Oma", id="oma"))
    assert visitor.send(sit="blue", game=asked_in) == LATE and not on_pages(browsers)


def test_a_second_tab_that_watches_frees_no_seat_and_the_last_one_does():
    browsers, _session = with_browsers(family())
    anna = Phone(browsers, "red")
    assert Phone(browsers, browser_id=anna.browser_id, watch=True).last("table")["cards"] == []
    assert on_pages(browsers) == {0}
    anna.send(watch=True)
    assert not on_pages(browsers)


def test_whoever_gets_a_seat_that_another_phone_has_held_is_told_that_its_card_was_seen():
    browsers, _session = with_browsers(family())
    first = Phone(browsers, "yellow")
    first.send(free=True)
    assert not first.send(sit="yellow")["table"]["warning"]
    first.send(free=True)
    assert "Joost" in Phone(browsers, "yellow").last("table")["warning"]


def test_a_kept_plan_follows_its_treasure():
    browsers, session = with_browsers(family(2, seed=1))
    anna, joost, maze = Phone(browsers, "red"), Phone(browsers, "yellow"), session.view().maze
    for arrow in maze.board.arrows:
        for treasure in maze.board.treasures:
            again = joost.do(replan=[f"{arrow} {maze.spare} a1", treasure])["replanned"]
            assert again["square"] is None or again["maze"]["treasures"][again["square"]] == treasure
    assert sum("still reach" in text for text in joost.texts) > 0
    anna.do(push=f"g4 {maze.spare} a1")
    assert session.view().maze.treasure_at(sq("e4")) != maze.treasure_at(sq("e4"))


def test_together_says_what_puts_a_candle_out_and_promises_nothing_for_after_the_last():
    for candles, rule in ((2, "A turn without a find"), (1, "The last candle")):
        browsers, session = with_browsers(together(candles=candles))
        anna, joost, view = Phone(browsers, "red"), Phone(browsers, "yellow"), session.view()
        assert rule in anna.last("table")["team"]["rule"]
        promised = []
        for push in (Turn(*each) for each in view.maze.shifts()):
            assert joost.do(**{"try": str(push)})["trial"]["help"] is None
            trial = anna.do(**{"try": str(push)})["trial"]
            for square in trial["maze"]["walks"]:
                shown = trial["helpAt"].get(square, trial["help"])
                after = session.game.play(push._replace(square=sq(square)))
                promised.append(bool(shown and shown["good"]))
                assert not promised[-1] or (after.mover == 1 and shown["picture"] in after.view().seats[1].cards)
        assert any(promised) or candles == 1


def test_someone_who_is_going_home_gets_their_tip_without_holding_anything():
    page, _session = shared(changed(family(), 0, cards=[]))
    assert page.do(tip=True)["tip"]["arrow"]


def test_a_push_from_another_screen_is_not_taken_back_unasked():
    page, session = shared(family(), ["yellow", "blue"])
    session.act(Shift(0, sq("b1"), session.view().maze.spare))
    assert "Anna's turn" in page.do(takeBack=True)["questions"][0]["text"] and session.game.history


@pytest.mark.parametrize("taking", [{"take": True}, {"try": "d1 NE"}, {"tip": True}])
def test_between_players_the_card_is_shut_until_the_next_takes_the_screen(taking):
    page, session = shared(family())
    assert stay(page, session)["table"]["shut"] == "I am Joost"
    assert "refused" in page.do(card=True)
    page.do(**{key: f"d1 {session.view().maze.spare}" if key == "try" else value for key, value in taking.items()})
    assert "shut" not in page.last("table")
    assert page.do(card=True)["card"]["seat"] == "yellow"
    assert not session.seen_out_of_turn


def test_the_card_is_shut_after_a_last_find_too():
    game, played = before_a_find()
    page, _session = shared(changed(game, played.seat, [played.found]), [player.colour for player in game.players])
    assert page.do(push=str(played.turn))["table"]["shut"]
    assert "refused" in page.do(card=True)


def test_a_secret_tip_is_played_by_one_request_which_names_nothing_of_it():
    page, session = shared(family())
    assert page.do(playTip=True) == LATE
    tip = session.suggestion(0)
    page.do(tip=True)
    page.do(playTip=True)
    assert turns_of(session.game) == [tip]
