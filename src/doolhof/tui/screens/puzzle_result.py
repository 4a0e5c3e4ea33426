"""The result of a solved puzzle. It covers only the panel, so that the way across the board stays in view."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from doolhof.text import words
from doolhof.text.language import _
from doolhof.training.puzzles.solving import PuzzleAttempt
from doolhof.tui.painting.layout import lay_out, places
from doolhof.tui.painting.podium import draw_stars
from doolhof.tui.screens.dialog import Answer, Dialog
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.buttons import MenuFooter
from doolhof.tui.widgets.picture import Picture


class PuzzleResult(Dialog):
    def __init__(self, attempt: PuzzleAttempt, answers: Sequence[Answer], *, guarded: bool) -> None:
        super().__init__(
            f"{_('Solved!')}  {words.stars(attempt.stars)}", " ".join(attempt.verdict), answers, guarded=guarded
        )
        self._attempt = attempt

    def compose(self) -> ComposeResult:
        attempt = self._attempt
        turns = (f"{number}. {words.turn_summary(played)}" for number, played in enumerate(attempt.view().history, 1))
        with Box(id="result") as result:
            yield Text(self.title_text, classes="heading")
            if self.app.look.half_blocks:
                yield Picture(id="stars").show(draw_stars, attempt.stars)
            with VerticalScroll(can_focus=False):
                texts = attempt.error, self.text, attempt.share_text.replace(": ", "\n", 1), "\n".join(turns)
                for text, colour in zip(texts, ("alert", "text", "accent", "dim"), strict=True):
                    if text:
                        yield Text(text, classes=colour)
            yield Box(*map(self.answer_button, range(len(self.answers))), classes="buttons")
        yield MenuFooter()
        self._cover_panel(result)

    def on_resize(self) -> None:
        self._cover_panel(self.query_one("#result", Box))

    def _cover_panel(self, result: Box) -> None:
        columns, rows = self.app.size
        board, (x, y, width, height) = places(columns, rows, lay_out(columns, rows, self._attempt.view().board))
        result.styles.offset, result.styles.width, result.styles.height = (x, y), width, height
        self.set_class(board.bottom >= rows, "-no-row-for-footer")
