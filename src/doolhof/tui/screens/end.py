"""The end of a game: the standings, its story, and what to play next."""

from collections.abc import Sequence
from typing import NamedTuple

from doolhof.analysis.story import Story
from doolhof.people.rematch_score import RematchScore
from doolhof.session.hot_seat import WAIT
from doolhof.storage.settings import PACES
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.dialog import Dialog
from doolhof.tui.kit.form import Button
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.screen import Screen
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting import pixel_art
from doolhof.tui.painting.buttons import draw_picture_button
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.podium import draw_confetti, draw_podium, podium_size
from doolhof.tui.painting.story import draw_story, story_height
from doolhof.tui.screens.page import draw_page

_AGAIN = 14  # columns for the first answer, which is to play again and has a picture
_STORY = range(38, 61)  # columns that the story takes beside the podium
_AROUND = 12  # rows for the frame, the title, the buttons and the footer
_CONFETTI, _HOP = 3.5, 0.25  # seconds


class Steps:
    """Those of `match`: in this game, and in the next, which the table may set."""

    def __init__(self, played: int | None, learned: int) -> None:
        self.played, self.next = played, learned

    def change(self, by: int) -> None:
        self.next = max(1, min(words.MATCH_LEVELS, self.next + by))


class Ending(NamedTuple):
    story: Story
    evening: RematchScore | None  # with this game; None if it was the first
    steps: Steps | None


class EndScreen(Dialog):
    def __init__(self, shell: Shell, ending: Ending, buttons: Sequence[Button], *, sudden: bool) -> None:
        self._ending, self._view = ending, ending.story.view
        winner = self._view.seats[self._view.places[0]].player
        everyone = f"{_('Everyone has finished!')}  " if len(self._view.places) > 1 else ""
        super().__init__(shell, f"{everyone}★ {words.wins(winner)} ★", "", buttons, deaf=WAIT if sudden else 0)
        self.paper = winner.colour
        cheered = sudden and PACES[shell.settings.animation] and not winner.bot
        self._confetti_until = shell.clock() + (_CONFETTI if cheered else 0)
        self._confetti_left = 0.0
        self._beside = 0  # columns for the story; with none, it has a page of its own
        self.tick()

    def tick(self) -> None:
        super().tick()
        self._confetti_left = max(0.0, self._confetti_until - self.shell.clock())

    def wake_at(self) -> float | None:
        return self.shell.clock() if self._confetti_left else super().wake_at()

    def draw_form(self, canvas: Canvas) -> None:
        room = min(_STORY[-1], canvas.area.width - podium_size(canvas, self._view)[0] - _AGAIN - 10)
        fits = room in _STORY and story_height(canvas, self._ending.story, room) <= canvas.area.height - _AROUND
        self._beside = room if fits else 0
        if self._confetti_left:
            draw_confetti(canvas, 1 - self._confetti_left / _CONFETTI)
        super().draw_form(canvas)

    def body_width(self, canvas: Canvas) -> int:
        wanted = podium_size(canvas, self._view)[0] + _AGAIN + (self._beside and self._beside + 2)
        return max(super().body_width(canvas), wanted, canvas.measure(self._news))

    def body_height(self, canvas: Canvas, width: int) -> int:
        story = self._beside and story_height(canvas, self._ending.story, self._beside)
        return max(podium_size(canvas, self._view)[1], story, 10 if self._ending.steps else 0)

    @property
    def _news(self) -> str:
        steps = self._ending.steps
        return words.next_match_level(steps.played, steps.next) if steps else ""

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        story, evening, steps = self._ending
        again = Rect(area.right - _AGAIN - (self._beside and self._beside + 2), area.y, _AGAIN, area.height)
        draw_podium(
            canvas,
            area._replace(width=again.x - area.x),
            self._view,
            evening,
            hopping=int(self._confetti_left / _HOP) % 2 == 1,
        )
        if self._beside:
            draw_story(canvas, area._replace(x=again.right + 2, width=self._beside), story)
        canvas.centre(area._replace(y=area.y - 1), self._news, "accent", bold=True)
        if not self.listening:
            return
        label, action = self.answers[0]
        size = pixel_art.LARGE if canvas.look.draws else 0
        height = size // 2 + 2 if size else 4
        place = again._replace(y=area.bottom - height, height=height)
        draw_picture_button(canvas, place, "again", [label], size, urged=self.place(canvas, place, label, action))
        if steps:
            self.choice(canvas, Rect(place.x, place.y - 2, _AGAIN), "step", words.match_level(steps.next), steps.change)

    def in_rows(self) -> Sequence[Button]:
        story = _("Story"), lambda: self.shell.open(_StoryScreen(self.shell, self._ending.story))
        return self.answers[1:] if self._beside else [story, *self.answers[1:]]

    def press(self, key: str) -> None:
        self._confetti_until = 0
        super().press(key)

    def click(self, target: object) -> None:
        self._confetti_until = 0
        super().click(target)

    def obey(self, command: Command) -> None:
        if command is Command.QUIT:
            self.shell.quit()
        else:
            super().obey(command)


class _StoryScreen(Screen):
    def __init__(self, shell: Shell, story: Story) -> None:
        super().__init__(shell)
        self._story = story

    def draw(self, canvas: Canvas) -> None:
        draw_story(canvas, draw_page(canvas, _("Story"), 76, 28), self._story)
        draw_footer(canvas, [KeyHint(Command.CANCEL)])

    def obey(self, command: Command) -> None:
        super().obey(Command.CANCEL if command is Command.CONFIRM else command)
