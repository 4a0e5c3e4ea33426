"""`make bench` runs `PARTS`. `ARGS` chooses others: `quick`, `strength`, `match`, `even`, `together` or `chase`."""

import compileall
import os
import sys
import tempfile
from importlib import import_module

from bench import report

PARTS = ("screen", "images", "phones", "saves", "bots", "puzzles")

if __name__ == "__main__":
    # An installed package has its bytecode, as Textual does; a checkout may not.
    compileall.compile_dir("src", quiet=1)
    with tempfile.TemporaryDirectory() as home:
        os.environ["DOOLHOF_HOME"] = home
        for part in sys.argv[1:] or PARTS:
            import_module(f"bench.{part}").run()
    sys.exit(f"Missed: {', '.join(report.missed)}" if report.missed else 0)
