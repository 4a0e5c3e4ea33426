"""Editing one line of text."""

from typing import NamedTuple

from doolhof.tui.painting.canvas import Canvas, Rect


class Line(NamedTuple):
    before: str  # the caret
    after: str

    @staticmethod
    def of(text: str, from_the_end: int) -> "Line":
        caret = max(0, len(text) - from_the_end)
        return Line(text[:caret], text[caret:])

    def edited(self, key: str) -> "Line | None":
        """None for a key that is not for the text."""
        before, after = self
        return {
            "left": Line(before[:-1], before[-1:] + after),
            "right": Line(before + after[:1], after[1:]),
            "home": Line("", before + after),
            "end": Line(before + after, ""),
            "backspace": Line(before[:-1], after),
            "delete": Line(before, after[1:]),
            "space": Line(f"{before} ", after),
        }.get(key, Line(before + key, after) if len(key) == 1 else None)


def draw_line(canvas: Canvas, area: Rect, line: Line, ink: str) -> None:
    """The caret stays in view: a mark at the end, or else the letter that it stands before, in other colours."""
    before, after = line
    marked, after = after[:1] or "_", after[1:]
    while canvas.measure(before + marked) > area.width:
        before = before[1:]
    while canvas.measure(before + marked + after) > area.width:
        after = after[:-1]
    x = canvas.write(area.x, area.y, before, ink, bold=True)
    x = canvas.write(x, area.y, marked, *(("text", "button") if line.after else (ink, "")), bold=True)
    canvas.write(x, area.y, after, ink, bold=True)
