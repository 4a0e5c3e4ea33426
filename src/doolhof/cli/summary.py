"""Formats a position as text or JSON, without secret cards."""

from doolhof.engine import Phase, Player, View
from doolhof.engine.squares import SPARE
from doolhof.text import words
from doolhof.text.kinds import standing, wording
from doolhof.text.language import _


def as_json(view: View) -> dict[str, object]:
    maze = view.maze

    def colour(seat: int | None) -> str | None:
        return None if seat is None else view.seats[seat].player.colour

    return {
        "board": [[str(maze.tile_at(square)) for square in row] for row in view.board.rows],
        "spare": str(maze.spare),
        "treasures": {treasure: str(maze.square_of(treasure) or "spare") for treasure in view.board.treasures},
        "forbidden": maze.forbidden and str(maze.forbidden),
        "phase": view.phase,
        "to_play": colour(view.mover),
        "winner": colour(view.winner),
        "places": [colour(seat) for seat in view.places],
        "reachable": sorted(map(str, view.reachable)),
        "players": players_as_json(view),
        "kind": view.kind.name,
        "face_up": list(view.face_up),
        "candles": view.candles,
        "stack": view.stack,
        "won": view.won_together,
    }


def name_in_json(player: Player) -> str:
    """The same in every language."""
    return player.name or player.colour.title()


def players_as_json(view: View) -> list[dict[str, object]]:
    return [
        {
            "name": name_in_json(seat.player),
            "colour": seat.player.colour,
            "at": str(seat.at),
            "found": list(seat.found),
            "left": seat.left,
        }
        for seat in view.seats
    ]


def as_text(view: View, *, letters: bool = False) -> str:
    """With `letters`, tiles are given by their open sides instead of being drawn."""
    maze = view.maze

    def tile(place: int) -> str:
        return f"{maze.tile_at(place)!s:3}" if letters else maze.tile_at(place).glyph

    lines = ["  " + " ".join(f"{column:{3 if letters else 1}}" for column in view.board.columns)]
    lines += [f"{number} {' '.join(map(tile, row))}" for number, row in enumerate(view.board.rows, 1)]
    lines += ["", words.spare(maze), *words.forbidden(maze), ""]
    places = (
        f"{words.treasure(each)} {maze.square_of(each)}"
        for each in view.board.treasures
        if maze.place_of(each) != SPARE
    )
    lines += [_("Treasures: {list}.", list=", ".join(places)), ""]
    lines += [standing(view, seat) for seat in range(len(view.seats))]
    lines += ["", *wording(view.kind).counters(view), words.status(view)]
    if view.phase is Phase.MOVE:
        lines.append(words.reach(view.maze, view.to_play))
    return "\n".join(line.rstrip() for line in lines)
