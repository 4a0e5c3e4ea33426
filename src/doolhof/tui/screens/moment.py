"""One of a review's moments, on the board."""

from doolhof.analysis.replay import Replay
from doolhof.analysis.review import Moment
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.cards import CardBox
from doolhof.tui.painting.panel import Panel
from doolhof.tui.painting.scene import Scene
from doolhof.tui.screens.replay import ReplayScreen


class MomentScreen(ReplayScreen):
    """The replay, stopped before a turn, with the find that was there laid out on the board."""

    def __init__(self, shell: Shell, replay: Replay, moment: Moment, sentence: str) -> None:
        replay.go_to_turn(moment.turn)
        super().__init__(shell, replay)
        self._moment, self._sentence, self._step_of_it = moment, sentence, replay.index

    @property
    def _showing(self) -> bool:
        return self.replay.index == self._step_of_it and not self.animation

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
        happened = KeyHint(Command.RIGHT, _("what was played"))
        card = CardBox(
            self.replay.players[moment.finder], (moment.treasure,) if moment.treasure else (), not moment.treasure
        )
        prompt = f"{self._sentence} {moment.way(drawn=True)}"
        return panel._replace(card=card, prompt=prompt, main_button=happened, buttons=(), prompt_rows=5)

    def draw_progress(self, canvas: Canvas, bar: Rect) -> None:
        if not self._showing:
            super().draw_progress(canvas, bar)
