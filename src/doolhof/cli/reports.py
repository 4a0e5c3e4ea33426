"""The commands that print something and end."""

from argparse import Namespace

from doolhof import summary
from doolhof.cli.console import load, print_json


def show(options: Namespace) -> int:
    view = load(options.file).table_view()
    if options.json:
        print_json(summary.as_json(view))
    else:
        print(summary.as_text(view))
    return 0
