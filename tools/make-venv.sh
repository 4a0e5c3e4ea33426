#!/bin/sh
# Leaves a sound .venv here, or none and one line on what to install. The argument, if any, is the Python to use.
# It is shell because there may be no Python at all.
set -u

LOWEST=3.11
NEW_ENOUGH="import sys; sys.exit(sys.version_info < tuple(map(int, '$LOWEST'.split('.'))))"
chosen=${1:-}
advice="Doolhof needs Python $LOWEST or later: install it from python.org or your package manager, then try again."

runs() {
    "$1" -c "$2" </dev/null >/dev/null 2>&1
}

try() {
    runs "$1" "$NEW_ENOUGH" || return
    if "$1" -m venv .venv >/dev/null 2>&1; then
        exit 0
    fi
    rm -rf .venv
    advice="$1 cannot make .venv: see that this folder is writable, and on Debian or Ubuntu install python3-venv."
}

if runs .venv/bin/python "import pip; $NEW_ENOUGH"; then
    exit 0
fi
# Making one over another would keep the link to the old interpreter.
rm -rf .venv

if [ -n "$chosen" ]; then
    advice="Doolhof needs Python $LOWEST or later, and PYTHON=$chosen is not that."
    try "$chosen"
else
    # All of PATH, because a Mac's own python3 can stand before a newer one.
    IFS=:
    for folder in $PATH; do
        for python in "$folder"/python3 "$folder"/python3.[1-9][0-9]; do
            [ -x "$python" ] && try "$python"
        done
    done
fi
echo "$advice" >&2
exit 1
