"""The `doolhof` command. Each command's code is imported only when it runs."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from doolhof.cli.arguments import parse
from doolhof.cli.console import Failure, complain


def main(argv: Sequence[str] | None = None) -> int:
    """Returns the exit status: 1 for something that cannot be done, 2 for a wrong command line."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        options = parse(sys.argv[1:] if argv is None else list(argv))
        module, _, function = options.run.partition(":")
        status: int = getattr(import_module(f"doolhof.cli.{module}"), function)(options)
        if sys.stdout:
            sys.stdout.flush()
    except Failure as failure:
        complain(str(failure))
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
        return 1
    return status
