"""Example games, and ways to change, play and store them."""

import io
import json
import os
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path

from bench.people import played_out as played_by_a_person
from doolhof import bots, record
from doolhof.cli import main
from doolhof.engine import Colour, Game, Player, Square, Treasure, Turn, deal
from doolhof.engine.kinds import Race
from doolhof.household import saved_people
from doolhof.household.adaptive_difficulty import strength_of
from doolhof.household.household import Household
from doolhof.household.scoring import score_of
from doolhof.session.actions import Move, TakeBack
from doolhof.session.saving import SavedSession
from doolhof.setup import dealing
from doolhof.setup.choices import SeatChoice, Setup, Size
from doolhof.storage import results, saves, settings
from doolhof.storage.fingerprint import id_from_name
from doolhof.storage.people import Person
from doolhof.storage.saves import Save
from doolhof.storage.scores import Scores
from doolhof.table.table import Table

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
    return replayed(game.start.with_hands(hands), turns_of(game))


def twin(game, keeping=()):
    """A game with the same turns and finds, in which the cards not yet found are passed round."""
    hidden = [card for hand in game.position.hands for card in hand.cards if card not in keeping]
    for places in range(1, len(hidden)):
        swap = dict(zip(hidden, hidden[places:] + hidden[:places], strict=True))
        hands = (hand._replace(cards=tuple(swap.get(card, card) for card in hand.cards)) for hand in game.start.hands)
        other = replayed(game.start.with_hands(hands), turns_of(game))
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


def typed_in_plain(capsys, monkeypatch, lines, *argv):
    """What a command prints with `--plain`, when those lines are typed."""
    monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
    return run(capsys, *argv, "--plain")[1]


def before_the_end(game):
    return list(game.steps())[-2]


def finished(game):
    """A session in which this game's last move has just been played."""
    session = SavedSession(Household().game_today(before_the_end(game)), Save())
    session.act(Move(game.history.last.seat, game.history.last.turn.square))
    return session


def table_of(capsys):
    return {row.pop("name"): row for row in json.loads(run(capsys, "scores", "--json")[1])}


def on_disk():
    return [entry.open().game for entry in saves.entries()]


def saved(game, age=0):
    save = Save()
    save.write(game)
    os.utime(save.path, (1e9 - age, 1e9 - age))
    return save.path


def stored(text):
    settings.path().parent.mkdir(exist_ok=True)
    settings.path().write_text(text, encoding="utf-8")


def little_game(*people, seed=3):
    """As --kids deals it. One child alone gets the computer."""
    seats = tuple(SeatChoice(colour=Colour(colour), little=True) for colour in people)
    return dealing.deal(Setup(seats, size=Size.SMALL, even=False, seed=seed), Household())


def together(players=2, *, seed=3, candles=20, **options):
    """A Together game for Anna, Joost, Mila and Bo, or the first of them."""
    names = ("Anna", "Joost", "Mila", "Bo")
    named = [person(name, colour).player for colour, name in zip(Colour, names, strict=True)]
    return deal(named[:players], seed=seed, candles=candles, **options)


def chase(players=2, *, seed=3, cards=4, **options):
    """A chase for Anna, Joost, Mila and Bo, or the first of them."""
    return deal(together(players).players, seed=seed, cards=cards, kind="chase", **options)


def without_finds(game, turns):
    """After that many more turns, in which nobody finds anything."""
    for _ in range(turns):
        pushes = (game.shift(*shift) for shift in game.position.maze.shifts())
        stays = (each.move(each.position.maze.pawn(game.mover)) for each in pushes)
        game = next(each for each in stays if not each.history.last.found)
    return game


def by_the_computer(game, level="hard"):
    """The game at its start and after each turn, as that level plays it to the end."""
    games = [game]
    while games[-1].mover is not None:
        games.append(games[-1].play(bots.choose(games[-1].view(), level)))
    return games


@cache
def won_against_match(level):
    """By Anna, with three cards each."""
    computer = Player(Colour.BLUE, bot="match", strength=strength_of(level))
    game = played_by_a_person(deal([person("Anna").player, computer], seed=2, cards=3), "hard", 2)
    assert game.position.places == (0,)
    return game


def take_back(session, seat=0):
    session.act(TakeBack(seat))


def solved(name):
    results.add(results.Result(date.today(), "easy", 1, None, 1, 1, 3, person=name, person_id=Household().id_for(name)))


def person(name, colour="red", **others):
    return Person(id_from_name(name), name, Colour(colour), **others)


def save_people(*people):
    for each in people:
        saved_people.add(each, Household())


def household_with(*scores):
    """Each is a score, or a game that has ended."""
    scores = (score_of(each, "", date.today()) if isinstance(each, Game) else each for each in scores)
    return Household(stored_scores=Scores(tuple(scores)))


def evened(game, largest):
    return replayed(game.start._replace(kind=Race(largest)), turns_of(game))


def rename(old, new):
    saved_people.change(Household().known_id(old), Household(), name=new)


def with_ids(game):
    """As it is once it has been opened: each name has become a person."""
    return Household().game_today(game)


def table_with(game, save=None, **options):
    table = Table(**options)
    table.games.open(game, save or Save())
    return table
