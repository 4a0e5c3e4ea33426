"""The race and the moments that mattered, each of which opens in the replay."""

from functools import partial

from doolhof.play.replay import Replay
from doolhof.play.review import Moment, Review
from doolhof.storage.keys import Command
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.drawing.board import Scene
from doolhof.tui.drawing.panel import CardBox, Panel
from doolhof.tui.drawing.race import draw_race
from doolhof.tui.kit.canvas import Canvas, Rect
from doolhof.tui.kit.commands import Offer
from doolhof.tui.kit.controls import draw_footer, draw_heading
from doolhof.tui.kit.form import Form
from doolhof.tui.kit.shell import Shell
from doolhof.tui.screens.replay import ReplayScreen


class ReviewScreen(Form):
    def __init__(self, shell: Shell, review: Review, replay: Replay) -> None:
        super().__init__(shell, 0)
        self._review, self._replay = review, replay

    def draw_form(self, canvas: Canvas) -> None:
        review, view = self._review, self._review.view
        title = canvas.naming(_("Review: {name}"), words.how_far(view), 74)
        x, y, width, height = page = draw_heading(canvas, title, min(canvas.area.width - 2, 120), 44)
        step = 2 if height >= 28 or len(view.seats) < 3 else 1
        chart = Rect(x, y, width, height - 3 - step * max(2, len(review.moments)))
        finds = [review.race(seat) for seat in range(len(view.seats))]
        y = draw_race(canvas, chart, view, finds, [moment.turn for moment in review.moments]) + 1
        if not review.moments:
            canvas.paragraph(Rect(x, y, width, page.bottom - y), review.nothing_to_say)
        else:
            canvas.write(x, y, _("Moments that mattered"), "dim")
        for number, moment in enumerate(review.moments):
            pawn = canvas.look.pawn(view.seats[moment.played.seat].player.colour)
            line = f"{moment.turn:>3} {pawn} {self._sentence(moment, 9 if width < 100 else 20)}"
            self.button(
                canvas, Rect(x, y + 1 + step * number, width), number, line, partial(self._open, moment), left=True
            )
        offers = [Offer((Command.UP, Command.DOWN), _("choose")), Offer(Command.CONFIRM, _("show it"))]
        draw_footer(canvas, [*offers * bool(review.moments), self.way_out()])

    def _sentence(self, moment: Moment, room: int) -> str:
        return self._review.sentence(moment, lambda player: self.shell.canvas.shorten(words.name(player), room))

    def _open(self, moment: Moment) -> None:
        self.shell.open(MomentScreen(self.shell, self._replay, moment, self._sentence(moment, 12)))


class MomentScreen(ReplayScreen):
    """The replay, stopped before a turn, with the find that was there laid out on the board."""

    def __init__(self, shell: Shell, replay: Replay, moment: Moment, sentence: str) -> None:
        replay.go_to_turn(moment.turn)
        super().__init__(shell, replay)
        self._moment, self._sentence, self._step_of_it = moment, sentence, replay.step

    @property
    def _showing(self) -> bool:
        return self.replay.step == self._step_of_it and not self.animator.motion

    def scene(self) -> Scene:
        if not self._showing:
            return super().scene()
        arrow, tile, square = self._moment.better
        scene = Scene(self.replay.view.maze, self.replay.players, self._moment.finder, arrow=arrow, spare=tile)
        return scene.previewed(square)._replace(goals=(square,) if square else ())

    def panel(self) -> Panel:
        panel, moment = super().panel(), self._moment
        if not self._showing:
            return panel
        happened = Offer(Command.RIGHT, _("what was played"))
        card = CardBox(
            self.replay.players[moment.finder], (moment.treasure,) if moment.treasure else (), not moment.treasure
        )
        prompt = f"{self._sentence} {moment.way(drawn=True)}"
        return panel._replace(card=card, prompt=prompt, main_button=happened, button=None, prompt_rows=5)

    def draw_progress(self, canvas: Canvas, bar: Rect) -> None:
        if not self._showing:
            super().draw_progress(canvas, bar)
