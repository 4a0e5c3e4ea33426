"""Example games, and a way to sit at the screen without a terminal."""

import re
from dataclasses import replace
from pathlib import Path

from doolhof import record
from doolhof.cli import main
from doolhof.engine import Game, Square, Treasure, Turn
from doolhof.storage.settings import Settings
from doolhof.tui import routes
from doolhof.tui.router import shell_at

GAMES = Path(__file__).with_name("games")
sq = Square.parse


def text_of(name):
    return (GAMES / f"{name}.toml").read_text(encoding="utf-8")


def example(name, turns=None):
    """An example game, after only that many of its turns."""
    whole = record.loads(text_of(name))
    return whole if turns is None else replayed(whole.start, turns_of(whole)[:turns])


def turns_of(game):
    return [played.turn for played in game.history]


def replayed(start, turns=()):
    game = Game.begin(start)
    for turn in turns:
        game = game.play(turn)
    return game


def changed(game, seat, cards=None, **player):
    """The same game with other cards or rules for one seat."""
    hands = list(game.start.hands)
    hands[seat] = hands[seat]._replace(player=replace(hands[seat].player, **player))
    if cards is not None:
        hands[seat] = hands[seat]._replace(cards=tuple(map(Treasure, cards)))
    return replayed(game.start._replace(hands=tuple(hands)), turns_of(game))


def twin(game, keeping=()):
    """A game with the same turns and finds, in which the cards not yet found are passed round."""
    hidden = [card for hand in game.position.hands for card in hand.cards if card not in keeping]
    for places in range(1, len(hidden)):
        swap = dict(zip(hidden, hidden[places:] + hidden[:places], strict=True))
        hands = (hand._replace(cards=tuple(swap.get(card, card) for card in hand.cards)) for hand in game.start.hands)
        other = replayed(game.start._replace(hands=tuple(hands)), turns_of(game))
        if other.history == game.history:
            return other
    raise AssertionError("this game has no twin")


def played_out(game):
    """The game to its end, with everyone walking as near to their goal as one turn allows."""
    while (seat := game.mover) is not None:
        options = []
        for shift in game.position.maze.shifts():
            view = game.shift(*shift).view()
            goals = [Square(goal) for goal in view.seats[seat].goals(view.maze)]
            options += [(square.distance(goal), Turn(*shift, square)) for square in view.reachable for goal in goals]
        game = game.play(min(options)[1])
        assert len(game.history) < 500
    return game


def keys_for(maze, turn):
    """The keys that play a turn."""
    quarters = maze.spare.rotations.index(turn.tile)
    return [*str(turn.arrow), *"r" * quarters, "enter", *([*str(turn.square), "enter"] if turn.square else [])]


def run(capsys, *argv):
    """The status, output and errors of a command line."""
    try:
        status = main([str(word) for word in argv])
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()


class Sitting:
    """Someone at the keyboard, with a clock that only moves when they wait."""

    def __init__(self, start=None, size=(80, 23), settings=None, **look):
        self.now = 100.0
        route = routes.Play(start) if isinstance(start, Game) else start or routes.Start()
        self.shell = shell_at(route, settings or Settings(), clock=lambda: self.now, **look)
        self.shell.resize(*size)
        self._check()

    def _check(self):
        assert self.shell.cramped or not self.shell.canvas.clipped, f"{self.shell.canvas.clipped}\n{self.text}"
        assert not self.shell.look.ascii or self.text.isascii(), self.text
        return self

    @property
    def text(self):
        return self.shell.canvas.text()

    @property
    def cells(self):
        return self.shell.canvas.rows

    @property
    def screen(self):
        return self.shell.top

    @property
    def view(self):
        return next(screen.view for screen in reversed(self.shell.screens) if hasattr(screen, "view"))

    @property
    def state(self):
        return self.screen.state

    def says(self, *phrases):
        """Whether each phrase stands on the screen: whole words, side by side or wrapped to the very next row."""
        rows = self.text.splitlines()
        return all(any(_stands(phrase.split(), rows[y:]) for y in range(len(rows))) for phrase in phrases)

    def press(self, *keys):
        for key in keys:
            self.shell.press(key)
            self._check()
        return self

    def hold(self, key, seconds):
        """As a keyboard repeats: once, a pause, and then thirty times a second."""
        self.press(key).wait(0.5)
        for _ in range(round(30 * (seconds - 0.5))):
            self.press(key).wait(1 / 30)
        return self

    def wait(self, seconds=3.0):
        """Let time pass, waking only when the screen asked to be woken."""
        end = self.now + seconds
        while (delay := self.shell.next_tick()) is not None and self.now + delay <= end and self.now < end:
            self.now = min(end, self.now + max(delay, 0.1))
            self.shell.tick()
            self._check()
        self.now = end
        return self

    def click(self, target):
        self.shell.click(*spot(self.shell.canvas, target))
        return self._check()

    def hover(self, target):
        self.shell.hover(*spot(self.shell.canvas, target))
        return self._check()

    def choose(self, label):
        """Click on the words `label`."""
        for y, row in reversed(list(enumerate(self.cells))):
            for x in range(len(row)):
                if row[x][0] == label[0] and "".join(cell[0] for cell in row[x:]).startswith(label):
                    self.shell.click(x, y)
                    return self._check()
        raise AssertionError(f"no {label!r} in\n{self.text}")

    def play(self, turn):
        return self.press(*keys_for(self.view.maze, turn))


def _stands(words, rows, wrapped=False):
    if not words or not rows:
        return not words
    for count in range(len(words), 0, -1):
        # A row that the phrase runs off must end there, and one that it runs on to must begin there.
        before = r"(?:^|(?<=[^\w.,:!?]) |^ |[^\w ])" if wrapped else r"(?<!\w)"
        after = r"(?!\w)" if count == len(words) else r"(?! ?\w)"
        if re.search(before + re.escape(" ".join(words[:count])) + after, rows[0]) and _stands(
            words[count:], rows[1:], True
        ):
            return True
    return False


def spot(canvas, target):
    """The middle of what a click means `target` on."""
    area = canvas.area_of(target)
    assert area, f"nothing means {target!r} in\n{canvas.text()}"
    return area.x + area.width // 2, area.y + area.height // 2
