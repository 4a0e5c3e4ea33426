"""Turns a game into its record, laid out for people to read and edit."""

from collections.abc import Iterable, Mapping
from functools import cache

import tomli_w

from doolhof.engine import Game, Treasure, Turn
from doolhof.record.errors import FORMAT, TURN_LIMIT, too_many_turns
from doolhof.record.notes import Handover, Notes


def dumps(game: Game) -> str:
    """The record of a game, secret cards included. Raises `RecordError` past the limit on turns."""
    return dumps_with_notes(game, Notes())


def dumps_with_notes(game: Game, notes: Notes) -> str:
    if len(game.history) > TURN_LIMIT:
        raise too_many_turns()
    maze, hands, kind = game.start.maze, game.start.hands, game.start.kind
    last_played = notes.last_played and notes.last_played.isoformat()
    head = _given(
        {
            "format": FORMAT,
            "id": notes.id,
            "last_played": last_played,
            "result_pending": notes.result_pending,
            "set_by_hand": sorted(map(str, notes.set_by_hand)),
        }
    )
    rules = {
        "open_cards": all(player.open_cards for player in game.players),
        "return_home": any(player.return_home for player in game.players),
    }
    optional = _given({"play_on": game.played_on, "fair": game.fair, "even": kind.even, "candles": kind.candles})
    stack = _cards("stack", game.start.cards.to_find) if kind.has_one_stack else ""
    board = "".join(" ".join(maze.tile_at(square).glyph for square in row) + "\n" for row in game.board.rows)
    turns = "".join([_line(played.turn) for played in game.history])
    sections = [
        f'{tomli_w.dumps(head)}board = """\n{board}"""\nspare = "{maze.spare}"\n{stack}turns = [\n{turns}]\n',
        _table("[rules]", {"kind": kind.name} | rules | optional),
        _table("[treasures]", {name: str(maze.square_of(name) or "spare") for name in game.board.loose_treasures}),
        *(
            _player(game, seat, rules, notes)
            + ("" if kind.has_one_stack else _cards("cards", hand.cards))
            + tomli_w.dumps(_given({"finds": hand.finds}))
            + _at_win(game, seat, notes)
            for seat, hand in enumerate(hands)
        ),
    ]
    return "\n".join(sections)


@cache  # each action saves every turn again, and there are only some 6,000 different ones
def _line(turn: Turn) -> str:
    """Notation needs no escaping, and a TOML writer would take several frames' time over a long game."""
    return f'  "{turn}",\n'


def _player(game: Game, seat: int, rules: dict[str, bool], notes: Notes) -> str:
    player, start = game.players[seat], game.start.maze.pawn(seat)
    values = _given({"name": player.name, "id": player.id, "colour": str(player.colour), "little": player.little})
    if player.bot:
        values["bot"] = str(player.bot)
    if player.strength is not None:
        values["strength"] = player.strength
    if start != game.board.homes[player.colour]:
        values["at"] = str(start)
    values |= {rule: not usual for rule, usual in rules.items() if getattr(player, rule) != usual}
    values |= _given({"card_seen": seat in notes.seen_out_of_turn, "had_tip": seat in notes.had_tip})
    return _table("[[players]]", values | _who_played(notes.handovers[seat], helped=seat in game.helped))


def _at_win(game: Game, seat: int, notes: Notes) -> str:
    """Only for a seat that has changed since."""
    if notes.at_win is None:
        return ""
    then = _who_played(notes.at_win.handovers[seat], helped=seat in notes.at_win.helped)
    return (
        ""
        if then == _who_played(notes.handovers[seat], helped=seat in game.helped)
        else _table("[players.at_win]", then)
    )


def _who_played(handover: Handover, *, helped: bool) -> dict[str, object]:
    away, taken_by, stand_ins = handover
    values = _given({"helped": helped, "away": away and str(away)})
    if taken_by:
        values |= {"taken_by": taken_by.name, "taken_by_id": taken_by.id}
    if stand_ins:
        values |= {"stand_ins": [each.name for each in stand_ins], "stand_in_ids": [each.id for each in stand_ins]}
    return values


def _given(values: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def _cards(key: str, cards: Iterable[Treasure]) -> str:
    names = ", ".join(f'"{card}"' for card in cards)
    return f"{key} = [{names}]\n"


def _table(heading: str, values: Mapping[str, object]) -> str:
    return f"{heading}\n{tomli_w.dumps(values)}"
