"""From a record to a game. Everything is checked here, so that past this point a game is always legal."""

import os
import re
from pathlib import Path

from doolhof.engine import SQUARES, Colour, Game, IllegalAction, Level, Maze, NotationError, Player, Square, Tile
from doolhof.engine.pieces import FIXED_TILES, LOOSE_TREASURES, Treasure
from doolhof.engine.position import Hand, Position
from doolhof.engine.squares import SIZE, SPARE
from doolhof.engine.turn import Turn
from doolhof.record import text
from doolhof.record.errors import FORMAT, TURN_LIMIT, RecordError, too_many_turns
from doolhof.record.fields import Fields, expect, fold, named
from doolhof.text import words
from doolhof.text.language import _

_KEYS = ("format", "board", "spare", "turns", "rules", "treasures", "players")
_RULE_KEYS = ("open_cards", "return_home", "play_on")
_PLAYER_KEYS = ("name", "colour", "cards", "bot", "at", "open_cards", "return_home")


def load(path: str | os.PathLike[str]) -> Game:
    """The game in a file. Raises `RecordError`, also when the file cannot be opened."""
    return load_with_bytes(Path(path))[0]


def load_with_bytes(path: Path) -> tuple[Game, bytes]:
    try:
        data = text.read(path)
        return loads(data), data
    except OSError as error:
        raise RecordError(words.os_fault(error), file=words.printable(path)) from None
    except RecordError as error:
        raise RecordError(error.cause, error.place, words.printable(path)) from None


def loads(record: str | bytes) -> Game:
    """The game in a record, with every turn checked. Raises `RecordError`."""
    return _play(*dealt(text.parse(record)))


def dealt(values: dict[str, object]) -> tuple[Game, list[object], bool]:
    """The game before its first turn, the turns unchecked, and whether it was played on after the win."""
    _check_format(values)
    top = Fields(values, "", _KEYS)
    rules = Fields(top.get("rules", dict, {}), "rules", _RULE_KEYS)
    tiles = [*_board(top.get("board", str)), _tile(top.get("spare", str), "spare")]
    loose = _treasures(Fields(top.get("treasures", dict), "treasures", LOOSE_TREASURES))
    hands, pawns = _players(top.get("players", list), rules)
    game = Game.begin(Position(Maze.lay(tiles, loose, pawns), hands))
    return game, top.get("turns", list, []), rules.get("play_on", bool, False)


def _check_format(values: dict[str, object]) -> None:
    # Before anything else: a later format may have keys that this one does not know.
    if not values:
        raise RecordError(_("The file is empty."))
    formats = {key: value for key, value in values.items() if fold(key) == "format"}
    number = Fields(formats, "", ["format"]).get("format", int)
    if FORMAT < number < 1 << 32:
        raise RecordError(_("Format {number} needs a later version of Doolhof.", number=number), "format")
    if number != FORMAT:
        raise RecordError(_("There is no such format."), "format")


def _tile(name: str, place: str) -> Tile:
    try:
        return Tile.parse("".join(name.split()))
    except NotationError:
        cause = _("{word} is not a tile. Write its open sides, such as NES.", word=words.quoted(name))
        raise RecordError(cause, place) from None


def _square(name: str, place: str) -> Square:
    try:
        return Square.parse(name)
    except NotationError:
        raise RecordError(_("{word} is not a square from a1 to g7.", word=words.quoted(name)), place) from None


def _board(picture: str) -> list[Tile]:
    rows = [line for line in picture.splitlines() if line.strip()]
    if len(rows) != SIZE:
        raise RecordError(_("The board needs 7 rows, not {count}.", count=len(rows)), "board")
    names: list[str] = []
    for number, row in enumerate(rows, 1):
        found = re.findall(r"[A-Za-z]+|\S", row)
        if len(found) != SIZE:
            raise RecordError(_("Row {row} needs 7 tiles, not {count}.", row=number, count=len(found)), "board")
        names += found
    tiles = [_tile(name, f"board {square}") for square, name in zip(SQUARES, names, strict=True)]
    for square, printed in FIXED_TILES.items():
        if tiles[square] != printed:
            raise RecordError(_("This tile is fixed, and must be {tile}.", tile=printed), f"board {square}")
    return tiles


def _treasures(fields: Fields) -> dict[Treasure, int]:
    places: dict[Treasure, int] = {}
    for treasure in LOOSE_TREASURES:
        name, where = fields.get(treasure, str), fields.place(treasure)
        place = SPARE if fold(name) == "spare" else _square(name, where)
        if place in FIXED_TILES:
            raise RecordError(_("{square} is a fixed tile, and this treasure is loose.", square=place), where)
        if place in places.values():
            raise RecordError(_("Another treasure is already on {square}.", square=fold(name)), where)
        places[treasure] = place
    return places


def _players(tables: list[object], rules: Fields) -> tuple[tuple[Hand, ...], list[Square]]:
    if not 1 <= len(tables) <= len(Colour):
        raise RecordError(_("A game has 1 to 4 players."), "players")
    hands: list[Hand] = []
    pawns: list[Square] = []
    dealt: set[Treasure] = set()
    for number, table in enumerate(tables, 1):
        fields = Fields(table, f"players[{number}]", _PLAYER_KEYS)
        player = _player(fields, rules)
        if any(hand.player.colour == player.colour for hand in hands):
            raise RecordError(_("Each player needs a colour of their own."), fields.place("colour"))
        cards = _cards(fields, dealt)
        if not cards and not player.return_home:
            raise RecordError(_("A player with no walk home needs at least one card."), fields.place("cards"))
        hands.append(Hand(player, cards))
        pawns.append(_square(fields.get("at", str, str(player.colour.home)), fields.place("at")))
    return tuple(hands), pawns


def _player(fields: Fields, rules: Fields) -> Player:
    name = fields.get("name", str, "")
    if fault := words.name_fault(name):
        raise RecordError(fault, fields.place("name"))
    return Player(
        fields.choice("colour", Colour),
        name,
        fields.get("open_cards", bool, rules.get("open_cards", bool, False)),
        fields.get("return_home", bool, rules.get("return_home", bool, True)),
        fields.choice("bot", Level) if "bot" in fields else None,
    )


def _cards(fields: Fields, dealt: set[Treasure]) -> tuple[Treasure, ...]:
    cards = []
    for name in fields.get("cards", list):
        card = named(name, Treasure, fields.place("cards"))
        if card in dealt:
            raise RecordError(_("The card {word} is dealt twice.", word=words.quoted(card)), fields.place("cards"))
        dealt.add(card)
        cards.append(card)
    return tuple(cards)


def _play(game: Game, turns: list[object], play_on: bool) -> Game:
    if len(turns) > TURN_LIMIT:
        raise too_many_turns()
    for number, notation in enumerate(turns, 1):
        place = _("turn {number}", number=number)
        try:
            arrow, tile, square = Turn.parse(expect(notation, str, place))
            game = game.shift(arrow, tile)
            if square:
                game = game.move(square)
            elif number < len(turns):
                raise RecordError(_("Only the last turn may lack its square."), place)
        except NotationError:
            raise RecordError(words.not_a_turn(notation), place) from None
        except IllegalAction as error:
            raise RecordError(words.refusal(error), place) from None
        if play_on and game.position.can_play_on:
            game = game.play_on()
    return game
