"""Answers the typed requests that change nothing, such as `where`, `board` and `help`."""

import re
from typing import Literal, assert_never

from doolhof.engine import Board, IllegalAction, Phase, Reason, Square, Treasure, Turn, View
from doolhof.plain import sentences
from doolhof.plain.parsing import Request, mentions, parse_action, words_in
from doolhof.plain.player_names import seats_named
from doolhof.session.recap import last_turns
from doolhof.text import words
from doolhof.text.kinds import rules, standing, wording
from doolhof.text.language import _

Question = Literal[
    Request.WHERE,
    Request.ROW,
    Request.COLUMN,
    Request.SQUARE,
    Request.BOARD,
    Request.SPARE,
    Request.REACH,
    Request.PREVIEW,
    Request.PLAYERS,
    Request.RECAP,
    Request.RULES,
    Request.HELP,
]


def answer(request: Question, line: str, view: View) -> list[str]:
    rows = [str(row + 1) for row in range(view.board.size)]
    match request:
        case Request.WHERE:
            return _where(line, view)
        case Request.ROW | Request.COLUMN:
            names = rows if request is Request.ROW else list(view.board.columns)
            named = [word for word in words_in(line) if word in names]
            return [sentences.line(view, named[-1])] if named else [_for_example(f"{request.word} {names[1]}")]
        case Request.SQUARE:
            name = re.search(r"\b[a-g][1-7]\b", line.lower())
            if name and not view.board.holds(Square.parse(name[0])):
                return [words.not_on_this_board(name[0])]
            return [
                sentences.square(view, Square.parse(name[0]), spelled_out=True)
                if name
                else _for_example(f"{request.word} c3")
            ]
        case Request.BOARD:
            return [sentences.line(view, row) for row in rows]
        case Request.SPARE:
            turns = _("It can go in as: {list}.", list=", ".join(map(str, view.maze.spare.rotations)))
            return [words.spare(view.maze), turns, *words.forbidden(view.maze)]
        case Request.REACH:
            return [words.reach(view.maze, view.to_play)]
        case Request.PREVIEW:
            return _preview(line, view)
        case Request.PLAYERS:
            return [*(standing(view, seat) for seat in range(len(view.seats))), *wording(view.kind).counters(view)]
        case Request.RECAP:
            return [
                words.labelled(words.name(view.players[each.seat]), f"{words.turn_summary(each)}.")
                for each in last_turns(view, view.to_play)
            ]
        case Request.RULES:
            return [words.labelled(heading, text) for heading, text in rules(view.kind)]
        case Request.HELP:
            return _help(view.board)
        case _:
            assert_never(request)


def _where(line: str, view: View) -> list[str]:
    treasures = [each for each in Treasure if mentions(line, words.treasure(each)) or mentions(line, each)]
    if treasures:
        return [sentences.where(view.maze, treasure) for treasure in treasures]
    seats = sorted(seats_named(line, view.players))
    if mentions(line, "home") or mentions(line, _("home")):
        return [sentences.square(view, view.seats[seat].home) for seat in seats or [view.to_play]]
    if seats:
        return [standing(view, seat) for seat in seats]
    return [standing(view, view.to_play), _for_example(f"{Request.WHERE.word} {words.treasure(Treasure.OWL)}")]


def _preview(line: str, view: View) -> list[str]:
    if view.phase is not Phase.SHIFT:
        raise IllegalAction(Reason.ALREADY_SHIFTED)
    push = parse_action(line.partition(" ")[2], view.maze.spare, shifted=False)
    if not isinstance(push, Turn):
        return [_for_example(f"{Request.PREVIEW.word} b1 {view.maze.spare}")]
    shifted = view.maze.shift(push.arrow, push.tile)
    return [words.reach(shifted, view.to_play), *sentences.way_for_next(view, shifted)]


def _for_example(example: str) -> str:
    return _("Ask like this: {example}", example=example)


def _help(board: Board) -> list[str]:
    requests = (
        (f"{Request.CARD.word}", _("your card; add a name for another player's own")),
        (f"{Request.WHERE.word} {words.treasure(Treasure.OWL)}", _("where a treasure or a player is")),
        (
            f"{Request.ROW.word} 3, {Request.COLUMN.word} b, {Request.SQUARE.word} c3, {Request.BOARD.word}",
            _("what lies there"),
        ),
        (f"{Request.PREVIEW.word} b1 NES", _("what that push would bring within reach")),
        (Request.RECAP.word, _("the others' last turns")),
        (Request.TIP.word, _("a tip; again for more")),
    )
    others = (
        Request.SPARE,
        Request.REACH,
        Request.PLAYERS,
        Request.UNDO,
        Request.REDO,
        Request.REPEAT,
        Request.RULES,
        Request.QUIT,
    )
    return [
        _(
            "Columns are a to {last} from the left, rows 1 to {size} from the top.",
            last=board.columns[-1],
            size=board.size,
        ),
        _("The arrows are at: {list}.", list=", ".join(map(str, board.arrows))),
        _("A tile is named by its open sides: N is up, E right, S down and W left."),
        _("Type a whole turn, such as b1 NES c3: the arrow, the spare's open sides, and the square to walk to."),
        _("Or type the push alone, hear what is within reach, and then type a square."),
        *(words.labelled(example, f"{meaning}.") for example, meaning in requests),
        _("Also: {list}.", list=", ".join(request.word for request in others)),
    ]
