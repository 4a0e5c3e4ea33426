"""Dialogs: a box with a title, a few words and some buttons, over the screen that opened it."""

from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import ModalScreen
from textual.widgets import Button

from doolhof.table.guard import OPEN, WAIT, Guard
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import MenuFooter, TextButton, value_of
from doolhof.tui.widgets.menu import MenuScreen

T = TypeVar("T")

_ROW_WIDTH, _BUTTON_SPACING = 72, 6  # columns for a row of buttons, and for each one's padding and margin


class Dialog(MenuScreen, ModalScreen[T | None], Generic[T]):
    """`answers` has the label for each. The dialog's result is the one that is chosen, or None after Esc.

    A `guarded` dialog takes no answer for a moment, and none from a held key: those were meant for the screen below.
    """

    def __init__(
        self, title: str, text: str, answers: Mapping[T, str], *, default: int = 0, guarded: bool = False
    ) -> None:
        super().__init__()
        self.title_text, self.text, self.answers = title, text, answers
        self.first_focus = f"#answer-{default % len(answers)}"
        self._guard = Guard.starting(self.app.clock()) if guarded else OPEN
        self._settings = self.app.settings
        self.set_class(guarded, "-waiting", update=False)

    def compose(self) -> ComposeResult:
        with Box(id="dialog"):
            yield Text(self.title_text, classes="heading")
            yield from self.compose_body()
            for row in self._in_rows(self.answer_buttons()):
                yield Box(*row, classes="buttons")
        yield MenuFooter()

    def _in_rows(self, buttons: list[TextButton]) -> list[list[TextButton]]:
        """As few as fit, and about equally long."""
        for count in range(1, len(buttons) + 1):
            each = -(-len(buttons) // count)
            rows = [buttons[start : start + each] for start in range(0, len(buttons), each)]
            widths = (sum(self.app.look.measure(str(one.label)) + _BUTTON_SPACING for one in row) for row in rows)
            if max(widths) <= _ROW_WIDTH:
                break
        return rows

    def compose_body(self) -> ComposeResult:
        if self.text:
            yield Text(self.text, id="dialog-text")

    def answer_buttons(self) -> list[TextButton]:
        answers = enumerate(self.answers.items())
        return [TextButton(label, each, id=f"answer-{number}", classes="answer") for number, (each, label) in answers]

    def on_mount(self) -> None:
        if self._guard != OPEN:
            self.set_timer(WAIT, self._show_answers)

    def _show_answers(self) -> None:
        self.remove_class("-waiting")
        self.call_after_refresh(self.focus_first)

    @on(Button.Pressed, ".answer")
    def _answer_pressed(self, event: Button.Pressed) -> None:
        self.answer(value_of(event))

    def answer(self, answer: T) -> None:
        is_open = self._guard == OPEN or self._guard.accepts(self.app.clock(), held=self.app.keyboard.held)
        if is_open and self.is_active:
            self.carry_out(answer)

    def carry_out(self, answer: T) -> None:
        self.dismiss(answer)

    def action_back(self) -> None:
        self.dismiss(None)

    def action_quit(self) -> None:
        self.action_back()

    async def rebuild(self, focus: str = "") -> None:
        """After a visit to the settings it closes, as its words and the screen behind it would be out of date."""
        if self.app.settings is self._settings:
            await super().rebuild(focus)
        else:
            self.action_back()


class Notice(Dialog[None]):
    def __init__(self, title: str, text: str, *, guarded: bool = False) -> None:
        super().__init__(title, self.app.look.shorten(text, 400), {None: _("OK")}, guarded=guarded)


class DialogWithLetters(Dialog[T]):
    """`y` gives its first answer, and `n` its last."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "yes", show=False, priority=True, id="yes"),
        Binding("n", "no", show=False, priority=True, id="no"),
    ]

    @property
    def text_for_watchers(self) -> str:
        return f"{self.title_text} {self.text} ({' / '.join(self.answers.values())})"

    def footer_labels(self) -> dict[str, str]:
        """Among more than two answers, "yes" would be unclear. The footer then shows the answer that `y` gives."""
        first_answer = next(iter(self.answers.values()))
        letters = {"yes": first_answer} if len(self.answers) > 2 else {"yes": _("yes"), "no": _("no")}
        return {Command.LEFT: _("choose"), Command.CONFIRM: "", **letters, Command.CANCEL: ""}

    def action_yes(self) -> None:
        self.answer(next(iter(self.answers)))

    def action_no(self) -> None:
        self.dismiss(list(self.answers)[-1])


class YesOrNo(DialogWithLetters[bool]):
    """Enter says no."""

    def __init__(self, title: str, text: str, yes: str = "", no: str = "", *, guarded: bool = False) -> None:
        super().__init__(title, text, {True: yes or _("Yes"), False: no or _("No")}, default=-1, guarded=guarded)
