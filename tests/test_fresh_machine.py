"""`make play` on a machine whose Pythons are stand-ins, so that nothing is downloaded."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tools import lowest

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
LOWEST = PROJECT["requires-python"].removeprefix(">=")

# Like the real ones: venv keeps a link that is already there, and pip refuses a Python that is too old.
PYTHON = """#!/bin/sh
case "$1 $2" in
"-m venv") mkdir -p .venv/bin; [ -e .venv/bin/python ] || ln -s "$0" .venv/bin/python; exit {venv_status};;
"-m pip") {new_enough} && echo 'echo playing on {version}' > .venv/bin/doolhof && chmod +x .venv/bin/doolhof;;
*) exec "{real}" -S -c "import sys; sys.modules['pip'] = sys; sys.version_info = {numbers}; $2";;
esac
"""


class Machine:
    def __init__(self, root):
        self.root, self.venv = root, root / "the game" / ".venv"
        for folder in ("usr", "opt local", "the game/tools"):
            (root / folder).mkdir(parents=True)
        for name in ("Makefile", "pyproject.toml", "tools/make-venv.sh"):
            shutil.copy(ROOT / name, root / "the game" / name)
        for name in ("make", "sh", "rm", "mkdir", "ln", "chmod", "touch"):
            (root / "usr" / name).symlink_to(shutil.which(name))

    def install(self, name, version, venv_status=0):
        path, numbers = self.root / name, tuple(map(int, version.split(".")))
        new_enough = "true" if numbers >= tuple(map(int, LOWEST.split("."))) else "false"
        facts = {"version": version, "numbers": numbers, "new_enough": new_enough, "venv_status": venv_status}
        path.write_text(PYTHON.format(real=sys.executable, **facts), encoding="utf-8")
        path.chmod(0o755)
        return path

    def play(self, *arguments):
        """What is said, without make's own line about a failure."""
        command = [shutil.which("make"), "-s", "play", *arguments]
        env = {"PATH": f"{self.root / 'usr'}:{self.root / 'opt local'}"}
        done = subprocess.run(command, cwd=self.venv.parent, env=env, capture_output=True, text=True)
        return [line for line in (done.stdout + done.stderr).splitlines() if "***" not in line]


@pytest.fixture
def mac(tmp_path):
    if sys.platform == "win32" or not shutil.which("make"):
        pytest.skip("needs make and sh")
    machine = Machine(tmp_path)
    machine.install("usr/python3", "3.9")
    return machine


@pytest.mark.parametrize("newer", ["usr/python3.14", "opt local/python3"])
def test_one_line_says_what_to_install_and_then_it_plays(mac, newer):
    [line] = mac.play()
    assert f"Python {LOWEST} or later: install" in line
    assert not mac.venv.exists()
    mac.install(newer, "3.14")
    assert mac.play() == ["playing on 3.14"]


def test_a_venv_of_too_old_a_python_is_made_again(mac):
    subprocess.run([mac.root / "usr/python3", "-m", "venv"], cwd=mac.venv.parent, check=True)
    mac.install("opt local/python3", LOWEST)
    assert mac.play() == [f"playing on {LOWEST}"]


def test_a_sound_venv_is_kept_until_its_python_has_gone(mac):
    first = mac.install("opt local/python3.13", "3.13")
    mac.play()
    mac.install("usr/python3.14", "3.14")
    (mac.venv / "game").unlink()
    assert mac.play() == ["playing on 3.13"]
    first.unlink()
    assert mac.play() == ["playing on 3.14"]


def test_a_python_that_cannot_make_a_venv_leaves_none(mac):
    mac.install("usr/python3.13", "3.13", venv_status=1)
    [line] = mac.play()
    assert "python3-venv" in line
    assert not mac.venv.exists()


def test_a_chosen_python_is_the_only_one_tried(mac):
    mac.install("usr/python3.13", "3.13")
    [line] = mac.play("PYTHON=python3")
    assert "PYTHON=python3" in line
    assert mac.play(f"PYTHON={mac.install('the game/mine', '3.14')}") == ["playing on 3.14"]


def test_every_dependency_has_a_lowest_version_to_test():
    pins = lowest.pins()
    assert len(pins) == len(PROJECT["dependencies"]) + len(PROJECT["optional-dependencies"]["dev"])
    assert all("==" in pin and "<" not in pin for pin in pins)
