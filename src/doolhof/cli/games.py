"""The `games` command, which lists and deletes saves, and the choice of a save for the other commands."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path

from doolhof.cli import summary
from doolhof.cli.console import Failure, complain, print_json
from doolhof.engine import Ending, Player
from doolhof.household.household import Household
from doolhof.session.saving import as_played, open_record, open_save
from doolhof.storage import saves
from doolhof.storage.index import Note, notes
from doolhof.storage.saves import Damaged, Entry, Opened
from doolhof.text import language, words
from doolhof.text.kinds import WORDINGS, wording
from doolhof.text.language import _


def pick(
    number_or_path: str | None, accept: Callable[[Opened], bool] = lambda opened: True, missing: str = ""
) -> Opened:
    """The game with that number or path, or else the latest that `accept` allows. Damaged saves get a warning."""
    if number_or_path is not None:
        if entry := saves.find(number_or_path):
            if isinstance(opened := open_save(entry, Household()), Damaged):
                raise Failure(_damaged(entry, opened.cause))
            return opened
        if number_or_path.isdigit() and not Path(number_or_path).exists():
            raise _no_such_game(number_or_path)
        return open_file(number_or_path)
    _need_folder()
    household = Household()
    for entry in (each for each in saves.entries() if not each.is_copy):
        if isinstance(opened := open_save(entry, household), Damaged):
            complain(_damaged(entry, opened.cause))
        elif accept(opened):
            return opened
    raise Failure(f"{missing or _('There is no saved game.')} {_('Start one with: doolhof play')}")


def open_file(path: str) -> Opened:
    from doolhof.record import RecordError

    try:
        return open_record(path, Household())
    except RecordError as error:
        raise Failure(str(error)) from None


def games(options: Namespace) -> int:
    if options.delete is not None:
        if options.json:
            options.refuse(_("{flag} cannot go with {other}.", flag="--json", other="--delete"))
        return _delete(options.delete)
    _need_folder()
    if options.json:
        language.set_language("en")  # the JSON can hold error messages, and must be the same in every language
        print_json([_as_json(entry, note) for entry, note in _listing()])
    elif lines := [_as_text(entry, note) for entry, note in _listing()]:
        print(*lines, "", _("Pick one by its number: doolhof resume N, replay N, or games --delete N"), sep="\n")
    else:
        print(_("There is no saved game."), _("Start one with: doolhof play"))
    return 0


def _delete(number_or_path: str) -> int:
    entry = saves.find(number_or_path)
    if entry is None:
        raise _no_such_game(number_or_path)
    try:
        entry.delete()
    except OSError as error:
        raise Failure(_damaged(entry, words.os_error_text(error))) from None
    print(_("Game {number} is deleted.", number=entry.number))
    return 0


def _summarise(opened: Opened) -> Note:
    """What a listing needs of a game. It is cached, so it holds no translated text."""
    game = as_played(opened)
    view = game.table_view()
    position = summary.as_json(view)
    about = {"finished": view.mover is None, "turns": len(view.history)}
    from_position = {key: position[key] for key in ("phase", "to_play", "winner", "players", "won")}
    return {
        "json": about | from_position,
        "ending": view.outcome and view.outcome.ending,
        "progress": wording(view.kind).listing(view),
        "players": [[player.colour, player.name, player.bot, player.id] for player in game.players],
    }


def _listing() -> Iterator[tuple[Entry, Note | Damaged]]:
    """With the names that people have today."""
    household = Household()
    for entry, note in notes(_summarise):
        if not isinstance(note, Damaged):
            players = [Player(colour, name, bot=bot, id=id) for colour, name, bot, id in note["players"]]
            players = [household.player_today(player) for player in players]
            rows = zip(note["json"]["players"], players, strict=True)
            named = [row | {"name": summary.name_in_json(player)} for row, player in rows]
            note = note | {"players": players, "json": note["json"] | {"players": named}}
        yield entry, note


def _as_text(entry: Entry, note: Note | Damaged) -> str:
    about = _("Cannot be opened: {cause}", cause=note.cause) if isinstance(note, Damaged) else _about(note)
    about = words.labelled(_("Copy"), about) if entry.is_copy else about
    return f"{entry.number:>4}  {words.date(entry.last_played)}  {about}\n      {words.printable(entry.path)}"


def _about(note: Note) -> str:
    stored = note["json"]
    names = {player.colour: words.name(player) for player in note["players"]}
    labels = {kind.name: words.labelled(_(each.name), "") for kind, each in WORDINGS.items()}
    scores = note["progress"].format(*names.values(), **labels)
    if not note["ending"]:
        return f"{scores}  ({words.turn_count(stored['turns'])})"
    ending = words.ending(Ending(note["ending"]), len(names))
    return f"{scores}  ({ending.replace('{name}', names.get(stored['winner'], ''))})"


def _as_json(entry: Entry, note: Note | Damaged) -> dict[str, object]:
    date = datetime.fromtimestamp(entry.last_played).astimezone().isoformat(timespec="seconds")
    about: dict[str, object] = {"id": entry.number, "path": str(entry.path), "date": date, "copy": entry.is_copy}
    return about | ({"error": note.cause} if isinstance(note, Damaged) else note["json"])


def _damaged(entry: Entry, cause: str) -> str:
    return f"{words.printable(entry.path)}: {cause}"


def _need_folder() -> None:
    if fault := saves.folder_error():
        raise Failure(fault)


def _no_such_game(number_or_path: str) -> Failure:
    return Failure(
        saves.folder_error()
        or _("There is no saved game {word}. See: doolhof games", word=words.quoted(number_or_path))
    )
