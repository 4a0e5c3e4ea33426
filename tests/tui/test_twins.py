"""Two games that differ only in one player's hidden cards, under the same random hands.

The judge knows only what the table does: the keys, the clock, and the words on the screen.
"""

import random
import re

import pytest

from doolhof.engine import Colour, Phase, Player, Treasure, Turn, deal
from doolhof.text.commands import Command
from doolhof.tui.painting.players import SeatTarget
from tests.support import Sitting, changed, keys_for

NAMES = ("Anna", "Joost", "Mila")
WAIT, REPEAT, SHOWN = 0.7, 0.15, 3  # seconds
KEYS = [*["space"] * 6, *"ttt", "tab", "tab", "enter", "enter", "escape", *"wwuUyprsv", "up", "b"]
PAUSES = (0, 0, 0.03, 0.2, 0.2, 0.5, 0.8, 0.8, 3.2)


def twins(seed):
    players = [Player(colour, name) for colour, name in zip(Colour, NAMES[: 2 + seed % 2], strict=False)]
    players += [Player(Colour.GREEN, bot="easy")] if seed % 3 == 0 else []
    game, seat = deal(players, seed=seed, cards=4), seed // 2 % 2
    undealt = [card for card in Treasure if all(card not in hand.cards for hand in game.start.hands)]
    return game, changed(game, seat, undealt[:4]), seat


def random_hands(chance, sitting, game, secretive):
    """Keys, things to click on, and seconds to wait. Others often find their treasure; `secretive` does not try."""
    while True:
        view, luck = sitting.view, chance.random()
        if luck < 0.2 and view.phase is Phase.SHIFT:
            shifts = [(shift, view.maze.shift(*shift)) for shift in view.maze.shifts()]
            turns = [(Turn(*shift, end), maze) for shift, maze in shifts for end in maze.reach(maze.pawn(view.mover))]
            cards = game.start.hands[view.mover].cards[len(view.seats[view.mover].found) :][:1]
            finds = [each for each in turns if each[1].treasure_at(each[0].square) in cards and view.mover != secretive]
            yield from keys_for(view.maze, chance.choice(finds if luck < 0.1 and finds else turns)[0])
        elif luck < 0.3:
            key = chance.choice(("t", "space", "enter"))
            yield from (key, 0.5, *(key, 0.05) * 6)
        elif luck < 0.32:
            yield from ("?", 0.8, "escape")
        elif luck < 0.4:
            yield chance.choice((Command.PEEK, Command.PEEK, SeatTarget(0), SeatTarget(1)))
        else:
            yield chance.choice(KEYS)
        yield float(chance.choice(PAUSES))


class Judge:
    """Says until when the screen may depend on the cards of the player called `name`."""

    def __init__(self, name, sitting):
        self.name, self.sitting = name, sitting
        self.box = self.holder = self.handed_at = self.warned_at = self.showing = None
        self.last_key, self.until = (None, 0), 0
        self.picked = self.unsure = False
        self.watch()
        self.handed_at = 0

    def watch(self):
        text, now = self.sitting.text, self.sitting.now
        box = match[1] if (match := re.search(r"([A-Z]\w+)'s card", text)) else None
        holder = match[1] or match[2] if (match := re.search(r"(\w+)'s turn  |Well done, (\w+)", text)) else self.holder
        if holder != self.holder:
            self.holder, self.handed_at, self.picked = holder, None, False
        self.box = box
        if box != holder and self.handed_at and now - self.handed_at < WAIT - 1e-6:
            self.handed_at = None
        if self.handed_at is None and box == holder:
            self.handed_at = now
        self.warned_at = (self.warned_at or now) if "look away!" in text else None
        if self.showing and now >= self.until:
            self.hide()

    def hide(self):
        if self.showing and self.showing[0] == "peek" and self.showing[1] != self.holder:
            self.picked, self.unsure = False, True
        self.showing = None

    def before(self, key):
        now, showing = self.sitting.now, self.showing
        held = isinstance(key, str) and key == self.last_key[0] and now - self.last_key[1] <= REPEAT
        if type(key) is str:
            self.last_key = key, now
        peeks = key == "space" or key is Command.PEEK
        if showing and ((peeks or key == "w") if showing[0] == "peek" else key == "t"):
            self.until = now + SHOWN
            return
        if showing and showing[0] == "tip" and key == "enter":  # its square stays marked after its push
            return
        self.hide()
        if peeks and self.box in NAMES and (not held or key is Command.PEEK):
            settled = self.box == self.holder and self.handed_at is not None and now - self.handed_at >= WAIT - 1e-6
            if (self.picked or settled) and not self.unsure:
                self.showing, self.until = ("peek", self.box), now + SHOWN
            self.unsure = False
        elif key == "t" and not held and self.warned_at and now - self.warned_at >= WAIT - 1e-6:
            self.showing, self.until = ("tip", self.holder), now + SHOWN
        elif not showing and key not in ("space", "w", "escape", "?"):  # the mover is at the keys again
            self.unsure = False

    def after(self, key):
        self.watch()
        if key == "tab" or isinstance(key, SeatTarget):
            self.picked, self.unsure = True, False
        elif self.showing and self.showing[1] != self.box:  # it was asked for under another name
            self.showing = None

    @property
    def allows(self):
        return self.showing is not None and self.showing[1] == self.name


@pytest.mark.parametrize("seed", range(8))
def test_the_screens_differ_only_during_that_players_own_peek_or_tip(seed):
    game, other_game, seat = twins(seed)
    one, other = Sitting(game), Sitting(other_game)
    judge, differed = Judge(NAMES[seat], one), set()
    hands = random_hands(random.Random(seed), one, game, seat)
    for _ in range(700):
        deed = next(hands)
        if isinstance(deed, float):
            for _moment in range(1 + int(deed / 0.11)):
                for sitting in (one, other):
                    sitting.wait(deed / (1 + int(deed / 0.11)))
                judge.watch()
                assert judge.allows or one.cells == other.cells, f"{one.text}\n{other.text}"
            continue
        targets = [target for _area, target in one.shell.canvas.targets if type(target) is type(deed)]
        if type(deed) is not str and deed not in targets:
            continue
        judge.before(deed)
        for sitting in (one, other):
            sitting.press(deed) if type(deed) is str else sitting.click(deed)
        judge.after(deed)
        if one.view.history != other.view.history:  # a find or a played tip has forked them
            break
        if one.cells != other.cells:
            assert judge.allows, f"{deed!r}\n{one.text}\n{other.text}"
            differed.add(judge.showing[0])
    assert "peek" in differed or one.view.history != other.view.history
