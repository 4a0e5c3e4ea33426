"""Describes the game in sentences: what has just happened, what to type next, and what lies where."""

from doolhof.bots.helping import seat_to_thank, team_mate
from doolhof.engine import Maze, Phase, Played, Seat, Square, Treasure, View
from doolhof.engine.squares import NOWHERE, SPARE
from doolhof.session.helping import WayForNext, help_to_show
from doolhof.text import together, words
from doolhof.text.kinds import progress, wording
from doolhof.text.language import N_, _

_SIDES = {"N": N_("north"), "E": N_("east"), "S": N_("south"), "W": N_("west")}
_SLIDES = {
    (0, 1): N_("Column {column} slides down."),
    (0, -1): N_("Column {column} slides up."),
    (1, 0): N_("Row {row} slides right."),
    (-1, 0): N_("Row {row} slides left."),
}


def last_action(view: View, *, whole: bool = False) -> list[str]:
    """The last push or walk; or both, of a turn that was played `whole`."""
    played = view.history.last
    assert played is not None
    if whole:
        return [*_shift(view, played), *_move(view, played)]
    return _shift(view, played) if played.turn.square is None else _move(view, played)


def _shift(view: View, played: Played) -> list[str]:
    arrow, tile, _square = played.turn
    line, maze = played.line, played.shifted
    pusher = words.name(view.seats[played.seat].player)
    slide = _(_SLIDES[line.direction], column=str(arrow)[0], row=str(arrow)[1])
    lines = [f"{_('{name} pushes {tile} in at {arrow}.', name=pusher, tile=tile, arrow=arrow)} {slide}"]
    for number, seat in enumerate(view.seats):
        name, was, square = words.name(seat.player), played.before.pawn(number), maze.pawn(number)
        if was == line.exit:
            lines.append(_("{name} comes round to {square}.", name=name, square=square))
        elif was != square:
            lines.append(_("{name} rides to {square}.", name=name, square=square))
    if moved := [words.square(maze, square) for square in line.squares if maze.treasure_at(square)]:
        lines.append(_("Now in that line: {list}.", list=", ".join(moved)))
    return [*lines, words.spare(maze)]


def _move(view: View, played: Played) -> list[str]:
    seat, square = view.seats[played.seat], played.turn.square
    name = words.name(seat.player)
    if square == played.shifted.pawn(played.seat):
        lines = [_("{name} stays on {square}.", name=name, square=square)]
    else:
        lines = [_("{name} walks to {square}.", name=name, square=square)]
    if played.found:
        lines.append(f"{words.finds(seat.player, played.found)} ({progress(view, played.seat)})")
    if played.seat in view.places[1:]:
        lines.append(_("{name} has finished.", name=name))
    if (helper := seat_to_thank(view)) is not None:
        lines.append(together.thanks(words.name(view.players[helper])))
    if not played.found:
        lines += wording(view.kind).after_a_miss(view)
    return lines


def prompt(view: View) -> list[str]:
    """What the mover needs to know now. It names no secret card."""
    seat = view.seats[view.to_play]
    name = words.name(seat.player)
    if view.phase is Phase.MOVE:
        what_to_type = _("{name}, type a square to walk to, or stay.", name=name)
        return [words.reach(view.maze, view.to_play), *way_for_next(view, view.maze), what_to_type]
    turn = _("{name}'s turn", name=name)
    lines = [
        f"{turn}. {_('You are on {square}.', square=seat.at)}",
        words.spare(view.maze),
        *words.forbidden(view.maze),
    ]
    if view.face_up:
        lines = [" ".join(lines), _("Face up: {list}.", list=_with_places(view.face_up, view.maze))]
    else:
        lines = [" ".join(lines), goals(seat, view.maze) if seat.cards_are_open or seat.going_home else ""]
        lines += wording(view.kind).counters(view)
    if (mate := team_mate(view)) is not None:
        lines.insert(2, goals(view.seats[mate], view.maze))
    example = " ".join(map(str, view.maze.shifts()[0]))
    return [*lines, _("Type an arrow and the spare's open sides, such as {example}.", example=example)]


def way_for_next(view: View, shifted: Maze) -> list[str]:
    """In Together: what a push does for the next player."""
    way = help_to_show(view, shifted)
    return [together.way_for(words.name(way.player), is_open=way.is_open)] if isinstance(way, WayForNext) else []


def goals(seat: Seat, maze: Maze) -> str:
    name = words.name(seat.player)
    if not seat.cards:
        return _("{name} has no cards left. Home is {square}.", name=name, square=seat.home)
    return _("{name} is looking for: {list}.", name=name, list=_with_places(seat.cards, maze))


def _with_places(cards: tuple[Treasure, ...], maze: Maze) -> str:
    return ", ".join(f"{words.treasure(card)} ({_place(maze, card)})" for card in cards)


def where(maze: Maze, treasure: Treasure) -> str:
    if maze.place_of(treasure) == NOWHERE:
        return words.not_on_this_board(words.quoted(words.treasure(treasure)))
    return words.labelled(words.treasure(treasure).capitalize(), f"{_place(maze, treasure)}.")


def _place(maze: Maze, treasure: Treasure) -> str:
    return _("on the spare") if maze.place_of(treasure) == SPARE else str(maze.square_of(treasure))


def square(view: View, which: Square, *, spelled_out: bool = False) -> str:
    """A square's open sides, and all that is on it."""
    sides = str(view.maze.tile_at(which))
    parts = [" ".join(_(_SIDES[side]) for side in sides) if spelled_out else sides]
    if treasure := view.maze.treasure_at(which):
        parts.append(words.treasure(treasure))
    for seat in view.seats:
        if seat.home == which:
            parts.append(_("{name}'s home", name=words.name(seat.player)))
    parts += [words.name(seat.player) for seat in view.seats if seat.at == which]
    return words.labelled(which, f"{', '.join(parts)}.")


def line(view: View, name: str) -> str:
    """A row by its number, or a column by its letter."""
    return " ".join(square(view, each) for each in view.board.squares if name in str(each))


def ending(view: View) -> list[str]:
    return [*wording(view.kind).ranking(view), *wording(view.kind).how_it_went(view), words.status(view)]
