"""Two games that differ only in one player's hidden cards, under the same random input.

The judge knows only what the players do and see: the keys, the clock, and the words on the screen.
"""

import random
import re

import pytest

from doolhof.engine import Colour, Phase, Player, Treasure, Turn, deal
from doolhof.text.commands import Command
from doolhof.tui.canvas.targets import SeatTarget
from doolhof.tui.terminal.detection import Protocol
from tests.sitting import Sitting
from tests.support import changed, keys_for

NAMES = ("Anna", "Joost", "Mila")
WAIT, REPEAT, SHOWN = 0.7, 0.15, 3  # seconds
KEYS = [*["space"] * 6, *"ttt", "tab", "tab", "enter", "enter", "escape", *"wwuUyprsv", "up", "b"]
STEPS = 250
PAUSES = (0, 0, 0.03, 0.2, 0.2, 0.5, 0.8, 0.8, 3.2)


def twins(seed):
    players = [Player(colour, name) for colour, name in zip(Colour, NAMES[: 2 + seed % 2], strict=False)]
    players += [Player(Colour.GREEN, bot="easy")] if seed % 3 == 0 else []
    game, seat = deal(players, seed=seed, cards=4), seed // 2 % 2
    undealt = [card for card in Treasure if all(card not in hand.cards for hand in game.start.hands)]
    return game, changed(game, seat, undealt[:4]), seat


def random_input(chance, sitting, game, secretive):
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
        self.warned_at = None  # since when "look away" has been in view
        self.showing, self.until = None, 0  # ("peek" or "tip", whose)
        self.last_key = None, 0
        self.box_name = NAMES[0]
        self.may_get_the_box = False  # whether the last input was one that asks for it
        self.watch()

    def watch(self):
        text, now = self.sitting.text, self.sitting.now
        if match := re.search(r"([A-Z]\w+)'s card|Next: ", text):
            is_new_owner = match[1] in NAMES and match[1] != self.box_name
            assert self.may_get_the_box or not is_new_owner, text
            self.box_name = match[1]
        self.warned_at = (self.warned_at or now) if "look away!" in text else None
        if now >= self.until:
            self.showing = None

    def before(self, key):
        now, showing = self.sitting.now, self.showing
        held = type(key) is str and key == self.last_key[0] and now - self.last_key[1] <= REPEAT
        if type(key) is str:
            self.last_key = key, now
        peeks = key == "space" or key is Command.PEEK
        self.may_get_the_box = key in ("tab", "up", "r", *"1234567") or isinstance(key, SeatTarget)
        self.may_get_the_box |= key == "enter" and not held and "Enter takes the" in self.sitting.text
        if showing and ((peeks or key == "w") if showing[0] == "peek" else key == "t"):
            self.until = now + SHOWN
        elif showing and showing[0] == "tip" and key == "enter":  # its square stays marked after its push
            pass
        elif peeks and not held:
            self.showing, self.until = ("peek", self.box_name), now + SHOWN
        elif key == "t" and not held and self.warned_at and now - self.warned_at >= WAIT - 1e-6:
            self.showing, self.until = ("tip", self.box_name), now + SHOWN
        else:
            self.showing = None

    def after(self):
        self.watch()
        self.may_get_the_box = False

    @property
    def allows(self):
        return self.showing is not None and self.showing[1] == self.name


class ImageBytes:
    """Compares what two terminals are sent. The write that hides a card may still depend on it."""

    def __init__(self, *sittings):
        self.sittings, self.was_allowed = sittings, False

    def check(self, allowed):
        one, other = (sitting.take_output() for sitting in self.sittings)
        assert allowed or self.was_allowed or (one == other) is True  # `is`: pytest would take minutes to compare them
        self.was_allowed = allowed


@pytest.mark.parametrize(("seed", "images"), [(0, None), (1, Protocol.KITTY), (2, Protocol.SIXEL), (3, None)])
def test_the_screens_differ_only_during_that_players_own_peek_or_tip(seed, images):
    game, other_game, seat = twins(seed)
    one, other = Sitting(game, images=images), Sitting(other_game, images=images)
    sent = ImageBytes(one, other)
    sent.check(False)
    judge, differed = Judge(NAMES[seat], one), set()
    inputs = random_input(random.Random(seed), one, game, seat)
    for _ in range(STEPS):
        given = next(inputs)
        if isinstance(given, float):
            for _moment in range(1 + int(given / 0.11)):
                for sitting in (one, other):
                    sitting.wait(given / (1 + int(given / 0.11)))
                judge.watch()
                assert judge.allows or one.cells == other.cells, f"{one.text}\n{other.text}"
                sent.check(judge.allows)
            continue
        if type(given) is not str and not one.area_of(given):
            continue
        judge.before(given)
        for sitting in (one, other):
            sitting.press(given) if type(given) is str else sitting.click(given)
        judge.after()
        if one.view.history != other.view.history:  # a find or a played tip has forked them
            break
        sent.check(judge.allows)
        if one.cells != other.cells:
            assert judge.allows, f"{given!r}\n{one.text}\n{other.text}"
            differed.add(judge.showing[0])
    assert "peek" in differed or one.view.history != other.view.history
