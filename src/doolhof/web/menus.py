"""Builds the messages for the table's menus."""

from functools import lru_cache

import segno

from doolhof.table.menus.values import Item, Menu
from doolhof.web.mazes import Message


def menu_message(menu: Menu) -> Message:
    sections = [
        {"layout": layout, "title": title, "text": text, "items": list(map(item_message, items))}
        for layout, items, title, text in menu.sections
        if items or text
    ]
    code = menu.address and _code(menu.address)
    return {"title": menu.title, "sections": sections, "address": menu.address, "code": code, "footnote": menu.footnote}


def item_message(item: Item) -> Message:
    return {
        "key": item.id if item.act or item.add_person else None,
        "label": item.label,
        "pictures": item.pictures,
        "note": item.note,
        "chosen": item.chosen,
        "main": item.is_main,
        "share": item.share,
        "takesNewPerson": item.add_person is not None,
    }


@lru_cache(maxsize=2)
def _code(address: str) -> str:
    return segno.make_qr(address, error="L").svg_data_uri(light="#fff", omitsize=True)
