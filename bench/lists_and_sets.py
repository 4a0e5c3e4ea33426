"""The baseline for random turns: the same rules, written the plain way. Like the engine, it changes no position."""

from collections import deque
from dataclasses import dataclass, replace

Square = tuple[int, int]  # row, column
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}
CLOCKWISE = {"N": "E", "E": "S", "S": "W", "W": "N"}
ARROWS = [(0, 1), (0, 3), (0, 5), (1, 6), (3, 6), (5, 6), (6, 5), (6, 3), (6, 1), (5, 0), (3, 0), (1, 0)]


@dataclass(frozen=True)
class Tile:
    sides: set[str]
    treasure: str | None


@dataclass(frozen=True)
class Position:
    board: list[list[Tile]]
    spare: Tile
    pawns: list[Square]
    cards: list[list[str]]
    mover: int = 0
    forbidden: Square | None = None
    reachable: set[Square] | None = None


def rotations(sides: set[str]) -> list[set[str]]:
    found = [sides]
    for _ in range(3):
        found.append({CLOCKWISE[side] for side in found[-1]})
    return found


def shifts(position: Position) -> list[tuple[Square, set[str]]]:
    turned = rotations(position.spare.sides)
    return [(arrow, sides) for arrow in ARROWS if arrow != position.forbidden for sides in turned]


def line_from(arrow: Square) -> list[Square]:
    row, column = arrow
    if row in (0, 6):
        return [(abs(row - n), column) for n in range(7)]
    return [(row, abs(column - n)) for n in range(7)]


def reach(board: list[list[Tile]], start: Square) -> set[Square]:
    seen, queue = {start}, deque([start])
    while queue:
        row, column = queue.popleft()
        for side in board[row][column].sides:
            r, c = row + STEPS[side][0], column + STEPS[side][1]
            if 0 <= r < 7 and 0 <= c < 7 and (r, c) not in seen and OPPOSITE[side] in board[r][c].sides:
                seen.add((r, c))
                queue.append((r, c))
    return seen


def shift(position: Position, arrow: Square, sides: set[str]) -> Position:
    if position.reachable or arrow not in ARROWS or arrow == position.forbidden:
        raise ValueError(arrow)
    if sides not in rotations(position.spare.sides):
        raise ValueError(sides)
    board = [list(row) for row in position.board]
    line = line_from(arrow)
    carried = Tile(sides, position.spare.treasure)
    for row, column in line:
        board[row][column], carried = carried, board[row][column]
    pawns = [line[(line.index(pawn) + 1) % 7] if pawn in line else pawn for pawn in position.pawns]
    reachable = reach(board, pawns[position.mover])
    return replace(position, board=board, spare=carried, pawns=pawns, forbidden=line[-1], reachable=reachable)


def move(position: Position, square: Square) -> Position:
    if not position.reachable or square not in position.reachable:
        raise ValueError(square)
    mover, pawns, cards = position.mover, list(position.pawns), list(position.cards)
    pawns[mover] = square
    if cards[mover] and position.board[square[0]][square[1]].treasure == cards[mover][0]:
        cards[mover] = cards[mover][1:]
    return replace(position, pawns=pawns, cards=cards, mover=(mover + 1) % len(pawns), reachable=None)
