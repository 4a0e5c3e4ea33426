"""Builds the messages that a phone is sent, each from one seat's view. The page therefore needs no game rules."""

from collections.abc import Sequence
from typing import Any

from doolhof.engine.history import Played
from doolhof.engine.maze import Maze
from doolhof.engine.pieces import Player
from doolhof.engine.squares import SPARE, SQUARES
from doolhof.engine.turn import Phase, Turn
from doolhof.engine.view import View
from doolhof.session.fair_play import may_have_tips
from doolhof.session.players import is_little, seat_to_show
from doolhof.session.tips import Tip, TipDetail
from doolhof.text import words
from doolhof.text.language import _

Message = dict[str, Any]


def lobby(players: Sequence[Player], free: Sequence[Player]) -> Message:
    """The seats that a visitor can choose from. Between games there are no players.

    A seat that is taken stays in the list, so that the other buttons do not move as someone taps one.
    """
    heading = _("Who are you?") if free else _("No seat is free. The keyboard can free one.")
    seats = [
        {"colour": each.colour, "name": words.name(each), "free": each in free} for each in players if not each.bot
    ]
    return {"heading": heading if players else _("Waiting for the next game"), "seats": seats}


def table(view: View, seat: int, position_id: int) -> Message:
    """The whole game, as this seat may see it."""
    board, maze, own, last = view.board, view.maze, view.seats[seat], view.history.last
    ranks = {number: rank for rank, number in view.standings()} if view.phase is Phase.OVER else {}
    return {
        "position": position_id,
        "seat": own.player.colour,
        "step": view.phase if view.mover == seat else None,
        "little": is_little(own.player),
        "tips": may_have_tips(view, seat),
        "waiting": _("Plan ahead, {name}: try an arrow.", name=words.name(own.player)),
        "over": view.phase is Phase.OVER,
        "banner": _banner(view, seat),
        "cards": [{"picture": card, "name": words.treasure(card)} for card in own.cards],
        "goingHome": own.going_home and seat not in view.places,
        "players": [_player(view, number) | {"rank": ranks.get(number)} for number in range(len(view.seats))],
        "size": board.size,
        "fixed": [str(square) for square in board.fixed_tiles],
        "arrows": {str(arrow): line.direction for arrow, line in board.lines.items()},
        "barred": maze.forbidden and str(maze.forbidden),
        "spares": list(map(str, maze.spare.rotations)),
        "maze": _maze(view, seat, maze, lit=view.mover == seat and view.phase is Phase.MOVE),
        "last": last and _played(view, last),
    }


def preview(view: View, seat: int, position_id: int, push: Turn) -> Message:
    shifted = view.maze.shift(push.arrow, push.tile)
    return {"position": position_id, "push": str(push), "maze": _maze(view, seat, shifted, lit=True)}


def tip(view: View, position_id: int, advice: Tip) -> Message:
    arrow, tile, square = advice.turn
    shifting, text = view.phase is Phase.SHIFT, advice.sentences(view, "", drawn=True)[0]
    return {
        "position": position_id,
        "text": text if advice.detail is TipDetail.SQUARE else f"{text} {_('Tap the bulb for more.')}",
        "arrow": str(arrow) if shifting else None,
        "tile": str(tile) if shifting and advice.detail >= TipDetail.SPARE else None,
        "square": str(square) if advice.detail is TipDetail.SQUARE else None,
    }


def _banner(view: View, seat: int) -> Message:
    player = view.players[seat_to_show(view)]
    if view.outcome:
        title = words.status(view)
    else:
        title = _("Your turn!") if view.mover == seat else _("{name}'s turn", name=words.name(player))
    return {"colour": player.colour, "title": title}


def _player(view: View, number: int) -> Message:
    seat = view.seats[number]
    return {
        "colour": seat.player.colour,
        "name": words.name(seat.player),
        "home": str(seat.home),
        "found": seat.found,
        "open": seat.face_up,
        "hidden": 0 if seat.cards_are_open else seat.left,
        "progress": words.progress(view, number),
    }


def _maze(view: View, seat: int, maze: Maze, *, lit: bool) -> Message:
    """If `lit`, then `walks` has this seat's path to each square that it can reach."""
    start = maze.pawn(seat)
    goals = () if seat in view.places else view.seats[seat].goals(maze)
    return {
        "tiles": {_place_name(place): str(maze.tile_at(place)) for place in (*maze.board.squares, SPARE)},
        "treasures": {_place_name(maze.place_of(each)): each for each in maze.board.treasures},
        "pawns": {player.colour: str(square) for player, square in zip(view.players, maze.pawns, strict=True)},
        "goals": list(map(_place_name, goals)),
        "walks": {str(end): list(map(str, maze.path(start, end))) for end in (maze.reach(start) if lit else ())},
    }


def _place_name(place: int) -> str:
    return "spare" if place == SPARE else str(SQUARES[place])


def _played(view: View, played: Played) -> Message:
    player = view.players[played.seat]
    return {
        "number": len(view.history),
        "colour": player.colour,
        "arrow": str(played.turn.arrow),
        "walk": played.turn.square and list(map(str, played.walk)),
        "found": played.found,
        "text": played.found and words.finds(player, played.found),
    }
