"""Whole games under Textual's Pilot, with its own keys and clicks and the real event loop."""

import asyncio

import pytest

from doolhof.engine import Colour, Player, deal
from doolhof.storage.settings import Settings
from doolhof.text.commands import Command
from doolhof.tui.app import DoolhofApp
from doolhof.tui.canvas.targets import ArrowTarget
from doolhof.tui.widgets.base import Text
from doolhof.web.listeners import Listeners
from tests.support import keys_for, played_out, table_with


@pytest.fixture(autouse=True)
def quick_app():
    """In place of the fixture that changes Textual's timers and drawing."""


def pilot_plays(start, play_turn):
    now, whole = [0.0], played_out(start)
    options = {"depth": "truecolour", "ascii": False, "clock": lambda: now[0]}

    async def play():
        table = table_with(start, clock=options.pop("clock"))
        app = DoolhofApp(table, Settings(animation="off"), Listeners(), **options)
        async with app.run_test(size=(80, 24)) as pilot:
            screen = app.screen
            for played in whole.history:
                await play_turn(pilot, played, now)
            await pilot.pause()
            return screen.view.history, app.screen.query_one(".heading", Text).content

    history, heading = asyncio.run(play())
    assert history == whole.history
    assert f"{whole.players[whole.view().winner].name} wins" in heading


def test_three_people_play_a_whole_game_with_secret_cards_by_keys():
    async def by_keys(pilot, played, now):
        await pilot.press(*keys_for(played.before, played.turn))
        if played.found:
            now[0] += 1
            await pilot.pause(0.2)  # or Enter would count as held down
            await pilot.press("enter")

    players = [Player(colour, name) for colour, name in zip(Colour, ("Anna", "Joost", "Mila"), strict=False)]
    pilot_plays(deal(players, seed=3, cards=1), by_keys)


def test_two_children_play_a_whole_game_with_open_cards_by_mouse():
    async def by_mouse(pilot, played, now):
        arrow, tile, square = played.turn
        turns = [Command.TURN] * played.before.spare.rotations.index(tile)
        for target in (*turns, ArrowTarget(arrow), ArrowTarget(arrow), square):
            now[0] += 1
            area = pilot.app.screen.game_view.area_of(target)
            await pilot.click(offset=(area.x + area.width // 2, area.y + area.height // 2))

    pilot_plays(deal([Player(Colour.RED, "Anna", True), Player(Colour.BLUE, "Joost", True)], seed=3, cards=2), by_mouse)
