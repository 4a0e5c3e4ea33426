"""A toddler at the keyboard: nothing may crash, and nothing may be cut off."""

import random

import pytest

from doolhof.storage.saves import Save
from doolhof.tui.menus.new_game import NewGameScreen
from doolhof.tui.menus.start import StartScreen
from tests.sitting import Sitting, lesson, options_form
from tests.support import changed, example

KEYS = [*"abdfg12467mrRswpuUtvnoyq?+-杯", "space", "tab", "escape", "backspace", "pagedown", "wheel-up"]
KEYS += ["up", "down", "left", "right", "enter"] * 4
SIZES = [(80, 23), (80, 24), (100, 30), (81, 45), (122, 44), (140, 40), (170, 45), (240, 67), (30, 9)]


def openings():
    with_a_bot = changed(changed(example("whole-game-for-4", 37), 1, bot="easy"), 2, open_cards=True)
    return [
        StartScreen,
        lesson(),
        example("small-board", 3),
        with_a_bot,
        example("no-walk-home", 16),
        example("whole-game-for-3"),
        options_form,
        NewGameScreen,
        example("together-small-unfinished"),
    ]


def spot_to_click(sitting, chance):
    """On a control in a menu, and otherwise anywhere."""
    controls = [
        each.region for each in (*sitting.screen.focus_chain, *sitting.screen.query("FooterKey")) if each.region
    ]
    area = chance.choice([*controls, sitting.screen.region])
    return chance.randrange(area.x, area.right), chance.randrange(area.y, area.bottom)


@pytest.mark.parametrize("seed", range(9))
def test_random_keys_clicks_pauses_and_sizes(seed):
    chance = random.Random(seed)
    Save().write(example("shifted-not-moved"))
    sitting = Sitting(openings()[seed], ascii=seed % 5 == 0)
    for _ in range(50):
        luck = chance.random()
        if luck < 0.55:
            sitting.press(chance.choice(KEYS))
        elif luck < 0.88:
            spot = spot_to_click(sitting, chance)
            for _click in range(chance.choice([1, 2])):
                sitting.click_at(*spot)
        elif luck < 0.98:
            sitting.wait(chance.choice([0.2, 0.8, 3]))
        else:
            sitting.resize(*chance.choice(SIZES))
        assert {len(row) for row in sitting.cells} == {sitting.size[0]}
