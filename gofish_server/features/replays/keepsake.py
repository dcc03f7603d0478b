"""`record.html`: a record in one file with the pages' own modules, which check and replay it offline.

It holds no frames. The browser works them out from the record, so it shows just what it checked.
"""

import json
import posixpath
import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files

from pydantic_core import to_json

from ...match.events import Json

_ENTRY = "kept-record.js"
_SHEETS = ("base", "controls", "notices", "cards", "board", "hand", "pages", "study")
_IMPORT = re.compile(r'(?<= from ")\.[^"]+(?=";)')
_RECORD = "<!-- record -->"


def page_of(record: Json) -> bytes:
    before, after = _shell()
    # With no "<", nothing in a name can end the element or open a comment.
    return before + to_json(record).replace(b"<", rb"\u003c") + after


@cache
def _shell() -> tuple[bytes, bytes]:
    """What comes before the record, and after it."""
    style = "".join(_static(f"css/{name}.css") for name in _SHEETS)
    imports = json.dumps({"imports": _modules()}, indent=0)
    start = f'import "gofish/{_ENTRY}";'
    policy = (
        f"default-src 'none'; script-src {_allowed(imports)} {_allowed(start)} data:; "
        f"style-src {_allowed(style)}; img-src data:; base-uri 'none'; form-action 'none'"
    )
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        f'<link rel="icon" href="{_data_url("image/svg+xml", _static("icon.svg"))}">\n'
        f"<style>{style}</style>"
    )
    scripts = f'<script type="importmap">{imports}</script>\n<script type="module">{start}</script>'
    page = _static("record.html").replace("<!-- head -->", head)
    before, after = page.replace("<!-- scripts -->", scripts).split(_RECORD)
    return before.encode(), after.encode()


def _modules() -> dict[str, str]:
    """A module at a data: address has no folder, so each import becomes a name in an import map."""
    found: dict[str, str] = {}

    def include(path: str) -> str:
        name, folder = f"gofish/{path}", posixpath.dirname(path)
        if name not in found:
            found[name] = ""
            source = _IMPORT.sub(
                lambda relative: include(posixpath.normpath(posixpath.join(folder, relative[0]))),
                _static(f"js/{path}"),
            )
            found[name] = _data_url("text/javascript", source)
        return name

    include(_ENTRY)
    return found


def _static(path: str) -> str:
    return (files("gofish_server") / "web" / "static" / path).read_text(encoding="utf-8")


def _data_url(kind: str, text: str) -> str:
    return f"data:{kind};base64,{b64encode(text.encode()).decode()}"


def _allowed(inline: str) -> str:
    return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"
