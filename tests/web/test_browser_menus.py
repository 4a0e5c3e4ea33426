"""The whole game in one window: by keyboard alone, with large text, and under axe."""

import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from doolhof.storage.settings import THEMES, Settings
from doolhof.text import language
from doolhof.training.lessons import LESSONS
from doolhof.training.puzzles import stickers
from tests.support import example, finished, keys_for, person, played_out, save_people, saved, sq, turns_of
from tests.web.on_the_page import (
    DOOLHOF,
    LAYOUT_FAULTS,
    SKIPPING_CLOCK,
    TAP_GUARD,
    Terminal,
    chromium_only,
    hand_points_at,
    square,
)
from tests.web.support import family

pytestmark = chromium_only
LAPTOP, PHONE = (1366, 650), (360, 640)
_KEYS = {"enter": "Enter"}


@pytest.fixture
def window(phone, tmp_path):
    """Runs a command with --browser, and gives the page that it opens. The terminal is `page.terminal`."""

    @contextmanager
    def window(*argv, size=LAPTOP):
        stand_in, url = tmp_path / "browser", tmp_path / "url"
        stand_in.write_text(f'#!/bin/sh\necho "$1" > {url}.new; mv {url}.new {url}\n')
        stand_in.chmod(0o755)
        with Terminal(DOOLHOF, *argv, "--browser", BROWSER=str(stand_in)) as terminal:
            deadline = time.monotonic() + 20
            while not url.exists():
                terminal.drain(0.05)
                assert time.monotonic() < deadline
            page = phone(SimpleNamespace(url=url.read_text().strip()), None, size)
            page.terminal, until = terminal, page.until
            page.until = lambda condition, about="": until(lambda: terminal.drain(0.01) or condition(), about)
            yield page

    return window


def press(page, *keys):
    for key in keys:
        page.page.keyboard.press(_KEYS.get(key, key))
        page.terminal.drain(0.12) if hasattr(page, "terminal") else time.sleep(0.12)
    return page


def serious_faults(page):
    from axe_playwright_python.sync_playwright import Axe

    time.sleep(0.5)  # a question's buttons are dimmed at first
    violations = Axe().run(page.page).response["violations"]
    serious = (each for each in violations if each["impact"] in ("serious", "critical"))
    return [(each["id"], node["target"], node["failureSummary"]) for each in serious for node in each["nodes"]]


def a_household():
    save_people(person("Anna"), person("Joost", "blue"), person("Mila", "green", little=True))
    for name in ("whole-game-for-3", "together-won"):
        finished(example(name))
    for turns in (2, 4):
        saved(example("whole-game-for-2", turns))


def every_menu(page):
    """Goes to each, and back to the start screen."""
    yield page.see(".parade")
    for labels in (
        ["Continue"],
        ["New game", "+ Person"],
        ["Puzzles", "The path"],
        ["Puzzles", "More puzzles"],
        ["Scores", "Anna"],
        ["Scores", "All time"],
        ["Scores", "Mila", "Puzzles", "The path"],
        ["Phones", "Show the code"],
        ["Invite"],
        ["Settings"],
    ):
        for label in labels:
            yield page.choose(f"+ {language._('Person')}" if label == "+ Person" else language._(label))
        while not page.count(".parade"):
            press(page, "Escape").terminal.drain(0.2)
    yield press(page, "?").see("#guide .steps")
    press(page, "Escape")


@pytest.mark.parametrize("theme", THEMES)
def test_axe_finds_nothing_serious_in_any_menu_or_lesson(window, theme):
    a_household()
    with window("play", "--theme", theme, "--host", "127.0.0.1", "--port", "0") as page:
        for shown in every_menu(page):
            assert serious_faults(shown) == []
        assert serious_faults(page.choose("Learn").see("#task")) == []


@pytest.mark.parametrize("theme", THEMES)
def test_axe_finds_nothing_serious_in_a_game(phone, serve, theme):
    unfinished = (example("whole-game-for-4", 37), example("together-won", 5), example("chase-won", 5))
    for game in (*unfinished, example("whole-game-for-3")):
        served = serve(game)
        served.do(lambda: served.browsers.showing.set_settings(Settings(theme=theme)))  # noqa: B023
        own = phone(served, game.players[0].colour)
        page = phone(served, None, LAPTOP).see(".seat")
        assert serious_faults(page) == []
        assert serious_faults(page.tap("#share")) == []
        for shown in (own, page.choose("Start").see("#maze"), phone(served).tap("#watch").see("#maze")):
            assert serious_faults(shown) == []
        assert serious_faults(page.tap("#door").see("#more")) == []


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_no_menu_is_wider_than_a_phone(window, code):
    a_household()
    language.set_language(code)
    too_wide = "() => [...document.querySelectorAll('html, #guide, .entry, #question > div')].filter((node) => "
    too_wide += "node.scrollWidth > node.clientWidth + 1).map((node) => node.textContent.slice(0, 40))"
    with window("play", "--lang", code, "--host", "127.0.0.1", "--port", "0", size=PHONE) as page:
        for shown in every_menu(page):
            assert shown.run(too_wide) == []


def test_a_game_from_the_start_screen_to_the_rematch_by_keys_alone(window):
    end = played_out(start := family(2, seed=8, cards=2, board="small"))
    saved(start.play(turns_of(end)[0]))
    with window() as page:
        press(page.see(".main:focus", "Continue"), "enter")
        for seat, turn, maze, _found in list(end.history)[1:]:
            page.see("#title", f"{end.players[seat].name}'s turn").pause().pause()
            *choosing, _push = keys_for(maze, turn._replace(square=None))
            press(page, *choosing).see(".slid").until(lambda: page.count("#go:enabled"))
            press(page, "enter").see(".lit").until(lambda: not page.count(".slid")).pause().pause()
            press(page, *(["s"] if turn.square == maze.shift(*turn[:2]).pawn(seat) else [*str(turn.square), "enter"]))
            page.until(lambda: f"{end.players[seat].name}'s turn" not in page.text("#title"))  # noqa: B023
            assert page.text("#news").startswith(f"{end.players[seat].name}: pushed at {turn.arrow}, ")
            if "Well done" in page.text("#title"):
                press(page.pause().pause(), "enter")
        page.terminal.see("wins")
        press(page.see("#next button:enabled"), "enter").see("#title", "'s turn")


def test_a_double_tap_on_a_new_person_cannot_save_the_empty_form(window):
    open_the_form = """() => {
        [...document.querySelectorAll(".entry")].find((node) => node.textContent === "+ Person").click();
        return document.querySelector("#more button").disabled;
    }"""
    with window() as page:
        assert page.choose("New game").see(".main", "Start").run(open_the_form)
        page.see("#more button:enabled", "Save")


def test_the_up_key_visits_every_row_of_a_menu(window):
    with window() as page:
        page.choose("New game").see(".main:focus", "Start")
        rows = [press(page, "ArrowUp").text(":focus") for _ in range(3)]
    assert rows[0] in ("Fair game", "Even it out")
    assert rows[1] in ("Race", "Chase", "Together", "Small", "Quick", "Classic")
    assert rows[2].startswith("+ ")


def test_one_arrow_key_goes_round_all_the_arrows_and_then_among_the_lit_squares(phone, serve):
    game = serve(family())
    page = phone(game, "red", LAPTOP)
    chosen = [
        press(page, "ArrowRight").see(".arrow.chosen:focus").shown(":focus", "node.dataset.arrow")[0] for _ in range(12)
    ]
    assert chosen[:4] == ["b1", "d1", "f1", "g2"]
    assert len(set(chosen)) == 12
    press(page, *keys_for(game.session.view().maze, game.session.suggestion(0)._replace(square=None))).see(
        "#other", "stay"
    )
    press(page, "ArrowRight", "ArrowDown").see(".lit.chosen:focus")


def test_enter_pushes_before_the_try_is_on_show_and_the_next_key_counts_at_once(phone, serve):
    game = serve(family())
    page = phone(game, "red", LAPTOP)
    time.sleep(TAP_GUARD)
    game.delay = 0.3
    page.page.keyboard.type("d1r\n")
    page.see("#other", "stay").page.keyboard.type("s")
    page.see("#title", "Joost's turn")
    assert game.session.game.history.last.turn[:2] == (sq("d1"), family().position.maze.spare.turned())


def test_space_shows_the_card_until_it_is_released_and_only_after_a_fresh_press(phone, serve):
    game = serve(family())
    page = phone(game, None, LAPTOP).share()
    keyboard = page.page.keyboard
    keyboard.down("Space")
    page.see("#card.held.red").see("#card-in-words", "dragon")
    game.play(game.session.suggestion(0))
    page.see("#go", "I am Joost")
    time.sleep(TAP_GUARD)
    press(page, "enter").see("#card", "hold to see")
    keyboard.down("Space")  # it is still down, so this one repeats
    assert not page.pause().count(".held")
    keyboard.up("Space")
    keyboard.down("Space")
    page.see("#card.held.yellow")
    keyboard.up("Space")
    assert not page.count(".held, .goal")
    assert page.text("#card-in-words") == ""


def test_the_focus_stays_inside_a_dialog_and_comes_back_afterwards(phone, serve):
    page = phone(serve(family()), "red")
    page.run("() => document.getElementById('door').focus()")
    press(page, "q").see("#more").pause()
    for key in ["Tab"] * 7 + ["Shift+Tab"] * 7:
        assert press(page, key).count("#question :focus") == 1
    assert press(page, "Escape").count("#door:focus") == 1


@pytest.mark.parametrize("size", [PHONE, LAPTOP, (820, 1106)])
def test_text_follows_the_browsers_font_size(phone, serve, size):
    page = phone(serve(family()), "red", size)
    font_size = "parseFloat(getComputedStyle(node).fontSize)"
    usual = page.shown("#prompt", font_size)[0]
    page.context.new_cdp_session(page.page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    page.until(lambda: page.shown("#prompt", font_size)[0] > 1.3 * usual)
    assert set(page.run(LAYOUT_FAULTS)) <= {"HTML"}, "the page may scroll, but nothing is cut off"


def test_learn_and_puzzle_open_in_the_browser_and_a_quit_does_not_send_it_to_a_code(window):
    with window("learn", "2") as page:
        page.see("#task", LESSONS[1].task).see("#hand")
        page.terminal.type("\x03")
        page.see("#heading", "open it from the terminal")


def test_a_puzzle_in_plain_follows_the_page_to_the_start_screen_and_into_a_game(window):
    with window("puzzle", "--path", "1", "--plain") as page:
        page.see("#title", "Path 1").tap("#door").choose("Start screen").see(".parade")
        page.terminal.see("Nothing is being played.")
        page.choose("New game").choose("Start").see("#title", "Red's turn")
        page.terminal.see("Red's turn")


def test_a_little_one_wins_a_sticker_with_a_hand_that_comes_only_when_asked(window):
    save_people(person("Mila", "green", little=True))
    puzzle = stickers.on_path(1)
    arrow, treasure = f"[data-arrow={puzzle.solution.arrow}]", square(puzzle.solution.square)
    with window("play", size=PHONE) as page:
        page.choose("Puzzles").choose("The path").choose("▶ 1").see("#maze").pause()
        assert not page.count("#tip.blinks")
        page.run(f"() => {{ {SKIPPING_CLOCK}; ahead = 12000; }}")
        page.resize(390, 844)  # which makes the page look at its clock
        page.see("#tip.blinks").resize(*PHONE)
        for part in (arrow, treasure):
            assert not page.count("#hand")
            page.tap("#tip").until(lambda: hand_points_at(page, part))  # noqa: B023
            page.tap(part).see(".slid").pause()
        page.tap("#go").see("#task .art-sticker")
        assert page.run(LAYOUT_FAULTS) == []
        assert serious_faults(page) == []
        page.pause().pause().choose("Stickers").see("[aria-pressed=true]", "1")
