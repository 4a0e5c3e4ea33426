"""The race and the moments that mattered, each of which opens in the replay."""

from functools import partial

from doolhof.analysis.replay import Replay
from doolhof.analysis.review import Moment, Review
from doolhof.session.hot_seat import review_warning
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui import routes
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.dialog import Question
from doolhof.tui.kit.form import Form
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting import symbols
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.charts import draw_race
from doolhof.tui.screens.page import draw_page


def open_review(shell: Shell, replay: Replay) -> None:
    """While someone could play on, the review leaves the secret cards out until the table says otherwise."""
    discreet = replay.review(spoiling=False)
    if asking := review_warning(discreet.view):
        shell.open(ReviewScreen(shell, discreet, replay))
        yes = _("Name them"), lambda: shell.replace(ReviewScreen(shell, replay.review(spoiling=True), replay))
        shell.open(Question(shell, _("Name secret cards?"), asking, yes, no=_("Keep them secret")))
    else:
        shell.open(ReviewScreen(shell, replay.review(spoiling=True), replay))


class ReviewScreen(Form):
    def __init__(self, shell: Shell, review: Review, replay: Replay) -> None:
        super().__init__(shell, 0)
        self._review, self._replay = review, replay

    def draw_form(self, canvas: Canvas) -> None:
        review, view = self._review, self._review.view
        title = canvas.naming(_("Review: {name}"), words.result_or_turns(view), 74)
        x, y, width, height = page = draw_page(canvas, title, min(canvas.area.width - 2, 140), 52)
        step = 2 if height >= 44 or (len(view.seats) < 3 and height >= 24) else 1
        chart = Rect(x, y, width, height - 1 - step * max(2, len(review.moments)))
        finds = [review.race(seat) for seat in range(len(view.seats))]
        y = draw_race(canvas, chart, view, finds, [moment.turn for moment in review.moments])
        y += 1 if y + 1 + step * max(2, len(review.moments)) < page.bottom else 0
        if not review.moments:
            canvas.paragraph(Rect(x, y, width, page.bottom - y), review.nothing_to_say)
        else:
            canvas.write(x, y, _("Moments that mattered"), "dim")
        for number, moment in enumerate(review.moments):
            pawn = symbols.pawn(canvas.look, view.seats[moment.played.seat].player.colour)
            line = f"{moment.turn:>3} {pawn} {self._sentence(moment, 9 if width < 100 else 20)}"
            self.button(
                canvas, Rect(x, y + 1 + step * number, width), number, line, partial(self._open, moment), left=True
            )
        offers = [KeyHint((Command.UP, Command.DOWN), _("choose")), KeyHint(Command.CONFIRM, _("show it"))]
        draw_footer(canvas, [*(offers if review.moments else []), self.way_out()])

    def _sentence(self, moment: Moment, room: int) -> str:
        return self._review.sentence(moment, lambda player: self.shell.canvas.shorten(words.name(player), room))

    def _open(self, moment: Moment) -> None:
        self.shell.go(routes.Moment(self._replay, moment, self._sentence(moment, 12)))
