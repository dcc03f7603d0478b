"""Reading the names in a class list, as teachers save or type it."""

import csv
import io
import json
import re
from collections.abc import Sequence

from ...problems import Invalid
from ...text import MAX_NAME, one_line

MOST_BYTES = 64 * 1024

_HEADINGS = {
    "first": r"(legal |preferred )?(first|given|fore|christian) ?names?|first",
    "last": r"(legal |preferred )?(last|family|sur) ?names?|last",
    "whole": r"((full|display|pupil|student|player|child)'?s? ?)?names?|(pupil|student|player)s?|child",
}
_MARKER = re.compile(r"^(\d{1,3}[.):]\s*|\d{1,3}\s+(-\s+)?|[-*\u2022\u2013\u00b7]\s+)(?=\S)")
# A file's own remarks, and what a spreadsheet adds below a list.
_ASIDE = re.compile(
    r"#\s|```|(total|count|sum)\b[\s:]*\d+\s*(pupils|students)?$|total:?$", re.IGNORECASE
)

Row = tuple[int, list[str]]  # A line's number, and its cells.


def read_names(raw: bytes) -> list[str]:
    text = _text(raw)
    rows = _rows(text)
    for place, (_, cells) in enumerate(rows):
        if columns := _name_columns(cells):
            repeated = [cell.casefold() for cell in cells]
            body = [r for r in rows[place + 1 :] if [c.casefold() for c in r[1]] != repeated]
            if len(cells) == 1:  # There is one column, so a comma is part of a name.
                return _checked([(line, ", ".join(filter(None, cells))) for line, cells in body])
            return _checked([(line, _under(columns, cells, line)) for line, cells in body])
    return _checked(_without_headings(rows))


def _text(raw: bytes) -> str:
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise _unreadable(
            "This is a spreadsheet or a document. Copy the names and paste them, or save it as CSV."
        )
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        raise _unreadable(
            'The file is not in UTF-8. Save it as "CSV UTF-8", or paste the names.'
        ) from None


def _rows(text: str) -> list[Row]:
    """Those with anything in them."""
    if stated := re.match(r"sep=(.)\s", text, re.IGNORECASE):
        separator, text = stated[1], text[5:]
    else:
        lines = re.sub(r'"[^"]*"', "", text).splitlines()
        separator = max("\t;|,", key=lambda mark: sum(mark in line for line in lines))
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=separator != "\t"
    )
    try:
        rows = [(reader.line_num, [" ".join(cell.split()) for cell in cells]) for cells in reader]
    except csv.Error:
        raise _unreadable(f"Line {reader.line_num} can't be read as a list.") from None
    return [
        (line, cells)
        for line, cells in rows
        if "".join(cells).strip("-=_:*+` ")
        if not _ASIDE.match(" ".join(cells).strip()) or _name_columns(cells[1:])
    ]


def _name_columns(cells: Sequence[str]) -> list[int]:
    """If these are headings, the columns that make up a name, in the order that it is said."""
    found: dict[str, int] = {}
    for column, cell in enumerate(cells):
        for part, pattern in _HEADINGS.items():
            if re.fullmatch(pattern, cell.replace("_", " ").strip(":* "), re.IGNORECASE):
                found.setdefault(part, column)
    if "last" in found:
        first = found.get("first", found.get("whole"))
        return [found["last"]] if first is None else [first, found["last"]]
    return [found[part] for part in ("whole", "first") if part in found][:1]


def _under(columns: Sequence[int], cells: Sequence[str], line: int) -> str:
    name = " ".join(cells[column] for column in columns if column < len(cells)).strip()
    if not name and any(cell and not cell.isdecimal() for cell in cells):
        raise _unreadable(f"Line {line} has nothing in the column of names.")
    return name


def _without_headings(rows: Sequence[Row]) -> list[tuple[int, str]]:
    words = [
        (
            line,
            [_MARKER.sub("", cell) for cell in cells if cell and not cell.rstrip(".)").isdecimal()],
        )
        for line, cells in rows
    ]
    words = [(line, cells) for line, cells in words if cells]
    if len(words) > 1 and _is_title(words[0][0], words[0][1], words[1][0], rows):
        words = words[1:]
    if len(words) == 1:  # Ann, Bob, Cy
        return [(words[0][0], cell) for cell in words[0][1]]
    for line, cells in words:
        if len(cells) > 1:
            raise _unreadable(
                f"Line {line} has several parts ({', '.join(cells[:3])}), and nothing says which is "
                'the name. Put a heading above the list: "Name", or "First name" and "Last name".'
            )
    return [(line, cells[0]) for line, cells in words]


def _is_title(line: int, cells: Sequence[str], next_line: int, rows: Sequence[Row]) -> bool:
    """Only where the layout says so: it ends in a colon, or stands apart from a list with no gaps."""
    has_no_gaps = rows[-1][0] - next_line == len(rows) - 2
    return cells[-1].endswith(":") or (next_line > line + 1 and has_no_gaps and len(rows) > 2)


def _checked(found: Sequence[tuple[int, str]]) -> list[str]:
    names = []
    for line, name in found:
        if len(name) > MAX_NAME:
            raise _unreadable(f"The name on line {line} is longer than {MAX_NAME} characters.")
        try:
            names += [one_line(name)] if name else []
        except ValueError as error:
            raise _unreadable(f"The name on line {line} {error}.") from None
    if not names:
        raise _unreadable("There are no names in it. Put one on each line.")
    return names


def _unreadable(why: str) -> Invalid:
    return Invalid("bad_class_list", why)
