"""Turns a game into its record, laid out for people to read and edit."""

from collections.abc import Iterable, Mapping
from functools import cache

import tomli_w

from doolhof.engine import Board, Game, Level, Player, Square, Treasure, Turn
from doolhof.record.errors import TURN_LIMIT, too_many_turns


def dumps(game: Game) -> str:
    """The record of a game, secret cards included. Raises `RecordError` past the limit on turns."""
    if len(game.history) > TURN_LIMIT:
        raise too_many_turns()
    maze, hands, team = game.start.maze, game.start.hands, game.start.team
    rules = {
        "open_cards": all(player.open_cards for player in game.players),
        "return_home": any(player.return_home for player in game.players),
    }
    optional = {"play_on": game.played_on, "fair": game.fair, "even": game.even, "candles": team and team.candles}
    stack = _cards("stack", game.start.cards_to_find) if team else ""
    board = "".join(" ".join(maze.tile_at(square).glyph for square in row) + "\n" for row in game.board.rows)
    turns = "".join([_line(played.turn) for played in game.history])
    sections = [
        f'format = {least_format(game)}\nboard = """\n{board}"""\nspare = "{maze.spare}"\n{stack}turns = [\n{turns}]\n',
        _table("[rules]", rules | {key: value for key, value in optional.items() if value}),
        _table("[treasures]", {name: str(maze.square_of(name) or "spare") for name in game.board.loose_treasures}),
        *(
            _player(hand.player, maze.pawn(seat), game.board, rules, helped=seat in game.helped)
            + ("" if team else _cards("cards", hand.cards))
            for seat, hand in enumerate(hands)
        ),
    ]
    return "\n".join(sections)


@cache  # each action saves every turn again, and there are only some 6,000 different ones
def _line(turn: Turn) -> str:
    """Notation needs no escaping, and a TOML writer would take several frames' time over a long game."""
    return f'  "{turn}",\n'


def least_format(game: Game) -> int:
    if game.fair or game.helped or game.even or game.together:
        return 3
    matched = any(player.bot is Level.MATCH for player in game.players)
    return 2 if matched or game.board is Board.SMALL else 1


def _player(player: Player, start: Square, board: Board, rules: dict[str, bool], *, helped: bool) -> str:
    values: dict[str, object] = {"name": player.name} if player.name else {}
    values["colour"] = str(player.colour)
    if player.bot:
        values["bot"] = str(player.bot)
    if player.strength is not None:
        values["strength"] = player.strength
    if start != board.homes[player.colour]:
        values["at"] = str(start)
    values |= {rule: not usual for rule, usual in rules.items() if getattr(player, rule) != usual}
    if helped:
        values["helped"] = True
    return _table("[[players]]", values)


def _cards(key: str, cards: Iterable[Treasure]) -> str:
    names = ", ".join(f'"{card}"' for card in cards)
    return f"{key} = [{names}]\n"


def _table(heading: str, values: Mapping[str, object]) -> str:
    return f"{heading}\n{tomli_w.dumps(values)}"
