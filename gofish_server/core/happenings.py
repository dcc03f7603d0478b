"""What features may react to, that is about the server as a whole."""

from typing import NamedTuple

from ..match.events import Json


class Described(NamedTuple):
    """`GET /server` is about to be answered. A feature may fill in its own fields."""

    server: Json
