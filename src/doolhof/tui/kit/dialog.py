"""A box with a few words and buttons, over the screen that opened it."""

from collections.abc import Sequence
from functools import partial

from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.form import Action, Button, Form
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.canvas import Canvas, Rect


class Dialog(Form):
    """For `deaf` seconds it takes no answer, and then none from a held key: those were meant for the screen below."""

    see_through = True

    def __init__(
        self, shell: Shell, title: str, text: str, buttons: Sequence[Button], *, focus: int = 0, deaf: float = 0
    ) -> None:
        super().__init__(shell, buttons[focus][0])
        self.title, self.text, self.paper = title, text, "accent"
        self.answers = [(label, partial(self._answer, action)) for label, action in buttons]
        self._guarded, self._listening_from = deaf > 0, shell.clock() + deaf
        self.listening = not self._guarded

    def _answer(self, action: Action) -> None:
        if self.shell.clock() >= self._listening_from and not (self._guarded and self.shell.held):
            self.shell.close()
            action()

    def tick(self) -> None:
        self.listening = self.shell.clock() >= self._listening_from

    def wake_at(self) -> float | None:
        return None if self.listening else self._listening_from

    def body_width(self, canvas: Canvas) -> int:
        return 48

    def body_height(self, canvas: Canvas, width: int) -> int:
        return len(canvas.wrap(self.text, width)) if self.text else -1

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        for y, line in enumerate(canvas.wrap(self.text, area.width), area.y):
            canvas.centre(area._replace(y=y), line)

    def draw_form(self, canvas: Canvas) -> None:
        rows = self._button_rows(canvas)
        width = max(
            self.body_width(canvas) + 2, *(sum(canvas.measure(label) + 6 for label, _action in row) for row in rows)
        )
        title, body = canvas.wrap(self.title, width), self.body_height(canvas, width - 2)
        box = canvas.area._replace(height=canvas.area.height - 1).centred(
            width + 4, len(title) + body + 2 * len(rows) + 4
        )
        canvas.fill(box.grown(2, 1), "page")
        canvas.frame(box.grown(1, 1), "dim", "page")
        canvas.fill(box, "box")
        canvas.fill(box._replace(height=len(title) + 2), self.paper)
        for y, line in enumerate(title, box.y + 1):
            canvas.centre(Rect(box.x, y, box.width), line, f"on-{self.paper}", bold=True)
        self.draw_body(canvas, Rect(box.x + 3, box.y + len(title) + 3, width - 2, body))
        for y, row in zip(range(box.bottom - 2 * len(rows), box.bottom, 2), rows, strict=True):
            self.buttons(canvas, Rect(box.x, y, box.width), row if self.listening else [])
        draw_footer(canvas, [*(self.offers() if self.listening else []), KeyHint(Command.CANCEL)])

    def in_rows(self) -> Sequence[Button]:
        """The answers that go under the body."""
        return self.answers

    def _button_rows(self, canvas: Canvas) -> list[Sequence[Button]]:
        answers = self.in_rows()
        if sum(canvas.measure(label) + 6 for label, _action in answers) <= 66:
            return [answers]
        half = (len(answers) + 1) // 2
        return [answers[:half], answers[half:]]


class Question(Dialog):
    """Yes comes first and no comes last. `y` and `n` answer too."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        text: str,
        yes: Button,
        *others: Button,
        no: str = "",
        wary: bool = True,
        deaf: float = 0,
    ) -> None:
        buttons = [yes, *others, (no or _("No"), lambda: None)]
        super().__init__(shell, title, text, buttons, focus=-1 if wary else 0, deaf=deaf)

    def press(self, key: str) -> None:
        if key == "y":
            self.answers[0][1]()
        elif key == "n":
            self.shell.close()
        else:
            super().press(key)

    def offers(self) -> list[KeyHint]:
        return [*super().offers(), KeyHint("y", _("yes")), KeyHint("n", _("no"))]


def tell(shell: Shell, title: str, text: str) -> None:
    shell.open(Dialog(shell, title, shell.canvas.shorten(text, 400), [(_("OK"), lambda: None)]))
