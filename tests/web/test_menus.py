"""The menus on a page, without a browser: who has them, and what they lead to."""

import json
from datetime import date
from queue import SimpleQueue

import pytest

from doolhof.engine import Turn
from doolhof.engine.kinds import Together
from doolhof.household.adaptive_difficulty import strength_of
from doolhof.household.household import Household
from doolhof.storage import lessons, results, settings
from doolhof.storage.settings import Settings
from doolhof.table.screens import Place
from doolhof.table.state import Activity
from doolhof.table.table import Table
from doolhof.training.lessons import LESSONS
from doolhof.web.front_end import FrontEnd
from doolhof.web.listeners import Listeners
from tests.at_table import play, question
from tests.support import example, finished, person, save_people, saved, won_against_match
from tests.web.support import Phone, family, next_game

NOT_HERE = {"refused": "That cannot be done on this screen."}


class Computer:
    """A table with a listener for its own browser, and no terminal."""

    def __init__(self):
        self.table, self.listeners, self.jobs = (
            Table(reaction_time=0),
            Listeners(host="127.0.0.1", port=0),
            SimpleQueue(),
        )
        self.settings = Settings()
        front_end = FrontEnd(self.table, self.jobs.put, print, str, lambda: self.settings, self._change_settings)
        self.listeners.listen(Place.COMPUTER, front_end)
        self.browsers = self.listeners.browsers

    def _change_settings(self, **changes):
        self.settings, error = settings.changed(self.settings, **changes)
        self.browsers.showing.set_settings(self.settings)
        return error

    def own_browser(self):
        return Phone(self.browsers, place=Place.COMPUTER)

    def tablet(self):
        (page := Phone(self.browsers)).send(shareScreen=True)
        return page


@pytest.fixture
def computer(cleanup):
    cleanup.callback((computer := Computer()).listeners.close)
    return computer


def items(page):
    return [item for section in page.last("menu")["sections"] for item in section["items"]]


def labels(page):
    return [item["label"] for item in items(page)]


def choose(page, *wanted):
    for label in wanted:
        [key] = [item["key"] for item in items(page) if item["label"] == label]
        page.send(item=key)
    return page


def shows(page):
    """Which of the three it was last sent."""
    messages = map(json.loads, reversed(page.texts))
    return next(kind for message in messages for kind in ("menu", "lobby", "table") if kind in message)


# Who may do what


def test_this_computers_browser_has_everything_and_a_shared_screen_nothing_of_the_computers(computer):
    for_everyone = ["New game", "Learn", "Puzzles", "Scores"]
    assert labels(computer.own_browser()) == [*for_everyone, "Phones", "Invite", "Settings"]
    assert labels(computer.tablet()) == for_everyone


@pytest.mark.parametrize(
    "message", [*({"item": each} for each in ("Phones", "Invite", "Settings")), {"open": "phones"}]
)
def test_a_shared_screen_opens_no_listener_and_changes_no_setting(computer, message):
    tablet = computer.tablet()
    assert "refused" in tablet.send(**message)
    assert "refused" in tablet.send(item="Show the code")
    assert computer.listeners.home is None


def test_a_shared_screen_admits_nobody(computer):
    tablet = choose(computer.tablet(), "New game", "Start")
    Phone(computer.browsers, place=Place.FAR_AWAY)
    assert tablet.question is None
    assert "refused" in tablet.send(question=question(computer.table).number, answer="watch")
    assert computer.table.admission.waiting


def without_menus(computer, kind):
    if kind == "phone":
        return Phone(computer.browsers, "red")
    if kind == "watcher":
        return Phone(computer.browsers, watch=True)
    if kind == "the own browser's tab that watches":
        return Phone(computer.browsers, browser_id=computer.own_browser().browser_id, place=Place.COMPUTER, watch=True)
    guests = Phone(computer.browsers, place=Place.FAR_AWAY)
    computer.table.admission.admit(guests.screen, [0, 1])
    return guests


@pytest.mark.parametrize("kind", ["phone", "watcher", "the own browser's tab that watches", "two guests at one screen"])
def test_phones_watchers_and_guests_get_no_menus(computer, kind):
    next_game(computer.browsers, family())
    page = without_menus(computer, kind)
    assert page.send(stop=True) == page.send(open="settings") == NOT_HERE
    computer.table.stop()
    new_person = {"name": "Oma", "colour": None, "little": False}
    for message in (
        {"item": "New game"},
        {"item": "+ Person", "person": new_person},
        {"back": True},
        {"shareScreen": True},
    ):
        assert page.send(**message) == NOT_HERE
    assert not any("menu" in json.loads(text) for text in page.texts)


def test_every_page_can_ask_for_help_but_a_visitor(computer):
    next_game(computer.browsers, family())
    assert Phone(computer.browsers, watch=True).send(help=True)["help"]["title"] == "How to play"
    visitor = Phone(computer.browsers, place=Place.FAR_AWAY)
    visitor.send(help=True)
    assert visitor.dropped


@pytest.mark.parametrize(("label", "is_stopped"), [("Stop", True), ("No", False)])
def test_leaving_an_unfinished_game_asks_the_table_first(computer, label, is_stopped):
    tablet = choose(computer.tablet(), "New game", "Start")
    tablet.send(stop=True)
    assert computer.table.playing
    assert tablet.question["title"] == question(computer.table).title == "Stop this game for everyone?"
    tablet.answer(label)
    assert (computer.table.playing is None) == is_stopped
    assert question(computer.table) is None


def test_the_address_admits_one_browser_and_any_other_needs_a_yes(computer):
    first, other = computer.own_browser(), computer.own_browser()
    assert shows(other) == "lobby"
    assert tuple(other.last("lobby")["treasures"]) == question(computer.table).treasures
    assert shows(Phone(computer.browsers, browser_id=first.browser_id, place=Place.COMPUTER)) == "menu"
    first.answer("Yes")
    assert shows(other) == "menu"


def test_a_fresh_address_closes_the_old_page_and_admits_one_browser_again(computer):
    first, old_url = computer.own_browser(), computer.listeners.own.url
    computer.listeners.close_own()
    computer.table.host.listen(Place.COMPUTER)
    assert first.last("closed")
    assert computer.listeners.own.url != old_url
    assert shows(computer.own_browser()) == "menu"


# What they lead to


def test_each_screen_has_its_own_place_and_all_follow_what_is_being_played(computer):
    own, tablet = choose(computer.own_browser(), "Scores"), choose(computer.tablet(), "New game")
    assert (own.last("menu")["title"], tablet.last("menu")["title"]) == ("Scores: the last seven days", "Who plays?")
    choose(tablet, "Start")
    assert tablet.last("table")["shared"] == ["red", "blue"]
    assert shows(own) == "lobby"
    computer.table.stop()
    assert own.last("menu")["title"] == tablet.last("menu")["title"] == ""


def test_new_game_seats_people_adds_one_and_deals_what_was_chosen(computer):
    save_people(person("Anna"))
    page = choose(computer.own_browser(), "New game", "Anna")
    page.send(item="+ Person", person={"name": "Mila", "colour": "green", "little": True})
    choose(page, "Together", "Small", "Fair game", "Start")
    game = computer.table.session.game
    assert [(each.name, each.little) for each in game.players] == [("Anna", False), ("Mila", True)]
    assert (type(game.kind), game.board, game.fair) == (Together, "small", True)


def test_even_it_out_is_offered_for_a_race_between_people(computer):
    page = choose(computer.own_browser(), "New game", "Even it out", "Start")
    assert computer.table.session.game.kind.even
    computer.table.stop()
    assert "Even it out" not in labels(choose(page, "New game", "Together"))


def test_a_little_one_starts_by_their_face(computer):
    save_people(person("Mila", little=True))
    choose(computer.own_browser(), "▶ Mila")
    game = computer.table.session.game
    assert (game.board, game.players[0].name, game.players[1].bot) == ("small", "Mila", "match")


def test_continue_opens_the_one_unfinished_game_or_offers_several(computer):
    saved(example("whole-game-for-2", 4))
    page = choose(computer.own_browser(), "Continue")
    assert len(computer.table.session.game.history) == 4
    saved(example("whole-game-for-3", 2))
    computer.table.stop()
    assert len(items(choose(page, "Continue"))) == 2


def test_the_ending_has_what_changes_next_time_play_on_the_rematch_and_the_start_screen(computer):
    page = choose(computer.own_browser(), "New game", "+ Computer", "Small", "Start")
    play(computer.table)
    end = page.last("table")
    assert [each["label"] for each in end["next"]] == ["Rematch", "Play on", "Start screen"]
    assert end["task"] == " ".join(computer.table.games.end.in_words) != ""
    assert end["notes"] == ["Look back on this game in the terminal."]
    assert "menu" in page.do(next="start")


def test_all_the_lessons_are_played_on_the_page(computer):
    page = choose(computer.own_browser(), "Learn")
    for number, lesson in enumerate(LESSONS):
        shown, turn = page.last("table"), Turn.parse(lesson.answer)
        assert shown["task"] == lesson.task
        page.do(walk=str(turn.square)) if shown["step"] == "move" else page.do(push=str(turn))
        assert page.last("table")["task"] == f"✓ {lesson.praise}"
        assert lessons.next_lesson() % len(LESSONS) == (number + 1) % len(LESSONS)
        page.do(next="next")
    assert (shows(page), page.last("menu")["title"]) == ("menu", "Who plays?")


def test_a_puzzle_is_made_in_the_background_and_its_stars_go_to_whoever_was_chosen(computer):
    save_people(person("Anna"))
    page = choose(computer.own_browser(), "Puzzles", "Anna", "The path", "1")
    assert page.last("menu")["footnote"] == "Making a puzzle…"
    computer.jobs.get(timeout=20)()
    assert computer.table.playing.activity is Activity.PUZZLE
    page.do(push=str(computer.table.exercises.puzzle.puzzle.solution[0]))
    assert page.last("table")["stars"] == 3
    assert [(each.person, each.solved_on) for each in Household().puzzle_results] == [("Anna", date.today())]
    page.do(next="next")
    computer.jobs.get(timeout=20)()
    assert computer.table.exercises.puzzle.puzzle.number == 2


def test_the_solution_asks_first_and_costs_the_stars(computer):
    page = choose(computer.own_browser(), "Puzzles", "The path", "1")
    computer.jobs.get(timeout=20)()
    page.do(next="solution")
    assert page.last("table")["solution"] == []
    page.answer("Show it")
    assert len(page.last("table")["solution"]) == 1
    page.do(push=str(computer.table.exercises.puzzle.puzzle.solution[0]))
    assert [each.stars for each in results.load()] == [0]


def test_the_language_and_the_theme_are_stored_and_reach_every_page(computer):
    phone = Phone(computer.browsers)
    page = choose(computer.own_browser(), "Settings", "light", "Nederlands")
    assert (settings.load().language, settings.load().theme) == ("nl", "light")
    assert (phone.last("look")["language"], phone.last("look")["scheme"]) == ("nl", "light")
    assert page.last("menu")["title"] == "Instellingen"


def test_the_code_for_phones_opens_the_home_network_only_after_a_second_tap(computer):
    page = choose(computer.own_browser(), "Phones")
    assert computer.listeners.home is None
    assert choose(page, "Show the code").last("menu")["address"] == computer.listeners.home.url


def test_during_a_game_the_browser_makes_a_link_admits_a_guest_and_makes_another(computer):
    computer.listeners.public_url = "https://game.example"
    page = choose(computer.own_browser(), "New game", "Start")
    page.send(open="invite")
    first_link = choose(page, "Make a link").last("menu")["address"]
    guest = Phone(computer.browsers, place=Place.FAR_AWAY)
    page.answer("Blue")
    assert guest.last("table")["seat"] == "blue"
    choose(page, "Make a new link").answer("Yes")
    assert guest.last("closed")
    assert page.last("menu")["address"] not in ("", first_link)
    assert "table" in page.send(back=True)


def test_this_computers_browser_takes_over_the_people_of_a_screen_that_is_offline(computer):
    page = choose(computer.own_browser(), "New game", "Start")
    tablet, phone = Phone(computer.browsers, share=["red", "blue"]), Phone(computer.browsers)
    assert "shared" not in page.last("table") and "refused" in page.send(playHere=True)
    tablet.disconnect()
    assert "refused" in phone.send(playHere=True)
    assert "To play here, tap the door." in page.last("table")["notes"]
    page.send(**next(each["send"] for each in page.last("table")["door"] if each["label"] == "Play here: Red, Blue"))
    assert page.last("table")["shared"] == ["red", "blue"]


def test_a_persons_page_has_their_medals_and_starts_a_game_for_the_next(computer):
    save_people(person("Anna"))
    finished(won_against_match(4))
    page = choose(computer.tablet(), "Scores", "All time", "Anna")
    assert [item["label"] for item in items(page) if item["chosen"]] == ["snail", "ladybird"]
    assert "4/4" in [item["note"] for item in items(page)]
    choose(page, "Play for the butterfly")
    assert page.last("table")["shared"] == ["red"]
    assert computer.table.session.players[1].strength == strength_of(6)
