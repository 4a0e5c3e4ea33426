"""From one canvas to the next in escape codes: only the cells that changed."""

from functools import cache

from doolhof.tui.painting.canvas import Canvas, Cell
from doolhof.tui.painting.look import DARK, LIGHT, Look, Paint, colour

PARKED = "\x1b[0m\x1b[1;1H"  # ends each repaint
_BRIDGE = 4  # unchanged cells that cost less to write again than to jump over


def repaint(shown: Canvas | None, wanted: Canvas) -> str:
    """What turns a terminal that shows one canvas, or anything at all, into one that shows the other."""
    if shown and (shown.area, shown.look) != (wanted.area, wanted.look):
        shown = None
    pen = _Pen(wanted.look)
    for y, row in enumerate(wanted.rows):
        if shown is None:
            pen.write(row, y, 0, len(row))
        elif row != shown.rows[y]:
            for start, end in _changes(shown.rows[y], row):
                pen.write(row, y, start, end)
    return "".join([*pen.written, PARKED]) if pen.written else ""


def _changes(old: list[Cell], new: list[Cell]) -> list[list[int]]:
    spans: list[list[int]] = []
    for x in [x for x, (was, now) in enumerate(zip(old, new, strict=True)) if was != now]:
        if spans and x - spans[-1][1] <= _BRIDGE:
            spans[-1][1] = x + 1
        else:
            spans.append([x, x + 1])
    return spans


class _Pen:
    """It remembers the terminal's colours, and asks only for those that change."""

    def __init__(self, look: Look) -> None:
        self.written: list[str] = []
        self._inks, self._papers = _codes(look)
        self._look, self._ink, self._paper, self._bold = look, "", "", False

    def write(self, row: list[Cell], y: int, start: int, end: int) -> None:
        written, inks, papers = self.written, self._inks, self._papers
        lost = True  # whether the cursor's place is in doubt
        for x in range(start, end):
            text, ink, paper, bold = row[x]
            if not text:
                lost = True  # terminals disagree on how wide some characters are
                continue
            if lost:
                written.append(f"\x1b[{y + 1};{x + 1}H")
                lost = False
            paper_code = papers.get(paper) or papers.setdefault(paper, _paper_code(self._look, paper))
            if paper_code != self._paper:
                written.append(paper_code)
                self._paper = paper_code
            if text != " ":
                ink_code = inks.get(ink) or inks.setdefault(ink, _ink_code(self._look, ink))
                if ink_code != self._ink:
                    written.append(ink_code)
                    self._ink = ink_code
                # With 16 colours bold often means bright, which would turn black letters grey.
                if bold != self._bold and self._look.depth != "16":
                    written.append("\x1b[1m" if bold else "\x1b[22m")
                    self._bold = bold
            written.append(text)
            lost = len(text) > 1 or "\u0300" <= text < "\u2000" or text >= "\u2600"  # of a name, and not of the maze


@cache
def _codes(_look: Look) -> tuple[dict[Paint, str], dict[Paint, str]]:
    """Those of inks and of papers, filled as they are met: a lookup for each cell is all that a repaint can afford."""
    return {}, {}


def _is_uncoloured(look: Look, paint: Paint) -> bool:
    return look.depth == "none" and paint not in (DARK, LIGHT)


def _ink_code(look: Look, ink: Paint) -> str:
    return "\x1b[39m" if _is_uncoloured(look, ink) else f"\x1b[{';'.join(colour(look, ink).get_ansi_codes())}m"


def _paper_code(look: Look, paper: Paint) -> str:
    if _is_uncoloured(look, paper):
        return f"\x1b[49;{7 if paper in look.theme.reverse else 27};{4 if paper == 'button' else 24}m"
    unmarked = "27;24;" if look.depth == "none" else ""
    return f"\x1b[{unmarked}{';'.join(colour(look, paper).get_ansi_codes(foreground=False))}m"
