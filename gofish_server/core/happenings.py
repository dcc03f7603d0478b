"""What features may react to, that is about the server and its pages."""

from typing import NamedTuple

from ..match.events import Json


class Described(NamedTuple):
    """`GET /server` is about to be answered. A feature may fill in its own fields."""

    server: Json


class Previewed(NamedTuple):
    """A game's page is about to be sent. A feature may put a `title` and a `description` in `words`."""

    game_id: str
    share: str | None
    words: dict[str, str]
