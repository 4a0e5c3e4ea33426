"""The board screen for solving a puzzle, and its result."""

import asyncio
from collections.abc import Mapping

from textual import work
from textual.app import ComposeResult
from textual.geometry import Region

from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.training.puzzles import path
from doolhof.training.puzzles.solving import PuzzleAttempt
from doolhof.tui.board.layout import lay_out, places
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.controller.messages import Press
from doolhof.tui.controller.panel import PanelWriter
from doolhof.tui.panel.content import PanelContent
from doolhof.tui.panel.hints import KeyHint
from doolhof.tui.pieces import pieces_for
from doolhof.tui.play.replay import ReplayScreen
from doolhof.tui.puzzles.attempt import AttemptScreen
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import MenuFooter
from doolhof.tui.widgets.dialog import Dialog, Notice, YesOrNo
from doolhof.tui.widgets.forms import Scroll


class PuzzleScreen(AttemptScreen):
    session: PuzzleAttempt

    def handle(self, press: Press) -> None:
        super().handle(press)
        if press.what is Command.SOLUTION and self.session.puzzle.from_review:  # it has no stars to lose
            self._show_solution(True)
        elif press.what is Command.SOLUTION:
            question = YesOrNo(_("Show the solution?"), _("This puzzle then earns no stars."), _("Show it"))
            self.app.push_screen(question, self._show_solution)

    def panel_content(self, writer: PanelWriter) -> PanelContent:
        task = f"{self.session.task}\n{_('This is turn {turn}.', turn=self.view.turn_number)}"
        return super().panel_content(writer)._replace(title=self.session.puzzle.title, task=task)

    def own_hints(self) -> list[KeyHint]:
        return [KeyHint(Command.RETRY), KeyHint(Command.SOLUTION)]

    def exit_message(self) -> str:
        return self.session.share_text  # on the ordinary screen it can be copied

    def _show_solution(self, agreed: bool | None) -> None:
        if agreed:
            self.app.push_screen(ReplayScreen(self.session.show_solution(), playing=True))

    def show_result(self, *, is_first_time: bool) -> None:
        number = self.session.puzzle.number
        onward = (
            {"next": _("Next on the path")} if number and number + 1 in path.NUMBERS else {"more": _("More puzzles")}
        )
        answers = onward | {"retry": _("Retry"), "copy": _("Copy my result")}
        if self.session.puzzle.from_review:
            answers = {"back": _("Back"), "retry": _("Retry")}
        self.app.push_screen(PuzzleResult(self.session, answers, guarded=is_first_time), self._after_the_result)

    def _after_the_result(self, answer: str | None) -> None:
        number = self.session.puzzle.number
        match answer:
            case "next" if number:
                self._open_on_path(number + 1)
            case "more":
                self.app.go_to_puzzles(self.session.owner.name, on_path=bool(number))
            case "retry":
                self.session.retry()
                self.tick()
            case "copy":
                self.app.copy_to_clipboard(self.session.share_text)
                text = _("Copied, if this terminal allows it. It is also printed when you quit.")
                self.app.push_screen(Notice(self.session.share_text, text))
            case "back":
                self.close()

    @work(exclusive=True)
    async def _open_on_path(self, number: int) -> None:
        puzzle = await asyncio.to_thread(path.puzzle, number)
        if self.is_active:
            self.table.exercises.start_puzzle(puzzle, self.session.owner.name)


class PuzzleResult(Dialog[str]):
    def __init__(self, attempt: PuzzleAttempt, answers: Mapping[str, str], *, guarded: bool) -> None:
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
                yield Picture(id="stars").show(_draw_stars, attempt.stars)
            with Scroll():
                texts = attempt.error, self.text, attempt.share_text.replace(": ", "\n", 1), "\n".join(turns)
                for text, colour in zip(texts, ("alert", "text", "accent", "dim"), strict=True):
                    if text:
                        yield Text(text, classes=colour)
            yield Box(*self.answer_buttons(), classes="buttons")
        yield MenuFooter()
        self._cover_panel(result)

    def footer_labels(self) -> dict[str, str]:
        return super().footer_labels() | {Command.QUIT: ""}

    def action_quit(self) -> None:
        self.app.exit()

    def on_resize(self) -> None:
        self._cover_panel(self.query_one("#result", Box))

    def _cover_panel(self, result: Box) -> None:
        columns, rows = self.app.size
        board, (x, y, width, height) = places(columns, rows, lay_out(columns, rows, self._attempt.view().board))
        result.styles.offset, result.styles.width, result.styles.height = (x, y), width, height
        self.set_class(board.bottom >= rows, "-no-row-for-footer")


def _draw_stars(canvas: Canvas, earned: int) -> None:
    canvas.fill(canvas.area, "box")
    for number in range(3):
        place = Region(centred(canvas.area, 29, 1).x + 10 * number, 0, 9, 4)
        pieces_for(canvas.look).picture(canvas, place, "star", faded=number >= earned)
