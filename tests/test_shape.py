"""What docs/architecture.md says of the imports, beyond the contracts; and that those refuse what they say."""

import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def imports():
    graph = grimp.build_graph("doolhof", include_external_packages=True, cache_dir=None)
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


def test_no_module_comes_back_to_itself_not_even_through_its_own_package(imports):
    assert set(TopologicalSorter(imports).static_order()) == set(imports)  # it raises on a cycle


def test_the_engine_stands_on_the_standard_library_and_knows_no_clock_or_disk(imports):
    used = {each for module in imports if module.startswith("doolhof.engine") for each in imports[module]}
    outside = {each for each in used if not each.startswith("doolhof.engine")}
    assert outside <= sys.stdlib_module_names - {"os", "time", "datetime", "pathlib", "io"}


FAULTS = {
    "tui/panel/cards.py": ("from doolhof.engine import Game", "doolhof.tui.panel.cards -> doolhof.engine "),
    "bots/levels.py": ("import doolhof", "doolhof.bots.levels -> doolhof "),
    "tui/controller/state.py": ("from doolhof.session import session", "controller.state -> doolhof.session.session "),
    "tui/widgets/dialog.py": (
        "def later():\n    from ..results import end",
        "widgets.dialog -> doolhof.tui.results.end ",
    ),
    "table/turns.py": ("import threading", "doolhof.table.turns -> threading "),
    "web/server/tunnel.py": ("from doolhof.table import screens", "web.server.tunnel -> doolhof.table.screens "),
    "plain/review.py": ("import textual", "doolhof.plain.review -> textual "),
    "text/language.py": ("def later():\n    from . import spelling", "No cycles BROKEN"),
}


def test_the_contracts_refuse_each_way_round_them(tmp_path):
    shutil.copytree(ROOT / "src" / "doolhof", tmp_path / "doolhof")
    for name, (line, _complaint) in FAULTS.items():
        with (tmp_path / "doolhof" / name).open("a") as file:
            file.write(f"\n{line}\n")
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache", "--config", ROOT / "pyproject.toml"]
    told = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, env=os.environ | {"COLUMNS": "200"})
    assert [complaint for _line, complaint in FAULTS.values() if complaint not in told.stdout] == []


def test_few_files_outside_the_engine_list_the_kinds_of_game():
    """Each of these has a row for every kind. Others ask what a kind does, or are about Together's candles alone."""
    outside = (file for file in (ROOT / "src").rglob("*.py") if "engine" not in file.parts)
    naming = re.compile(r"engine\.kinds import .*\bRace\b.*\bTogether\b")
    files = {f"{file.parent.name}/{file.stem}" for file in outside if naming.search(file.read_text(encoding="utf-8"))}
    tables = {"bots/__init__", "record/reading_cards", "setup/kinds", "text/kinds"}
    assert files == tables | {"storage/scores", "training/lessons"}


def test_no_folder_of_the_full_screen_has_more_than_twenty_files():
    tui = ROOT / "src" / "doolhof" / "tui"
    folders = Counter(file.parent for file in tui.rglob("*") if file.suffix in (".py", ".tcss"))
    assert max(folders.values()) <= 20
