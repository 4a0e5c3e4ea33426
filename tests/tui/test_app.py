"""Whole games through Textual itself."""

import asyncio

import pyte
from doolhof.tui.router import shell_at

from doolhof.engine import Colour, Player, deal
from doolhof.storage.settings import Settings
from doolhof.text.commands import Command
from doolhof.tui import routes
from doolhof.tui.app import DoolhofApp
from doolhof.tui.painting.margins import ArrowTarget
from tests.support import example, keys_for, played_out, spot


def pilot_plays(start, whole, play_turn):
    now = [0.0]
    shell = shell_at(routes.Play(start), Settings(animation="off"), clock=lambda: now[0])

    async def session():
        app, screen = DoolhofApp(shell), pyte.Screen(80, 24)
        app.write = pyte.Stream(screen).feed
        async with app.run_test(size=(80, 24)) as pilot:
            for played in whole.history:
                await play_turn(pilot, shell, played, now)
            await pilot.pause()
            return "\n".join("".join(cell.data for _x, cell in sorted(screen.buffer[y].items())) for y in range(24))

    text = asyncio.run(session())
    assert shell.screens[0].view.history == whole.history
    assert f"{whole.players[whole.view().winner].name} wins" in text


def test_three_people_play_a_whole_game_with_secret_cards_by_keys():
    async def by_keys(pilot, shell, played, now):
        await pilot.press(*keys_for(played.before, played.turn))
        if played.found:
            now[0] += 1
            await pilot.press("enter")

    pilot_plays(example("whole-game-for-3", 0), example("whole-game-for-3"), by_keys)


def test_two_children_play_a_whole_game_with_open_cards_by_mouse():
    async def by_mouse(pilot, shell, played, now):
        arrow, tile, square = played.turn
        turns = [Command.TURN] * played.before.spare.rotations.index(tile)
        for target in (*turns, ArrowTarget(arrow), ArrowTarget(arrow), square):
            now[0] += 1
            await pilot.click(offset=spot(shell.canvas, target))

    start = deal([Player(Colour.RED, "Anna", True), Player(Colour.BLUE, "Joost", True)], seed=3, cards=2)
    pilot_plays(start, played_out(start), by_mouse)
