"""Turns a record into a game. Everything is checked here, so that other code only ever gets a legal game."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path

from doolhof.engine import Board, Colour, Game, IllegalAction, Level, Maze, NotationError, Player, Square, Tile
from doolhof.engine.pieces import Treasure
from doolhof.engine.position import Position
from doolhof.engine.squares import SPARE
from doolhof.engine.turn import Turn
from doolhof.record import mail, text
from doolhof.record.errors import FORMAT, TURN_LIMIT, RecordError, too_many_turns
from doolhof.record.fields import Fields, checked_name, expect, normalise
from doolhof.record.notes import Record
from doolhof.record.reading_cards import Parts, check_treasure, kind_name, last_key, read_cards
from doolhof.record.reading_notes import SEAT_KEYS, TOP_KEYS, marked, read_notes
from doolhof.text import words
from doolhof.text.language import _

_KEYS = ("format", "board", "spare", "stack", "turns", "rules", "treasures", "players")
_RULE_KEYS = ("kind", "open_cards", "return_home", "play_on", "fair", "even", "candles")
_PLAYER_KEYS = ("name", "id", "colour", "little", "bot", "strength", "at", "open_cards", "return_home")
_CARD_KEYS = ("cards", "finds")


def load(path: str | os.PathLike[str]) -> Game:
    """The game in a file. Raises `RecordError`, also when the file cannot be opened."""
    return load_with_bytes(Path(path))[0].game


def load_with_bytes(path: Path) -> tuple[Record, bytes]:
    try:
        data = text.read(path)
        return _read(data), data
    except OSError as error:
        raise RecordError(words.os_error_text(error), file=words.printable(path)) from None
    except RecordError as error:
        raise RecordError(error.cause, error.place, words.printable(path)) from None


def loads(record: str | bytes) -> Game:
    """The game in a record, with every turn checked. Raises `RecordError`."""
    return _read(record).game


def _read(source: str | bytes) -> Record:
    values = mail.parse(source)
    try:
        return _record(values)
    except RecordError as error:
        if _is_cut_off(values):
            raise RecordError(f"{error.cause} {_('Was the text cut off?')}", error.place) from None
        raise


def _is_cut_off(values: dict[str, object]) -> bool:
    """Whether the last player lacks the key with which a record of that kind ends."""
    try:
        top = Fields(values, "", _KEYS + TOP_KEYS)
        ending = last_key(kind_name(top, Fields(top.get("rules", dict, {}), "rules", _RULE_KEYS)))
        players = top.get("players", list, [{}])
    except RecordError:
        return False
    last = players[-1] if players else None
    return bool(values) and isinstance(last, dict) and ending not in map(normalise, last)


def _record(values: dict[str, object]) -> Record:
    number = _format(values)
    top = Fields(values, "", _KEYS + TOP_KEYS)
    rules = Fields(top.get("rules", dict, {}), "rules", _RULE_KEYS)
    board, tiles = _board(top.get("board", str))
    tiles[SPARE] = _tile(top.get("spare", str), "spare")
    loose = _treasures(top.get("treasures", dict), board)
    seats = _seats(top.get("players", list))
    players = _players(seats, rules, number)
    pawns = [
        _square(fields.get("at", str, str(board.homes[player.colour])), board, fields.place("at"))
        for fields, player in zip(seats, players, strict=True)
    ]
    start = Position(Maze.lay(board, tiles, loose, pawns), *read_cards(Parts(top, rules, seats, players, board)))
    game = replace(Game.begin(start), fair=rules.get("fair", bool, False), helped=marked(seats, "helped"))
    game = _play(game, top.get("turns", list, []), rules.get("play_on", bool, False))
    return Record(game, read_notes(top, seats, has_result=game.position.has_result), number)


def _format(values: dict[str, object]) -> int:
    # Before anything else: a later format may have keys that this one does not know.
    if not values:
        raise RecordError(_("The file is empty."))
    formats = {key: value for key, value in values.items() if normalise(key) == "format"}
    number = Fields(formats, "", ["format"]).get("format", int)
    if FORMAT < number < 1 << 32:
        raise RecordError(_("Format {number} needs a later version of Doolhof.", number=number), "format")
    if not 1 <= number <= FORMAT:
        raise RecordError(_("There is no such format."), "format")
    return number


def _tile(name: str, place: str) -> Tile:
    try:
        return Tile.parse("".join(name.split()))
    except NotationError:
        cause = _("{word} is not a tile. Write its open sides, such as NES.", word=words.quoted(name))
        raise RecordError(cause, place) from None


def _square(name: str, board: Board, place: str) -> Square:
    with suppress(NotationError):
        if board.holds(square := Square.parse(name)):
            return square
    cause = _("{word} is not a square from a1 to {last}.", word=words.quoted(name), last=board.squares[-1])
    raise RecordError(cause, place)


def _board(picture: str) -> tuple[Board, dict[int, Tile]]:
    """The number of rows says which board it is."""
    rows = [re.findall(r"[A-Za-z]+|\S", line) for line in picture.splitlines() if line.strip()]
    board = next((board for board in Board if board.size == len(rows)), None)
    if board is None:
        raise RecordError(
            _("The board needs 7 rows, or 5 if it is the small one, not {count}.", count=len(rows)), "board"
        )
    for number, row in enumerate(rows, 1):
        if len(row) != board.size:
            cause = _(
                "The board has {size} rows, so row {row} needs {size} tiles, not {count}.",
                size=board.size,
                row=number,
                count=len(row),
            )
            raise RecordError(cause, "board")
    names = zip(board.squares, chain.from_iterable(rows), strict=True)
    tiles: dict[int, Tile] = {square: _tile(name, f"board {square}") for square, name in names}
    for square, printed in board.fixed_tiles.items():
        if tiles[square] != printed:
            raise RecordError(_("This tile is fixed, and must be {tile}.", tile=printed), f"board {square}")
    return board, tiles


def _treasures(table: dict[str, object], board: Board) -> dict[Treasure, int]:
    for name in map(normalise, table):
        if name in list(Treasure):
            check_treasure(Treasure(name), board, f"treasures.{name}")
    fields = Fields(table, "treasures", board.loose_treasures)
    places: dict[Treasure, int] = {}
    for treasure in board.loose_treasures:
        name, where = fields.get(treasure, str), fields.place(treasure)
        place = SPARE if normalise(name) == "spare" else _square(name, board, where)
        if place in board.fixed_tiles:
            raise RecordError(_("{square} is a fixed tile, and this treasure is loose.", square=place), where)
        if place in places.values():
            raise RecordError(_("Another treasure is already on {square}.", square=normalise(name)), where)
        places[treasure] = place
    return places


def _seats(tables: list[object]) -> list[Fields]:
    if not 1 <= len(tables) <= len(Colour):
        raise RecordError(_("A game has 1 to 4 players."), "players")
    keys = _PLAYER_KEYS + _CARD_KEYS + SEAT_KEYS
    return [Fields(table, f"players[{number}]", keys) for number, table in enumerate(tables, 1)]


def _players(seats: list[Fields], rules: Fields, format: int) -> list[Player]:
    players: list[Player] = []
    for fields in seats:
        player = _player(fields, rules, format)
        if any(other.colour == player.colour for other in players):
            raise RecordError(_("Each player needs a colour of their own."), fields.place("colour"))
        players.append(player)
    return players


def _player(fields: Fields, rules: Fields, format: int) -> Player:
    name = checked_name(fields.get("name", str, ""), fields.place("name"))
    bot = fields.choice("bot", Level) if "bot" in fields else None
    if "strength" in fields and bot is not Level.MATCH:
        raise RecordError(_('Only bot = "match" has a strength.'), fields.place("strength"))
    open_cards = fields.get("open_cards", bool, rules.get("open_cards", bool, False))
    return_home = fields.get("return_home", bool, rules.get("return_home", bool, True))
    return Player(
        fields.choice("colour", Colour),
        name,
        open_cards,
        return_home,
        bot,
        fields.fraction("strength") if "strength" in fields else None,
        # Before format 4 there was no mark, and anyone with those two rules was a little one.
        fields.get("little", bool, format < 4 and open_cards and not return_home),
        fields.get("id", str, ""),
    )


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
