"""The translations: one gettext file for each language, in `locale/`. The source is English."""

import gettext
import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages.pofile import read_po

ENGLISH = "en"
FOLDER = Path(__file__).parents[1] / "locale"
PLACEHOLDER = re.compile(r"\{([a-z]\w*)\}")

log = logging.getLogger(__name__)


class Message(NamedTuple):
    """As the source has it. A `context` tells apart two meanings of one text."""

    text: str
    plural: str | None = None
    context: str | None = None


# Any tuple that equals a `Message`. A plain one is quicker to make.
Key = tuple[str, str | None, str | None]


@dataclass(frozen=True)
class Catalogue:
    """`forms` has a message's translation for each of CLDR's plural categories, or just "other"."""

    tag: str
    locale: Locale
    forms: Mapping[Key, Mapping[str, str]]

    @cached_property
    def direction(self) -> str:
        return self.locale.text_direction

    def forms_of(self, message: Key) -> Mapping[str, str]:
        if found := self.forms.get(message):
            return found
        text, plural, _ = message
        return {"one": text, "other": plural} if plural else {"other": text}


@cache
def files() -> dict[str, Path]:
    return {path.stem.replace("_", "-"): path for path in sorted(FOLDER.glob("*.po"))}


@cache
def languages() -> list[str]:
    """As BCP 47 tags."""
    return [ENGLISH, *files()]


@cache
def locale_of(tag: str) -> Locale:
    return Locale.parse("en-GB" if tag == ENGLISH else tag, sep="-")


@cache
def catalogue(tag: str) -> Catalogue:
    return Catalogue(tag, locale_of(tag), {}) if tag == ENGLISH else read(tag, files()[tag])


def read(tag: str, path: Path) -> Catalogue:
    """Whatever is missing, marked fuzzy or broken is left out, and so stays English."""
    locale = locale_of(tag)
    try:
        with path.open("rb") as file:
            entries = read_po(file)
        index_of = gettext.c2py(entries.plural_expr)
    except ValueError as error:
        log.error("%s can't be read: %s", path, error)
        return Catalogue(tag, locale, {})
    # gettext numbers its plural forms, and Intl names them.
    indexes = {"other": entries.num_plurals - 1}
    indexes |= {locale.plural_form(count): index_of(count) for count in range(200)}
    forms: dict[Key, Mapping[str, str]] = {}
    for entry in entries:
        if isinstance(entry.id, str):
            message, said = Message(entry.id, None, entry.context), {"other": str(entry.string)}
        else:
            strings = dict(enumerate(entry.string or ()))
            message = Message(entry.id[0], entry.id[1], entry.context)
            said = {category: strings.get(index, "") for category, index in indexes.items()}
        if message.text and not entry.fuzzy and all(fits(message, it) for it in said.values()):
            forms[message] = said
    return Catalogue(tag, locale, forms)


def fits(message: Message, translation: str) -> bool:
    """It has the source's placeholders, though a plural's form may spell its count out."""
    optional = {"count"} if message.plural else set()
    wanted = set(PLACEHOLDER.findall(f"{message.text} {message.plural}"))
    has_stray_brace = re.search("[{}]", PLACEHOLDER.sub("", translation))
    is_same = set(PLACEHOLDER.findall(translation)) | optional == wanted | optional
    return bool(translation.strip()) and is_same and not has_stray_brace
