"""Dialogs: a box with a title, a few words and some buttons, over the screen that opened it."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import ModalScreen

from doolhof.session.guard import OPEN, WAIT, Guard
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import ActionButton, Callback, MenuFooter
from doolhof.tui.widgets.menu import MenuScreen


def _nothing() -> None:
    pass


class Answer(NamedTuple):
    label: str
    callback: Callback = _nothing


class Dialog(MenuScreen, ModalScreen[None]):
    """An answer closes the dialog and then calls its callback. Esc closes it and calls `on_cancel`.

    A `guarded` dialog takes no answer for a moment, and none from a held key: those were meant for the screen below.
    """

    ROW_WIDTH, BUTTON_SPACING = 72, 6  # columns for a row of buttons, and for each one's padding and margin

    def __init__(
        self,
        title: str,
        text: str,
        answers: Sequence[Answer],
        *,
        default: int = 0,
        guarded: bool = False,
        on_cancel: Callback = _nothing,
    ) -> None:
        super().__init__()
        self.title_text, self.text, self.answers = title, text, answers
        self.first_focus = f"#answer-{default % len(answers)}"
        self._guard = Guard.starting(self.app.clock()) if guarded else OPEN
        self._cancelled, self._settings = on_cancel, self.app.settings
        self.set_class(guarded, "-waiting", update=False)

    def compose(self) -> ComposeResult:
        with Box(id="dialog"):
            yield Text(self.title_text, classes="heading")
            yield from self.compose_body()
            yield from self.button_rows(self.answer_buttons())
        yield MenuFooter()

    def compose_body(self) -> ComposeResult:
        if self.text:
            yield Text(self.text, id="dialog-text")

    def answer_buttons(self) -> list[ActionButton]:
        return [self.answer_button(number) for number in range(len(self.answers))]

    def answer_button(self, number: int) -> ActionButton:
        label, callback = self.answers[number]
        return ActionButton(label, partial(self.answer, callback), id=f"answer-{number}")

    def button_rows(self, buttons: Sequence[ActionButton]) -> ComposeResult:
        width = sum(self.app.look.measure(str(button.label)) + self.BUTTON_SPACING for button in buttons)
        half = (len(buttons) + 1) // 2
        for row in [buttons] if width <= self.ROW_WIDTH else [buttons[:half], buttons[half:]]:
            yield Box(*row, classes="buttons")

    def on_mount(self) -> None:
        if self._guard != OPEN:
            self.set_timer(WAIT, self._show_answers)

    def _show_answers(self) -> None:
        self.remove_class("-waiting")
        self.call_after_refresh(self.focus_first)

    def answer(self, callback: Callback) -> None:
        if self._guard == OPEN or self._guard.accepts(self.app.clock(), held=self.app.keyboard.held):
            self.dismiss()
            callback()

    def action_back(self) -> None:
        self.dismiss()
        self._cancelled()

    def action_quit(self) -> None:
        self.action_back()

    async def rebuild(self, focus: str = "") -> None:
        """After a visit to the settings it closes, as its words and the screen behind it would be out of date."""
        if self.app.settings is self._settings:
            await super().rebuild(focus)
        else:
            self.action_back()


class Notice(Dialog):
    def __init__(self, title: str, text: str, *, guarded: bool = False) -> None:
        super().__init__(title, self.app.look.shorten(text, 400), [Answer(_("OK"))], guarded=guarded)


class Question(Dialog):
    """Yes comes first and no comes last. `y` and `n` answer too. Enter says no, unless the question is `harmless`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "yes", show=False, priority=True, id="yes"),
        Binding("n", "no", show=False, priority=True, id="no"),
    ]

    def __init__(
        self,
        title: str,
        text: str,
        *answers: Answer,
        no: Answer | None = None,
        harmless: bool = False,
        guarded: bool = False,
    ) -> None:
        no = no or Answer(_("No"))
        super().__init__(
            title, text, [*answers, no], default=0 if harmless else -1, guarded=guarded, on_cancel=no.callback
        )

    def footer_labels(self) -> dict[str, str]:
        return {Command.LEFT: _("choose"), Command.CONFIRM: "", "yes": _("yes"), "no": _("no"), Command.CANCEL: ""}

    def action_yes(self) -> None:
        self.answer(self.answers[0].callback)

    def action_no(self) -> None:
        self.dismiss()
        self.answers[-1].callback()
