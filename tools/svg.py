"""Terminal cells as an SVG picture. In an animation, each frame is drawn over the last, where it differs."""

from collections.abc import Sequence
from html import escape
from itertools import groupby

Cell = tuple[str, str | None, str, bool]  # text, foreground, background and boldness, with colours such as "#12141c"
Frame = Sequence[Sequence[Cell]]

PIXEL = 12  # as wide as a cell, and half as high
_FONT = "'DejaVu Sans Mono',Menlo,Consolas,'Apple Color Emoji','Segoe UI Emoji','Noto Color Emoji',monospace"


def svg(first: Frame, background: str, later: Sequence[tuple[float, Frame]] = (), seconds: float = 0) -> str:
    """The `later` frames appear at their times, and after `seconds` it begins again."""
    columns, rows = len(first[0]), len(first)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {columns} {2 * rows}" width="{PIXEL * columns}"'
        f' height="{2 * PIXEL * rows}" font-family="{_FONT}" font-size="1.66" text-anchor="middle"'
        ' shape-rendering="crispEdges">',
        f'<rect width="{columns}" height="{2 * rows}" fill="{background}"/>',
        _changes([[(" ", None, background, False)] * columns] * rows, first),
    ]
    shown = first
    for time, frame in later:
        if changes := _changes(shown, frame):
            timing = f'values="none;inline" keyTimes="0;{time / seconds:.4f}" dur="{seconds:g}s"'
            appear = f'<animate attributeName="display" {timing} calcMode="discrete" repeatCount="indefinite"/>'
            lines.append(f'<g display="none">{appear}{changes}</g>')
        shown = frame
    return "\n".join([*lines, "</svg>", ""])


def _changes(old: Frame, new: Frame) -> str:
    strokes: dict[str, str] = {}
    letters = []
    for y, (was, row) in enumerate(zip(old, new, strict=True)):
        changed = [before != cell for before, cell in zip(was, row, strict=True)]
        for half in (0, 1):
            x = 0
            pixels = (fg if half and text == "▄" else bg for text, fg, bg, _bold in row)
            for colour, run in groupby(pixel if anew else "" for pixel, anew in zip(pixels, changed, strict=True)):
                length = len(list(run))
                if colour:
                    strokes[colour] = strokes.get(colour, "") + f"M{x} {2 * y + half}h{length}"
                x += length
        written = [(x, cell) for x, cell in enumerate(row) if changed[x] and cell[0] not in ("", " ", "▄")]
        for (fg, bold), run in groupby(written, lambda each: (each[1][1], each[1][3])):
            places, texts = zip(
                *((x + (1 if row[x + 1 : x + 2] and not row[x + 1][0] else 0.5), cell[0]) for x, cell in run),
                strict=True,
            )
            weight = ' font-weight="bold"' if bold else ""
            spans = "".join(f'<tspan x="{x:g}">{escape(text)}</tspan>' for x, text in zip(places, texts, strict=True))
            letters.append(f'<text y="{2 * y + 1.55}" fill="{fg}"{weight}>{spans}</text>')
    paths = "".join(f'<path stroke="{stroke}" d="{outline}"/>' for stroke, outline in strokes.items())
    return f'<g transform="translate(0 .5)">{paths}</g>{"".join(letters)}' if paths else ""
