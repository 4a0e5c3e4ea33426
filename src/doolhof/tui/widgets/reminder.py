"""The line over a menu's footer that tells of a question which is waiting."""

from doolhof.text.commands import Command, key_for
from doolhof.text.language import _
from doolhof.tui.widgets.base import Text


class Reminder(Text):
    def on_mount(self) -> None:
        self.follow_table()

    def follow_table(self) -> None:
        question = self.app.waiting_question
        self.display = question is not None
        if question:
            self.show(f"{question.reminder} {_('Press {key}.', key=key_for(Command.PHONES, self.app.settings.keys))}")

    def on_click(self) -> None:
        self.app.open_waiting_question()
