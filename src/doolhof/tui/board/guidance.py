"""What the board, the panel and the footer should say at this moment of a game."""

from dataclasses import dataclass

from doolhof.engine import IllegalAction, Phase, Reason, View
from doolhof.play.table import TIP_STEPS, Table
from doolhof.storage.keys import Command
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.board.animator import Animator
from doolhof.tui.board.glimpse import Glimpse
from doolhof.tui.board.interaction import Selection
from doolhof.tui.drawing.board import Scene
from doolhof.tui.drawing.panel import CardBox, Panel
from doolhof.tui.kit.canvas import Canvas
from doolhof.tui.kit.commands import Offer, choosing


@dataclass(frozen=True)
class Guidance:
    canvas: Canvas
    table: Table
    selection: Selection
    animator: Animator
    refusal: str
    glimpse: Glimpse | None
    previewing: bool
    may_pass_on: bool

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def choosing(self) -> bool:
        """Whether a person is to choose an arrow or a square."""
        return self.table.finder is None and self.view.mover in self.table.humans

    def scene(self) -> Scene:
        view, chosen = self.view, self.selection.square
        seat = view.mover if self.table.finder is None else self.table.finder
        scene = Scene(view.maze, self.table.players, view.winner if seat is None else seat)
        if seat is None:
            return scene
        if view.phase is Phase.MOVE:
            path = view.maze.path(view.maze.pawn(seat), chosen) if chosen else ()
            scene = scene._replace(lit=view.reachable, cursor=chosen, path=path)
        elif self.table.finder is None:
            scene = scene._replace(shifting=True, arrow=chosen, spare=self.selection.tile or view.maze.spare)
            tip = self.glimpse.tip if self.glimpse else None
            if tip and tip.steps == TIP_STEPS:
                scene = scene.previewed(tip.turn.square)
            elif self.previewing and chosen and chosen != view.maze.forbidden:
                scene = scene.previewed()
        goals = view.seats[seat].goals(scene.shown)
        beacons = goals if view.seats[seat].going_home else ()
        if self.glimpse and self.glimpse.seat and self.glimpse.where:
            beacons = self.glimpse.seat.goals(scene.shown)
        return scene._replace(goals=goals, beacons=beacons)

    def panel(self) -> Panel:
        view, finder = self.view, self.table.finder
        if motion := self.animator.walk:  # the turn is not handed over until the pawn has arrived
            seat = motion.played.seat
            if self.animator.elapsed < motion.arrival:
                if finder is None or not self.may_pass_on:
                    return Panel(motion.before, seat, _("{name}'s turn"), "", card=self.card(motion.before, seat))
            elif motion.finishes:
                place = _("You have finished, in place {place}.", place=len(view.places))
                return Panel(view, seat, _("Well done, {name}!"), place, found=motion.played.found)
            elif finder is None:
                return self._find(seat)._replace(card=self.card(view, seat))
        if finder is not None:
            button = Offer(Command.CONFIRM, _("pass on")) if self.may_pass_on else None
            panel = self._find(finder)._replace(main_button=button, urged=True)
        elif view.mover is None:
            panel = Panel(view, view.winner, _("{name} wins"), "")
        elif self.table.bot_to_play:
            panel = Panel(view, view.mover, _("{name}'s turn"), self._computing())
        else:
            panel = self._tipped(self._shifting() if view.phase is Phase.SHIFT else self._moving())
        panel = panel._replace(card=self.card(view, self.table.owner))
        return panel._replace(prompt=self.refusal, alarmed=True) if self.refusal else panel

    def _find(self, seat: int) -> Panel:
        view = self.view
        found = view.seats[seat].found[-1]
        prompt = _("Found: {treasure}!", treasure=words.treasure(found))
        if view.seats[seat].going_home and seat not in view.places:
            prompt += " " + _("Now go home.")
        if self.table.finder is not None and self.may_pass_on and view.mover is not None:
            name = self.canvas.shorten(words.name(view.seats[view.mover].player), 12)
            prompt += "\n" + (
                _("Peek at your next card, then pass on to {name}.", name=name)
                if view.seats[seat].left
                else _("Pass on to {name}.", name=name)
            )
        return Panel(view, seat, _("Well done, {name}!"), prompt, found=found)

    def _shifting(self) -> Panel:
        view, arrow = self.view, self.selection.square
        panel = Panel(view, view.mover, _("{name}'s turn"), self._half_named() or self._how_to_choose())
        preview = Offer(Command.PREVIEW, _("preview") + " ✓" * self.previewing)
        panel = panel._replace(main_button=Offer(Command.CONFIRM, _("push")), button=preview)
        if arrow is None or self.selection.column:
            return panel
        if arrow == view.maze.forbidden:
            return panel._replace(prompt=words.refusal(IllegalAction(Reason.PUSHED_BACK, arrow)), alarmed=True)
        prompt = _("Turn the spare as you like, then push it in at {arrow}.", arrow=arrow)
        if self.previewing:
            prompt = _("This is a preview. Turn the spare, then push it in at {arrow}.", arrow=arrow)
        return panel._replace(prompt=prompt, urged=True)

    def _moving(self) -> Panel:
        view, square = self.view, self.selection.square
        walk, stay = Offer(Command.CONFIRM, _("walk")), Offer(Command.STAY)
        prompt = self._half_named() or self._how_to_choose()
        panel = Panel(view, view.mover, _("{name}'s turn"), prompt, main_button=walk, button=stay)
        if square is None or self.selection.column:
            if len(view.reachable) == 1 and not self.selection.column:
                prompt = _("No corridor leads anywhere. You stay here this turn.")
                return panel._replace(prompt=prompt, main_button=stay, button=None, urged=True)
            return panel
        if square not in view.reachable:
            return panel._replace(prompt=words.refusal(IllegalAction(Reason.OUT_OF_REACH, square)), alarmed=True)
        if square == view.reachable[0]:
            return panel._replace(prompt=_("Stay on {square}?", square=square), urged=True)
        return panel._replace(prompt=_("Walk to {square}?", square=square), urged=True)

    def _computing(self) -> str:
        square = self.selection.square
        if square is None:
            return _("The computer is thinking.")
        if self.view.phase is Phase.SHIFT:
            return _("The computer pushes at {arrow}.", arrow=square)
        return _("The computer goes to {square}.", square=square)

    def _tipped(self, panel: Panel) -> Panel:
        glimpse, key = self.glimpse, self.canvas.key(Command.TIP)
        if glimpse and glimpse.warning:
            return panel._replace(prompt=_("Others, look away! Press {key} again for the tip.", key=key), alarmed=True)
        if not (glimpse and glimpse.tip):
            return panel
        prompt = words.tip(glimpse.tip.turn, glimpse.tip.steps, self.view, drawn=not self.canvas.look.ascii)
        if glimpse.tip.steps < TIP_STEPS and self.view.phase is Phase.SHIFT:
            prompt += "\n" + _("More: {key}", key=key)
        return panel._replace(prompt=prompt, urged=True)

    def _how_to_choose(self) -> str:
        if self.view.phase is Phase.SHIFT:
            return _("1. Push: choose an arrow at the edge of the maze.")
        return _("2. Walk: choose a lit square, or stay.")

    def _half_named(self) -> str:
        column = self.selection.column
        return _("Column {column}: now type its row, 1 to 7.", column=column) if column else ""

    def card(self, view: View, owner: int | None) -> CardBox | None:
        if len(self.table.humans) == 1:
            owner = self.table.humans[0]
        if owner is None or owner in view.places:
            return None
        seat = view.seats[owner]
        box = CardBox(seat.player, seat.cards, seat.going_home)
        if seat.cards or not seat.left:
            return box
        if owner not in self.table.humans:
            return box._replace(cover=_("secret"))
        if self.glimpse and self.glimpse.seat:
            return box._replace(cards=self.glimpse.seat.cards, secret=True)
        return box._replace(cover=f"{self.canvas.key(Command.PEEK)}: {_('peek')}", secret=True)

    def offers(self) -> list[Offer]:
        """The footer's keys. Those that also have a button are the first to go when room is short."""
        table, offers = self.table, []
        if table.finder is not None:
            offers = [Offer(Command.CONFIRM, _("pass on"))] * self.may_pass_on
        elif self.choosing and self.view.phase is Phase.SHIFT:
            offers = [choosing(), Offer(Command.TURN, "", 3), Offer(Command.CONFIRM, _("push"), 2)]
            offers.append(Offer(Command.PREVIEW, "", 6))
        elif self.choosing and len(self.view.reachable) == 1:
            offers = [Offer(Command.STAY)]
        elif self.choosing:
            offers = [choosing(), Offer(Command.CONFIRM, _("walk"), 2), Offer(Command.STAY, "", 3)]
        if table.keeps_secrets(table.owner) and self.view.seats[table.owner or 0].left:
            offers.append(Offer(Command.WHERE if self.glimpse and self.glimpse.seat else Command.PEEK, "", 1))
        if self.view.mover is not None and any(map(table.keeps_secrets, table.humans)):
            offers.append(Offer(Command.WHOSE_CARD, "", 5))
        if table.can_take_back:
            offers.append(Offer(Command.TAKE_BACK))
        if table.can_redo:
            offers.append(Offer(Command.REDO, "", 1))
        if self.choosing:
            offers.append(Offer(Command.TIP))
        return offers
