"""The commands `show` and `solve`, which read a record and print a result."""

from argparse import Namespace

from doolhof.cli import summary
from doolhof.cli.console import Failure, load, load_with_notes, print_json
from doolhof.text import words
from doolhof.text.language import _


def show(options: Namespace) -> int:
    from doolhof.session.handovers import with_todays_people

    view = with_todays_people(*load_with_notes(options.file)).table_view()
    if options.json:
        print_json(summary.as_json(view))
    else:
        print(summary.as_text(view, letters=options.ascii or options.plain))
    return 0


def solve(options: Namespace) -> int:
    from doolhof.bots import solver

    view = load(options.file).view()
    if view.fair and view.mover is not None:  # the plan would give away the best turn, and the card
        raise Failure(f"{words.printable(options.file)}: {_('This is a fair game: there are no tips.')}")
    plan = None if view.mover is None else solver.solve(view, solver.LIMIT)
    if plan is None:
        cause = _("The game is over.") if view.mover is None else words.no_plan_within(solver.LIMIT)
        raise Failure(f"{words.printable(options.file)}: {cause}")
    if options.json:
        print_json({"turns": list(map(str, plan))})
    else:
        print(*plan, sep="\n")
    return 0
