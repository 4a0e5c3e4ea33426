"""`make catalogues`: bring each .po file up to date with the source, and compile it."""

import ast
import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import doolhof
from doolhof.text.language import LANGUAGES

SOURCE = Path(doolhof.__file__).parent
TRANSLATED = [language for language in LANGUAGES if language != "en"]


def po_path(language: str) -> Path:
    return SOURCE / "text" / "locale" / language / "LC_MESSAGES" / "doolhof.po"


def template() -> Catalog:
    catalogue = Catalog()
    # Not Babel's extractor, which on Python 3.11 does not look inside f-strings.
    for path in sorted(SOURCE.rglob("*.py")):
        calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if isinstance(call.func, ast.Name) and call.func.id in ("_", "N_", "ngettext"):
                texts = tuple(argument.value for argument in call.args if isinstance(argument, ast.Constant))
                if texts:
                    catalogue.add(texts if call.func.id == "ngettext" else texts[0])
    return catalogue


def read(language: str) -> Catalog:
    with po_path(language).open("rb") as file:
        return read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    write_mo(buffer := io.BytesIO(), catalogue)
    return buffer.getvalue()


if __name__ == "__main__":
    messages = template()
    for language in TRANSLATED:
        catalogue = read(language)
        catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        with po_path(language).open("wb") as file:
            write_po(file, catalogue, width=120, ignore_obsolete=True)
        po_path(language).with_suffix(".mo").write_bytes(compiled(read(language)))
        print(language, "untranslated:", [message.id for message in catalogue if not message.string])
