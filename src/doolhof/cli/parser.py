"""An argparse parser with translated messages, short errors and no colours."""

import argparse
from typing import Any, NoReturn

from doolhof.text.language import N_, _
from doolhof.text.words import printable

# argparse's own messages, listed here so that they get into the catalogues.
_ARGPARSE_MESSAGES = (
    N_("usage: "),
    N_("options"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("expected one argument"),
    N_("ignored explicit argument %r"),
    N_("unrecognized arguments: %s"),
    N_("the following arguments are required: %s"),
)
vars(argparse)["_"] = lambda message: _(message) if message in _ARGPARSE_MESSAGES else message


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False, **settings)
        self.color = False  # Python 3.14 colours help and usage, and `--plain` must never print an escape code

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}\n{_('See: {command} --help', command=self.prog)}\n")
