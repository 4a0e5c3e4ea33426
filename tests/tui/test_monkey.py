"""A toddler at the keyboard: nothing may crash, and nothing may be clipped."""

import random

import pytest

from doolhof.storage.saves import Save
from doolhof.tui import routes
from tests.support import Sitting, changed, example

KEYS = [*"abdfg12467mrRswpuUtvnoyq?+-杯", "space", "tab", "escape", "backspace", "pagedown", "wheel-up"]
KEYS += ["up", "down", "left", "right", "enter"] * 4
SIZES = [(80, 23), (80, 24), (100, 30), (81, 45), (122, 44), (140, 40), (170, 45), (240, 67), (30, 9)]


def openings():
    with_a_bot = changed(changed(example("whole-game-for-4", 37), 1, bot="easy"), 2, open_cards=True)
    return [
        routes.Start(),
        routes.Learn(),
        example("small-board", 3),
        with_a_bot,
        example("no-walk-home", 16),
        example("whole-game-for-3"),
    ]


@pytest.mark.parametrize("seed", range(12))
def test_random_keys_clicks_pauses_and_sizes(seed):
    chance = random.Random(seed)
    Save().write(example("shifted-not-moved"))
    sitting = Sitting(openings()[seed % 6], ascii=seed % 5 == 0)
    for _ in range(300):
        sitting.shell.finished, luck = False, chance.random()
        if luck < 0.55:
            sitting.press(chance.choice(KEYS))
        elif luck < 0.9 and sitting.shell.canvas.targets:
            area, _target = chance.choice(sitting.shell.canvas.targets[chance.choice([0, -12]) :])
            sitting.shell.hover(area.x, area.y)
            for _click in range(chance.choice([1, 2])):
                sitting.shell.click(area.x, area.y)
        elif luck < 0.98:
            sitting.wait(chance.choice([0.2, 0.8, 3]))
        else:
            sitting.shell.resize(*chance.choice(SIZES))
        assert {len(row) for row in sitting.cells} == {sitting.shell.size[0]}
