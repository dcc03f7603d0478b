"""The shapes of answers, for the OpenAPI document. Later versions may add fields."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, WithJsonSchema

from ....engine.rules import SWITCH_CHOICES
from ....match.events import ForfeitCause, OnTimeout

Status = Literal["lobby", "active", "finished", "cancelled"]
Visibility = Literal["private", "public"]
Deal = Literal["fair", "open"]


def _switch_schema(name: str) -> dict[str, Any]:
    choices = SWITCH_CHOICES[name]
    if not isinstance(choices, range):
        return {"enum": list(choices)}
    kind = ["integer", "null"] if name == "hand_size" else "integer"
    return {"type": kind, "minimum": choices[0], "maximum": choices[-1]}


RULE_SWITCHES = {name: _switch_schema(name) for name in SWITCH_CHOICES}
AllRules = Annotated[
    dict[str, Any],
    WithJsonSchema(
        {"type": "object", "properties": RULE_SWITCHES, "required": list(RULE_SWITCHES)}
    ),
]


class Event(BaseModel):
    seq: int
    type: str
    at: str
    data: dict[str, Any]
    hash: str


class Events(BaseModel):
    events: list[Event]


class Receipt(BaseModel):
    game: str
    seq: int
    hash: str
    key: str
    signature: str


class SeatName(BaseModel):
    seat: int
    name: str
    label: str = Field(description="The name, with the seat's number if another looks like it")


class ListedSeat(SeatName):
    forfeited: ForfeitCause | None


class Seat(ListedSeat):
    player: str | None
    bot: dict[str, Any] | None
    cards: int
    books: list[str]
    hand: list[str] | None = Field(None, description="Only with as=all")


class Legal(BaseModel):
    ranks: list[str]
    targets: list[int]


class You(BaseModel):
    seat: int
    hand: list[str]
    legal: Legal


class Result(BaseModel):
    reason: str
    winners: list[int]


class Draw(BaseModel):
    seat: int
    cards: list[str]


class Line(BaseModel):
    """An event in words, with the cards that the viewer saw move."""

    seq: int
    type: str
    text: str
    given: list[str]
    drawn: list[Draw]


class Table(BaseModel):
    seq: int
    status: Status
    seats: list[Seat]
    stock: int
    turn: int | None
    deadline: str | None
    you: You | None
    result: Result | None


class View(Table):
    id: str
    hash: str
    rules: AllRules
    deal: Deal
    commitment: str
    host: str
    capacity: int
    turn_seconds: int | None
    on_timeout: OnTimeout
    visibility: Visibility
    invite: str | None = Field(description="Only for those with a seat")
    seed: str | None = Field(description="For an open deal, or once the game has finished")
    deck: list[str] | None
    rematch: str | None
    invited: list[str] = Field(description="In a rematch's lobby, the players yet to answer")
    rematch_of: str | None
    recent: list[Line] = Field(
        description="Your last ask, and all that happened since, up to 200 events"
    )


class Asked(BaseModel):
    event: Event
    receipt: Receipt
    game: View


class Listing(BaseModel):
    id: str
    seq: int
    status: Status
    seats: list[ListedSeat]
    capacity: int
    rules: AllRules
    deal: Deal
    turn_seconds: int | None
    turn: int | None
    deadline: str | None
    updated_at: str
    result: Result | None
    rematch_of: str | None
    damaged_seq: int | None


class MyListing(Listing):
    seat: int | None = Field(description="Null while you are only invited to a rematch")
    my_turn: bool
    disputes: int = 0
    rulings: int = Field(0, description="How many of the disputes have a ruling")


class PublicGames(BaseModel):
    games: list[Listing]
    next: str | None


class Inbox(BaseModel):
    games: list[MyListing]
    next: str | None
