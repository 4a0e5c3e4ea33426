"""The menus, driven by Textual's Pilot."""

import asyncio
import gc
import weakref

import pytest
from textual import events
from textual.widgets import Input

from doolhof import bots
from doolhof.engine import Colour, Player, deal
from doolhof.household.household import Household
from doolhof.storage import lessons
from doolhof.storage.settings import Settings
from doolhof.table.table import Table
from doolhof.tui.app import DoolhofApp
from doolhof.tui.game.screen import GameScreen
from doolhof.tui.menus.new_game import NewGameScreen
from doolhof.tui.menus.saved_games import ContinueScreen, SavedGamesScreen
from doolhof.tui.menus.start import StartScreen
from doolhof.tui.results.end import EndScreen
from doolhof.tui.widgets.controls import TextButton
from doolhof.web.listeners import Listeners
from tests.sitting import AtTable, saved_game
from tests.support import example, keys_for, on_disk, person, save_people, saved


@pytest.fixture(autouse=True)
def quick_app():
    """In place of the fixture that changes Textual's timers and drawing."""


def with_pilot(start):
    """Runs a test, which is given a `Pilot`."""

    def decorate(test):
        async def run():
            table, options = Table(), {"depth": "truecolour", "ascii": False}
            if isinstance(start, AtTable):
                start.begin(table)
            else:
                options["first_screen"] = start
            app = DoolhofApp(table, Settings(animation="off"), Listeners(), **options)
            async with app.run_test(size=(80, 24)) as pilot:
                await settle(pilot)
                await test(pilot)

        return lambda: asyncio.run(run())

    return decorate


async def settle(pilot, seconds=0.6):
    """Long enough for background work, and for the next click not to be the second of a double one."""
    # A pause draws, and the task that draws keeps hold of the screens that it drew. So it gets a task of its own.
    await asyncio.create_task(pilot.pause(seconds))


def all_at_once(app, *keys):
    for key in keys:
        app.post_message(events.Key(key, key if len(key) == 1 else None))


def start_with_a_childs_games_on_top_of_the_familys():
    save_people(anna := person("Anna"), mila := person("Mila", "green", little=True))
    saved(deal([anna.player, mila.player], seed=1), age=100)
    for seed in range(5):
        saved(deal([mila.player, Player(Colour.YELLOW, bot="easy")], seed=seed), age=seed)
    return StartScreen()


@with_pilot(start_with_a_childs_games_on_top_of_the_familys)
async def test_continue_offers_each_tables_last_game_and_the_saved_games(pilot):
    await pilot.press("enter")
    await settle(pilot)
    assert isinstance(pilot.app.screen, ContinueScreen) and "Race," in pilot.app.export_screenshot()
    await pilot.press("down", "down", "enter")
    await settle(pilot)
    assert isinstance(pilot.app.screen, SavedGamesScreen)
    await pilot.press("escape", "up", "up", "right", "enter")
    await settle(pilot)
    assert [player.name for player in pilot.app.screen.view.players] == ["Anna", "Mila"]


@with_pilot(NewGameScreen)
async def test_a_name_typed_in_one_burst_keeps_its_order_and_the_buttons_keep_their_places(pilot):
    def places():
        return [
            pilot.app.screen.query_one(each).region for each in ("#add-person", "#add-computer", "#fair", "#options")
        ]

    before = places()
    await pilot.click("#add-person")
    await settle(pilot)
    all_at_once(pilot.app, "J", "x", "backspace", *"oost")
    await settle(pilot)
    assert pilot.app.screen.query_one(Input).value == "Joost"
    await pilot.press("enter")
    await settle(pilot)
    assert [each.name for each in Household().people] == ["Joost"] and places() == before


@with_pilot(saved_game(example("whole-game-for-2")))
async def test_the_end_of_a_game_for_two_has_three_choices_and_down_goes_to_the_next(pilot):
    await settle(pilot)
    assert isinstance(end := pilot.app.screen, EndScreen)
    assert [str(each.label) for each in end.query(TextButton)][1:] == ["Look back", "Start screen"]
    await pilot.press("down")
    assert end.focused.id == "look-back"


@with_pilot(saved_game(example("whole-game-for-2")))
async def test_a_rematch_lets_go_of_the_last_games_screen(pilot):
    await settle(pilot)
    last = weakref.ref(pilot.app.screen_stack[1])
    await pilot.press("enter")
    await settle(pilot, 1.5)
    gc.collect()
    assert isinstance(pilot.app.screen, GameScreen) and last() is None


@with_pilot(saved_game(deal(2, seed=1)))
async def test_input_behind_a_quit_is_dropped(pilot):
    all_at_once(pilot.app, "b", "1", "q", "y", "enter", "m")
    await asyncio.sleep(1)
    assert pilot.app.return_code == 0 and on_disk() == []


@with_pilot(saved_game(deal(2, seed=1)))
async def test_a_mouse_move_from_beyond_a_window_that_has_shrunk_is_harmless(pilot):
    for kind in (events.MouseMove, events.MouseDown, events.MouseUp):
        pilot.app.screen.game_view.post_message(kind(None, 150, 40, 0, 0, 1, False, False, False))
    await pilot.press("b", "1")
    await settle(pilot)
    assert not pilot.app.crash_report and pilot.app.screen.state.chosen.square is not None


@with_pilot(StartScreen)
async def test_learn_goes_on_where_it_was_left(pilot):
    lessons.remember_next(3)
    await pilot.click("#learn")
    await settle(pilot)
    attempt = pilot.app.screen.session
    assert attempt.number == 3
    await pilot.press("escape")
    for turn in bots.solve(attempt.view(0)):
        await pilot.press(*keys_for(attempt.view().maze, turn))
    await settle(pilot)
    assert lessons.next_lesson() == 4
