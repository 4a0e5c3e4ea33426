"""A canvas as an SVG picture, cell for cell."""

from html import escape
from itertools import groupby

from doolhof.tui.kit.canvas import Canvas, Cell

WIDTH, HEIGHT = 12, 24  # of a cell
_FONT = "'DejaVu Sans Mono',Menlo,Consolas,'Apple Color Emoji','Segoe UI Emoji','Noto Color Emoji',monospace"
# Terminals draw blocks edge to edge, and fonts may not: for each, whether its upper and its lower half are inked.
_BLOCKS = {"▀": (True, False), "▄": (False, True), "█": (True, True)}


def svg(canvas: Canvas) -> str:
    palette = canvas.look.palette()
    width, height = canvas.area.width * WIDTH, canvas.area.height * HEIGHT
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}"'
        f' font-family="{_FONT}" font-size="20" text-anchor="middle" shape-rendering="crispEdges">',
        f'<rect width="{width}" height="{height}" fill="{palette["page"]}"/>',
    ]
    lines += [f'<path fill="{palette[role]}" d="{outline}"/>' for role, outline in _grounds(canvas).items()]
    lines += [_writing(row, y, palette) for y, row in enumerate(canvas.rows)]
    return "\n".join([*filter(None, lines), "</svg>", ""])


def _grounds(canvas: Canvas) -> dict[str, str]:
    outlines: dict[str, str] = {}
    for y, row in enumerate(canvas.rows):
        for half in (0, 1):
            x = 0
            for role, run in groupby(ink if _BLOCKS.get(text, (0, 0))[half] else paper for text, ink, paper, _ in row):
                length = WIDTH * len(list(run))
                if role != "page":
                    box = f"M{x} {y * HEIGHT + half * HEIGHT // 2}h{length}v{HEIGHT // 2}h-{length}z"
                    outlines[role] = outlines.get(role, "") + box
                x += length
    return outlines


def _writing(row: list[Cell], y: int, palette: dict[str, str]) -> str:
    signs = []
    for x, (text, ink, _paper, bold) in enumerate(row):
        if text.strip() and text not in _BLOCKS:
            wide = x + 1 < len(row) and not row[x + 1][0]
            middle, weight = x * WIDTH + WIDTH // 2 * (1 + wide), ' font-weight="bold"' * (bold and not wide)
            signs.append(f'<text x="{middle}" fill="{palette[ink]}"{weight}>{escape(text)}</text>')
    return f'<g transform="translate(0 {y * HEIGHT + 19})">{"".join(signs)}</g>' if signs else ""
