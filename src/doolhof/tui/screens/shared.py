"""A board that phones can join. Their code is imported only once they are asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from doolhof.session.actions import Update
from doolhof.session.session import Session
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.controller.panel import Guidance
from doolhof.tui.controller.step import Input, Reseated
from doolhof.tui.kit.dialog import Question, tell
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.panel import Panel
from doolhof.tui.phone_options import PhoneOptions
from doolhof.tui.screens.play import PlayScreen

if TYPE_CHECKING:
    from doolhof.phones.hosting import Hosting
    from doolhof.phones.seats import PhoneSeats


class SharedScreen(PlayScreen):
    def __init__(self, shell: Shell, table: Session, invitation: PhoneOptions) -> None:
        super().__init__(shell, table)
        self._invitation = invitation
        self._code: object = None  # the screen that last showed it
        self._code_was_asked_for = False

    def welcome_phones(self, *, rematch: bool = False) -> None:
        """If they are asked for. A rematch keeps its seats, and needs no code."""
        if self._invitation.wanted and (hosting := self._hosting()):
            hosting.party.dress(self.shell.settings.theme)
            hosting.party.join(self.table, lambda sentence: self._reseat(hosting.party, sentence))
            self._reseat(hosting.party, "")
            if hosting.party.free_seats and not rematch:
                self._show_code(hosting)

    def _hosting(self) -> Hosting | None:
        from doolhof.phones.hosting import Hosting, HostingError, without_phones

        shell, invitation = self.shell, self._invitation
        try:
            # Through a lambda, because the app gives the shell its `post` only later.
            invitation.hosting = invitation.hosting or Hosting(
                invitation.host, invitation.port, lambda job: shell.post(job), shell.clock, drawn=True
            )
        except HostingError as error:
            invitation.wanted = False
            tell(shell, _("Phones"), without_phones(error))
        return invitation.hosting

    def _show_code(self, hosting: Hosting, *, asked_for: bool = False) -> None:
        from doolhof.tui.screens.joining import JoiningScreen

        self._code = code = JoiningScreen(self.shell, hosting, self.table.players)
        self._code_was_asked_for = asked_for
        self.shell.open(code)

    def _reseat(self, party: PhoneSeats, sentence: str) -> None:
        seats = self.state.seats.with_phones(party.seats)
        self.feed(Reseated(seats, self.table.listen(self.feed, seats.viewer)))
        if self.shell.top is not self._code:  # which says so itself
            self.shell.remark(sentence)

    def feed(self, event: Input) -> None:
        super().feed(event)
        if isinstance(event, Update) and event.action and event.action.by_phone:
            self.played_by_phone()

    def played_by_phone(self) -> None:
        """With nobody left to scan it, the code that a game opens with makes way for it."""
        hosting = self._invitation.hosting
        if self.shell.top is not self._code or self._code_was_asked_for:
            return
        if hosting and hosting.party.free_seats:
            self.shell.remark(_("A phone has begun to play."))
        else:
            self.shell.close()

    def panel(self, guidance: Guidance) -> Panel:
        panel, hosting = super().panel(guidance), self._invitation.hosting
        waiting = (
            panel.step and panel.mover in self.state.seats.phones and not (panel.alarmed or any(self.state.chosen))
        )
        if waiting and hosting and not hosting.party.is_connected(self.table.players[panel.mover].colour):
            return panel._replace(prompt=_("The phone is away. Wake it, or play here."))
        return panel

    def tick(self) -> None:
        super().tick()
        if self._invitation.hosting:
            self._invitation.hosting.party.dress(self.shell.settings.theme)

    def obey(self, command: Command) -> None:
        if command is not Command.PHONES:
            super().obey(command)
        elif self._invitation.hosting:
            self._show_code(self._invitation.hosting, asked_for=True)
        else:  # one stray key must not open the computer to the network
            text = _(
                "Each player scans a code, and their phone holds their card. This opens the game to your home network."
            )
            self.shell.open(Question(self.shell, _("Phones as cards"), text, (_("Show the code"), self._invite)))

    def _invite(self) -> None:
        self._invitation.wanted = True
        self.welcome_phones()

    def offers(self, guidance: Guidance) -> list[KeyHint]:
        *offers, helping, quitting = super().offers(guidance)
        return [*offers, *([KeyHint(Command.PHONES, "", 1)] if self._invitation.hosting else []), helping, quitting]
