"""Terminal cells as an SVG picture."""

from collections.abc import Sequence
from html import escape
from itertools import groupby

Cell = tuple[str, str | None, str, bool]  # text, foreground, background and boldness, with colours such as "#12141c"
Frame = Sequence[Sequence[Cell]]

PIXEL = 12  # as wide as a cell, and half as high
_FONT = "'DejaVu Sans Mono',Menlo,Consolas,'Apple Color Emoji','Segoe UI Emoji','Noto Color Emoji',monospace"


def svg(frame: Frame, background: str) -> str:
    columns, rows = len(frame[0]), len(frame)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {columns} {2 * rows}" width="{PIXEL * columns}"'
        f' height="{2 * PIXEL * rows}" font-family="{_FONT}" font-size="1.66" text-anchor="middle"'
        ' shape-rendering="crispEdges">',
        f'<rect width="{columns}" height="{2 * rows}" fill="{background}"/>',
        _cells(frame, background),
    ]
    return "\n".join([*lines, "</svg>", ""])


def _cells(frame: Frame, background: str) -> str:
    strokes: dict[str | None, str] = {}
    letters = []
    for y, row in enumerate(frame):
        for half in (0, 1):
            x = 0
            for colour, run in groupby(fg if half and text == "▄" else bg for text, fg, bg, _bold in row):
                length = len(list(run))
                if colour != background:
                    strokes[colour] = strokes.get(colour, "") + f"M{x} {2 * y + half}h{length}"
                x += length
        written = [(x, cell) for x, cell in enumerate(row) if cell[0] not in ("", " ", "▄")]
        for (fg, bold), run in groupby(written, lambda each: (each[1][1], each[1][3])):
            places, texts = zip(
                *((x + (1 if row[x + 1 : x + 2] and not row[x + 1][0] else 0.5), cell[0]) for x, cell in run),
                strict=True,
            )
            weight = ' font-weight="bold"' if bold else ""
            spans = "".join(f'<tspan x="{x:g}">{escape(text)}</tspan>' for x, text in zip(places, texts, strict=True))
            letters.append(f'<text y="{2 * y + 1.55}" fill="{fg}"{weight}>{spans}</text>')
    paths = "".join(f'<path stroke="{stroke}" d="{outline}"/>' for stroke, outline in strokes.items())
    return f'<g transform="translate(0 .5)">{paths}</g>{"".join(letters)}'
