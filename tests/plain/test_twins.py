"""Two games that differ only in one player's hidden cards, under the same random lines."""

import random
import sys

import pytest

from doolhof import record
from doolhof.engine import Colour, Player, Treasure, Turn, deal
from doolhof.storage import saves
from tests.support import changed, run

MINE = ["card", "my card", "show me my card", "what's my next card please", "peek"]
UNCLEAR = ["may I see my card", "card Jost", "is it the top card that I need"]
HARMLESS = ["", "players", "board", "reach", "where owl", "where is my home", "spare", "undo", "yes", "redo", "help"]
MARK = "\n<typed>\n"


class Typist:
    """Standard input. It marks in the output where each line is read, and notes the game as it then stands."""

    def __init__(self, start, choose, count):
        self.game, self.choose, self.count, self.lines, self.games = start, choose, count, [], []

    def save(self, game):
        """In place of `Save.write`: reading the save back for each line would take most of the test's time."""
        self.game = game

    def readline(self):
        self.games.append(self.game)
        print(MARK)
        if len(self.lines) == self.count:
            return ""
        self.lines.append(self.choose(self.games[-1], len(self.lines)))
        return f"{self.lines[-1]}\n"


def random_line(chance, game, secretive):
    view, luck = game.view(), chance.random()
    if luck < 0.3:
        shifted = [game] if view.reachable else [game.shift(*shift) for shift in view.maze.shifts()]
        turns = [Turn(*each.history.last.turn[:2], end) for each in shifted for end in each.position.reachable]
        finds = [turn for turn in turns if view.mover != secretive and game.play(turn).history.last.found]
        return str(chance.choice(finds or turns))
    named = [f"card {player.name}" for player in game.players if not player.bot]
    return chance.choice(chance.choice([MINE, MINE, UNCLEAR, HARMLESS, [*named, "tip"]]))


@pytest.mark.parametrize("seed", range(8))
def test_the_answers_differ_only_when_that_player_has_asked(seed, capsys, monkeypatch, tmp_path):
    def plain(game, choose):
        (tmp_path / "game.toml").write_text(record.dumps(game), encoding="utf-8")
        monkeypatch.setattr(sys, "stdin", typist := Typist(game, choose, 120))
        monkeypatch.setattr(saves.Save, "write", typist.save)
        return typist, run(capsys, "play", tmp_path / "game.toml", "--plain")[1].split(MARK)

    chance, seat = random.Random(seed), seed % 2
    names = chance.sample(["Me", "May", "Top", "Joost"], 2)
    players = [Player(Colour.RED, names[0]), Player(Colour.YELLOW, names[1]), Player(Colour.BLUE, bot="easy")]
    game = deal(players, seed=seed, cards=6)
    undealt = [card for card in Treasure if all(card not in hand.cards for hand in game.start.hands)]
    one, (opening, *answers) = plain(game, lambda now, _number: random_line(chance, now, seat))
    lines = [*one.lines, *[""] * 120]
    other, (other_opening, *other_answers) = plain(changed(game, seat, undealt), lambda _now, number: lines[number])
    assert opening == other_opening
    unsure, differed = False, 0  # whether the other person may be the one who says "my"
    for number, line in enumerate(one.lines[: len(one.games) - 1]):
        before, after = one.games[number : number + 2]
        if [game.history for game in other.games[number + 1 : number + 2]] != [after.history]:
            break  # a find has forked them
        theirs = before.mover == seat and (line == "tip" or (line in MINE and not unsure))
        if answers[number] != other_answers[number]:
            assert theirs or line == f"card {names[seat]}", f"{line}: {answers[number]}"
            differed += 1
        if after.history != before.history:
            played = list(after.history)[len(before.history) - bool(before.view().reachable) :]
            unsure = line not in HARMLESS and any(each.found and each.seat == 1 - seat for each in played)
        elif line in MINE or line == f"card {names[seat]}":
            unsure = False
        elif line == f"card {names[1 - seat]}" and "looking for" in answers[number]:
            unsure = before.mover == seat
    assert differed
