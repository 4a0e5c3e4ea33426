"""Turns a record into a game. Everything is checked here, so that other code only ever gets a legal game."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path

from doolhof.engine import Board, Colour, Game, IllegalAction, Level, Maze, NotationError, Player, Square, Tile
from doolhof.engine.deal import even_share
from doolhof.engine.pieces import Treasure
from doolhof.engine.position import Hand, Position
from doolhof.engine.squares import SPARE
from doolhof.engine.together import MOST_CANDLES
from doolhof.engine.turn import Turn
from doolhof.record import mail, text
from doolhof.record.errors import FORMAT, TURN_LIMIT, RecordError, too_many_turns
from doolhof.record.fields import Fields, enum_member, expect, normalise
from doolhof.record.writing import least_format
from doolhof.text import words
from doolhof.text.language import _

_KEYS = ("format", "board", "spare", "stack", "turns", "rules", "treasures", "players")
_RULE_KEYS = ("open_cards", "return_home", "play_on", "fair", "even", "candles")
_PLAYER_KEYS = ("name", "colour", "cards", "bot", "strength", "at", "open_cards", "return_home", "helped")


def load(path: str | os.PathLike[str]) -> Game:
    """The game in a file. Raises `RecordError`, also when the file cannot be opened."""
    return load_with_bytes(Path(path))[0]


def load_with_bytes(path: Path) -> tuple[Game, bytes]:
    try:
        data = text.read(path)
        return loads(data), data
    except OSError as error:
        raise RecordError(words.os_error_text(error), file=words.printable(path)) from None
    except RecordError as error:
        raise RecordError(error.cause, error.place, words.printable(path)) from None


def loads(record: str | bytes) -> Game:
    """The game in a record, with every turn checked. Raises `RecordError`."""
    values = mail.parse(record)
    try:
        return _play(*dealt(values))
    except RecordError as error:
        if mail.is_cut_off(values):
            raise RecordError(f"{error.cause} {_('Was the text cut off?')}", error.place) from None
        raise


def dealt(values: dict[str, object]) -> tuple[Game, list[object], bool]:
    """The game before its first turn, the turns unchecked, and whether it was played on after the win."""
    number = _format(values)
    top = Fields(values, "", _KEYS)
    rules = Fields(top.get("rules", dict, {}), "rules", _RULE_KEYS)
    board, tiles = _board(top.get("board", str))
    tiles[SPARE] = _tile(top.get("spare", str), "spare")
    loose = _treasures(top.get("treasures", dict), board)
    together = "stack" in top or "candles" in rules
    hands, pawns, helped = _players(top.get("players", list), board, rules, together=together)
    maze = Maze.lay(board, tiles, loose, pawns)
    game = Game.begin(_together(top, rules, maze, hands) if together else Position(maze, hands))
    even = rules.between("even", 1, even_share(len(hands), board)) if "even" in rules else None
    game = replace(game, fair=rules.get("fair", bool, False), helped=helped, even=even)
    if number < (needed := least_format(game)):
        raise RecordError(_("This game needs format = {number}.", number=needed), "format")
    return game, top.get("turns", list, []), rules.get("play_on", bool, False)


def _together(top: Fields, rules: Fields, maze: Maze, hands: tuple[Hand, ...]) -> Position:
    for fields, key in ((top, "stack"), (rules, "candles")):
        if key not in fields:
            raise RecordError(_("A Together game needs both a stack and candles."), fields.place(key))
    for key, is_set in (("even", "even" in rules), ("play_on", rules.get("play_on", bool, False))):
        if is_set:
            raise RecordError(_("This is for races, and candles make this a Together game."), rules.place(key))
    stack = _cards(top, "stack", maze.board, set())
    if len(stack) < len(hands):
        raise RecordError(words.stack_too_small(len(hands)), "stack")
    return Position.together(maze, [hand.player for hand in hands], stack, rules.between("candles", 1, MOST_CANDLES))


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
            _check_treasure(Treasure(name), board, f"treasures.{name}")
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


def _check_treasure(treasure: Treasure, board: Board, place: str) -> None:
    if treasure not in board.treasures:
        raise RecordError(words.not_on_this_board(words.quoted(treasure)), place)


def _players(
    tables: list[object], board: Board, rules: Fields, *, together: bool
) -> tuple[tuple[Hand, ...], list[Square], frozenset[int]]:
    if not 1 <= len(tables) <= len(Colour):
        raise RecordError(_("A game has 1 to 4 players."), "players")
    hands: list[Hand] = []
    pawns: list[Square] = []
    dealt: set[Treasure] = set()
    helped: set[int] = set()
    for number, table in enumerate(tables, 1):
        fields = Fields(table, f"players[{number}]", _PLAYER_KEYS)
        player = _player(fields, rules)
        if any(hand.player.colour == player.colour for hand in hands):
            raise RecordError(_("Each player needs a colour of their own."), fields.place("colour"))
        if together and "cards" in fields:
            raise RecordError(_("In a Together game, all the cards are in the stack."), fields.place("cards"))
        cards = () if together else _cards(fields, "cards", board, dealt)
        if not (cards or player.return_home or together):
            raise RecordError(_("A player with no walk home needs at least one card."), fields.place("cards"))
        if fields.get("helped", bool, False):
            helped.add(len(hands))
        hands.append(Hand(player, cards))
        pawns.append(_square(fields.get("at", str, str(board.homes[player.colour])), board, fields.place("at")))
    return tuple(hands), pawns, frozenset(helped)


def _player(fields: Fields, rules: Fields) -> Player:
    name = fields.get("name", str, "")
    if fault := words.name_error(name):
        raise RecordError(fault, fields.place("name"))
    bot = fields.choice("bot", Level) if "bot" in fields else None
    if "strength" in fields and bot is not Level.MATCH:
        raise RecordError(_('Only bot = "match" has a strength.'), fields.place("strength"))
    return Player(
        fields.choice("colour", Colour),
        name,
        fields.get("open_cards", bool, rules.get("open_cards", bool, False)),
        fields.get("return_home", bool, rules.get("return_home", bool, True)),
        bot,
        fields.fraction("strength") if "strength" in fields else None,
    )


def _cards(fields: Fields, key: str, board: Board, dealt: set[Treasure]) -> tuple[Treasure, ...]:
    cards = []
    for name in fields.get(key, list):
        card = enum_member(name, Treasure, fields.place(key))
        _check_treasure(card, board, fields.place(key))
        if card in dealt:
            raise RecordError(_("The card {word} is dealt twice.", word=words.quoted(card)), fields.place(key))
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
