"""Textual's private names stand in one file, and are still there."""

import ast
import inspect
import re
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest
from textual.app import App

import doolhof
from tests.sitting import Sitting

SOURCE = Path(doolhof.__file__).parent


def test_the_methods_that_are_replaced_still_exist():
    assert callable(App._fatal_error)
    assert "self._fatal_error()" in inspect.getsource(App._handle_exception)
    assert callable(Sitting().app._driver.write)


@pytest.mark.parametrize(
    ("module", "call"),
    [("win32", "XTermParser("), ("linux_driver", "XTermParser("), ("linux_driver", 'getincrementaldecoder("utf-8")')],
)
def test_the_drivers_still_call_the_names_that_are_replaced(module, call):
    source = Path(find_spec(f"textual.drivers.{module}").origin).read_text(encoding="utf-8")
    assert f"= {call}" in source and re.search(rf"import .*{call.partition('(')[0]}", source)


@cache
def private_names(textuals_class):
    """Its private methods, and the private attributes that it sets."""
    return set(re.findall(r"(?:def |self\.)(_[a-z]\w*)", inspect.getsource(textuals_class)))


def private_names_used(path):
    """Those of Textual's modules, of any other object, and of a class's bases, which it could overwrite unawares."""
    text = path.read_text(encoding="utf-8")
    yield from (
        each for each in re.findall(r"(?<!self)\._(?!replace|asdict|_)\w+", text) if f"def {each[1:]}(" not in text
    )
    module = import_module(".".join(path.relative_to(SOURCE.parent).with_suffix("").parts))
    for node in ast.parse(text).body:
        if isinstance(node, ast.ClassDef):
            used = set(re.findall(r"(?:def |self\.)(_\w+)", ast.get_source_segment(text, node)))
            bases = [base for base in getattr(module, node.name).__mro__ if base.__module__.startswith("textual.")]
            yield from (name for base in bases for name in used & private_names(base))


def test_no_other_file_uses_a_private_name():
    found = {path.name: names for path in (SOURCE / "tui").rglob("*.py") if (names := set(private_names_used(path)))}
    assert found.pop("workarounds.py") == {
        "._xterm_parser",
        "_handle_exception",
        "_fatal_error",
        "_driver",
        "._queue",
    }
    assert found == {}
