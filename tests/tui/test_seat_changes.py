"""Someone leaves or joins, on the full screen; and the table's answer to a guest."""

import pytest

from doolhof.engine import Treasure
from doolhof.storage.settings import Settings
from doolhof.table.screens import Place
from doolhof.text import language
from doolhof.text.language import LANGUAGES, _
from doolhof.web.listeners import Listeners
from tests.sitting import Sitting
from tests.support import before_the_end, changed, example, played_out, together
from tests.tui.reading import card_shown, scanned
from tests.web.support import family

LONG = "https://philosophical-responsibility-characteristics-international.trycloudflare.com"


@pytest.fixture
def link():
    options = Listeners(public_url=LONG, public_port=0)
    yield options
    options.close()


def leave(sitting, seat=0):
    sitting.press("q").wait(0.6).choose(sitting.look.spell(_("Someone leaves"))).wait(0.6)
    return sitting.click(f"#answer-{seat}").wait(0.1)


def test_someone_leaves_by_the_quit_box_and_comes_back_and_no_card_shows_meanwhile():
    sitting = Sitting(family(2))
    assert sitting.press("?").says("Someone leaves")
    assert leave(sitting.press("escape")).says("Anna away", "The computer plays for Anna")
    assert not card_shown(sitting.press("space").wait(0.3))
    assert sitting.wait(10).says("Joost's turn") and len(sitting.view.history) == 1 and not card_shown(sitting)
    sitting.press("q").wait(0.6).choose("Someone joins").wait(0.6)
    assert sitting.says("Who takes Anna's seat?") and not sitting.press("enter").wait(0.6).says("Anna away")
    assert not card_shown(sitting.press("space").wait(0.3)), "Anna may be the one who presses it"


def test_a_new_person_takes_the_seat_of_whoever_left():
    sitting = leave(Sitting(family()), 1).wait(0.6).press("q").wait(0.6).choose("Someone joins").choose("+ Person")
    assert sitting.press(*"Sam", "enter").wait(0.6).view.players[1].name == "Sam"


def test_with_no_seat_to_take_someone_joins_says_why():
    assert Sitting(family()).press("q").choose("Someone joins").says("takes a seat that the computer plays")


def test_has_left_closes_when_they_are_back(phones):
    sitting = Sitting(family(), phones=phones)
    (anna := sitting.phone("red")).disconnect()
    assert sitting.press("enter").wait(61).press("enter").says("Has Anna left?")
    sitting.phone(browser_id=anna.browser_id)
    assert not sitting.says("Has Anna left?")


def test_continue_asks_whether_they_are_back():
    leave(Sitting(family()), 1).close()
    sitting = Sitting().wait(1).choose("Continue")
    assert sitting.says("Is Joost back?")
    assert not sitting.wait(1).press("enter").state.seats.away


def test_with_everyone_away_the_game_waits_until_someone_joins():
    sitting = leave(leave(Sitting(together(2)), 1).wait(0.6)).wait(20)
    assert sitting.says("Everyone is away") and not sitting.view.history
    sitting.press("enter").wait(0.6).click("#answer-1").wait(0.6).press("enter").wait(10)
    assert sitting.says("Joost's turn")


def test_a_latecomer_plays_for_the_computer_and_the_end_says_so_and_the_rematch_asks_who_still_plays():
    end = example("whole-game-for-3")
    winner = end.view().winner
    game = changed(list(end.steps())[-5], winner, bot="easy", name="Robo")
    sitting = Sitting(game).press("q").wait(0.6).choose("Someone joins").choose("+ Person")
    sitting.press(*"Oma", "enter").wait(0.6)
    sitting.play(list(end.history)[-2].turn).wait(3)
    leave(sitting, 1 if winner == 0 else 0).wait(1).play(end.history.last.turn).wait(10)
    assert sitting.says("Oma wins", "Oma played for Robo.")
    away = sitting.view.players[min(sitting.state.seats.away)].name
    assert sitting.press("enter").wait(0.6).says("Who still plays?")
    names = {player.name for player in sitting.press("enter").wait(1).view.players}
    assert names == {player.name for player in game.players} - {away, "Robo"} | {"Oma"}


def test_after_a_minute_without_the_movers_phone_the_table_is_offered_that_they_leave(phones):
    sitting = Sitting(family(), phones=phones)
    sitting.phone("red").disconnect()
    assert not sitting.press("enter").wait(58).says("can take over") and sitting.wait(3).says("can take over")
    assert not sitting.wait(600).press("enter").wait(0.6).press("enter").wait(0.6).state.seats.away
    assert sitting.wait(61).press("enter").wait(0.6).press("y").wait(10).says("Joost's turn")


def test_no_key_of_the_game_answers_a_visitor_nor_is_held_up_by_one(link):
    sitting = Sitting(family(), phones=link).press("enter").wait(1)
    guest = sitting.phone(place=Place.FAR_AWAY)
    assert sitting.says("press m") and sitting.press("b", "1", "enter").view.history and not link.home
    sitting.press("m").wait(1)
    assert sitting.says(*guest.last("lobby")["treasures"][:1], "two treasures")
    sitting.press("y", "s", "1", "space", "enter").wait(1).press("enter").wait(1)
    assert sitting.table.admission.waiting and len(guest.texts) == 2
    assert guest.last("lobby")["seats"] == [] and sitting.press("m").wait(1).choose("Just watch").says("watching")
    assert guest.last("table")["notes"] == ["Waiting: the table has a menu open."]


def test_the_table_sees_that_a_guest_has_lost_their_connection(link):
    sitting = Sitting(family(), phones=link).press("enter").wait(1)
    guest = sitting.phone(place=Place.FAR_AWAY)
    assert not sitting.press("m").wait(1).click("#answer-0").wait(0.6).says("offline")
    guest.disconnect()
    assert sitting.wait(0.1).says("Anna (offline)") and sitting.press("escape").wait(5).says("connection is lost")


def test_the_table_sees_that_a_take_back_waits_for_a_guest_and_can_cancel_it(link):
    sitting = Sitting(family(), phones=link).press("enter").wait(1)
    guest = sitting.phone(place=Place.FAR_AWAY)
    sitting.press("m").wait(1).click("#answer-0").wait(0.6).press("enter").wait(1)
    guest.do(push=f"b1 {sitting.view.maze.spare} a1")
    assert sitting.wait(3).press("u").wait(1).press("y").wait(1).says("waits for a yes from Anna")
    assert guest.question and sitting.press("enter").says("Nothing is taken back")
    assert not guest.question


def test_without_cloudflared_invite_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    sitting = Sitting(family()).press("m").wait(0.6).choose("Invite someone far away").wait(0.6)
    assert sitting.says("brew install cloudflared") and not sitting.app.listeners.link


@pytest.mark.parametrize("ascii", [False, True])
@pytest.mark.parametrize("code", LANGUAGES)
def test_the_screens_fit_and_a_long_link_scans(link, code, ascii):
    language.set_language(code)
    game = family(4)
    for seat in range(4):
        game = changed(game, seat, name=f"Anne-Marie van der {list(Treasure)[seat]}")
    sitting = Sitting(game, phones=link, ascii=ascii, settings=Settings(language=code))
    assert scanned(sitting) == [link.link_url.upper()] * (not ascii) and link.link_url in "".join(sitting.text.split())
    sitting.phone(place=Place.FAR_AWAY)
    sitting.press("enter").wait(1).press("m").wait(1).click("#answer-0").wait(1).press("enter").wait(1)
    leave(sitting, 1).wait(1).press("q").wait(0.6).choose(sitting.look.spell(_("Someone joins"))).wait(1)
    assert sitting.screen.query("#who-joins")


def test_when_a_page_plays_on_the_end_and_its_question_give_way_to_the_board(phones):
    won = played_out(family(cards=1))
    sitting = Sitting(before_the_end(won), phones=phones).press("enter").wait(1)
    page = sitting.phone(won.players[won.view().winner].colour)
    sitting.do(lambda: sitting.table.seating.leave((won.view().winner + 1) % 3))
    page.do(walk=str(won.history.last.turn.square))
    assert sitting.wait(8).press("enter").says("Who still plays?")
    page.do(next="playOn")
    assert sitting.wait(1).screen is sitting.board_screen
