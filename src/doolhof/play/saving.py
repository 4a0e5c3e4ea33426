"""A table whose game saves itself, and what there is to say when that goes wrong."""

from doolhof.engine import Game, Phase
from doolhof.play.table import Table
from doolhof.storage.saves import Save
from doolhof.text.language import _


class SavedTable(Table):
    def __init__(self, game: Game, save: Save) -> None:
        super().__init__(game)
        self.save = save

    @property
    def warning(self) -> str:
        """What the players should know about the last attempt to save."""
        if self.save.fault:
            return _("Saving fails. {cause} You can play on.", cause=self.save.fault)
        return _("This game went on in another terminal too. Yours has its own save now.") if self.save.parted else ""

    def save_again(self) -> None:
        if self.save.fault:
            self._keep()

    def farewell(self, flags: str = "") -> str:
        """What to say on leaving. If saving has been failing, this is its last chance."""
        self.save_again()
        if self.save.fault:
            return _("The last turns could not be saved. {cause}", cause=self.save.fault)
        if self.save.path and self._game.phase is not Phase.OVER:
            return _("The game is saved. Go on with: {command}", command=f"{self.save.resuming} {flags}".rstrip())
        return ""

    def _keep(self) -> tuple[str, ...]:
        before = self.save.fault
        self.save.write(self._game)
        if self.save.fault:
            return () if self.save.fault == before else (self.warning,)
        return tuple(filter(None, (_("Saving works again.") if before else "", self.warning)))
