"""Canvases as an SVG picture, cell for cell. Of several, each is drawn over the last, where it differs."""

from collections.abc import Sequence
from html import escape
from itertools import groupby

from doolhof.tui.painting.canvas import Canvas
from doolhof.tui.painting.look import Paint, colour
from doolhof.tui.painting.pixels import halves

PIXEL = 12  # as wide as a cell, and half as high
_FONT = "'DejaVu Sans Mono',Menlo,Consolas,'Apple Color Emoji','Segoe UI Emoji','Noto Color Emoji',monospace"


def svg(canvas: Canvas, later: Sequence[tuple[float, Canvas]] = (), seconds: float = 0) -> str:
    """The `later` ones appear at their times, and after `seconds` it begins again."""
    _x, _y, columns, rows = canvas.area
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {columns} {2 * rows}" width="{PIXEL * columns}"'
        f' height="{2 * PIXEL * rows}" font-family="{_FONT}" font-size="1.66" text-anchor="middle"'
        ' shape-rendering="crispEdges">',
        f'<rect width="{columns}" height="{2 * rows}" fill="{_hex(canvas, "page")}"/>',
        _changes(Canvas(columns, rows, canvas.look), canvas),
    ]
    for time, following in later:
        if changes := _changes(canvas, following):
            timing = f'values="none;inline" keyTimes="0;{time / seconds:.4f}" dur="{seconds:g}s"'
            appear = f'<animate attributeName="display" {timing} calcMode="discrete" repeatCount="indefinite"/>'
            lines.append(f'<g display="none">{appear}{changes}</g>')
        canvas = following
    return "\n".join([*lines, "</svg>", ""])


def _hex(canvas: Canvas, paint: Paint) -> str:
    return colour(canvas.look, paint).get_truecolor().hex


def _changes(old: Canvas, new: Canvas) -> str:
    strokes: dict[str, str] = {}
    letters = []
    for y, (was, row) in enumerate(zip(old.rows, new.rows, strict=True)):
        changed = [before != cell for before, cell in zip(was, row, strict=True)]
        for half in (0, 1):
            x = 0
            for paint, run in groupby(
                halves(cell)[half] if anew else "" for cell, anew in zip(row, changed, strict=True)
            ):
                length = len(list(run))
                if paint:
                    strokes[_hex(new, paint)] = strokes.get(_hex(new, paint), "") + f"M{x} {2 * y + half}h{length}"
                x += length
        written = [(x, cell) for x, cell in enumerate(row) if changed[x] and cell[0] not in ("", " ", "▄")]
        for (ink, bold), run in groupby(written, lambda each: (each[1][1], each[1][3])):
            places, texts = zip(
                *((x + (1 if row[x + 1 : x + 2] and not row[x + 1][0] else 0.5), cell[0]) for x, cell in run),
                strict=True,
            )
            weight = ' font-weight="bold"' if bold else ""
            spans = "".join(f'<tspan x="{x:g}">{escape(text)}</tspan>' for x, text in zip(places, texts, strict=True))
            letters.append(f'<text y="{2 * y + 1.55}" fill="{_hex(new, ink)}"{weight}>{spans}</text>')
    paths = "".join(f'<path stroke="{stroke}" d="{outline}"/>' for stroke, outline in strokes.items())
    return f'<g transform="translate(0 .5)">{paths}</g>{"".join(letters)}' if paths else ""
