"""What requests may carry. An unknown field is refused, so that a misspelling can't pass unseen."""

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    WithJsonSchema,
)

from ..engine import PRESETS, Rules
from ..log.deal import ENTROPY_PATTERN
from ..settings import MAX_TURN_SECONDS
from ..text import MAX_NAME, MAX_REASON, one_line, prose
from .answers import RULE_SWITCHES, OnTimeout, Status, Visibility, WebhookFormat

MAX_WAIT_SECONDS = 55  # Under the minute after which proxies give up.
_MAX_SEQ = 2**31 - 2


def _rules(value: object) -> Rules:
    if not isinstance(value, str | dict):
        raise ValueError("must be a preset's name or an object of switches")
    return Rules.from_json(value)


def _rank(value: object) -> str | int:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError('must be a rank, like "K", "ten" or 7')
    return value


def _seat_or_all(value: object) -> int | str:
    if value not in ("all", *"012345"):
        raise ValueError('must be a seat from 0 to 5, or "all"')
    return "all" if value == "all" else int(str(value))


_PRESET = {"type": "string", "enum": list(PRESETS)}
_SWITCHES = {
    "type": "object",
    "properties": {"preset": _PRESET, **RULE_SWITCHES},
    "additionalProperties": False,
}

BotName = Literal["random", "greedy", "simple", "expert"]
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME), AfterValidator(one_line)]
Entropy = Annotated[str, Field(pattern=ENTROPY_PATTERN)]
Invite = Annotated[str, Field(max_length=200)]
Seq = Annotated[int, Field(ge=0, le=_MAX_SEQ)]
RulesIn = Annotated[Any, PlainValidator(_rules), WithJsonSchema({"anyOf": [_PRESET, _SWITCHES]})]
RankIn = Annotated[
    Any, PlainValidator(_rank), WithJsonSchema({"type": ["string", "integer"], "examples": ["K"]})
]
SeatOrAll = Annotated[
    Any,
    PlainValidator(_seat_or_all),
    WithJsonSchema({"type": ["string", "null"], "enum": ["all", *"012345", None]}),
]
SEEN_HASH = {
    "in": "header",
    "name": "Gofish-Hash",
    "description": "The hash of event `after`. If the log has another, the answer is 409",
    "schema": {"type": "string"},
}


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Query(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Nothing(Body):
    """No body, or an empty object."""


class NewPlayer(Body):
    name: Name
    device: Name | None = Field(None, description="A label for this token")


class Rename(Body):
    name: Name


class SignIn(Body):
    code: str = Field(max_length=500, description="A recovery code, or a device link or its code")
    device: Name | None = Field(None, description="A label for this token")


class NewWebhook(Body):
    url: str = Field(max_length=2000)
    format: WebhookFormat = "standard"


class BotChoice(Body):
    """`memory_limit` and `error_margin` are settings of `simple`."""

    name: BotName
    memory_limit: int | None = Field(None, ge=0, le=1000)
    error_margin: float | None = Field(None, ge=0, le=10)


def _name_alone(value: object) -> object:
    return value if isinstance(value, dict) else {"name": value}


BotIn = Annotated[
    BotChoice, BeforeValidator(_name_alone, json_schema_input_type=BotName | BotChoice)
]


class Bots(Body):
    bots: list[BotIn] = Field(max_length=5)


class NewGame(Body):
    seats: int = Field(ge=2, le=6)
    bots: list[BotIn] = Field([], max_length=5)
    rules: RulesIn = Field("standard", validate_default=True)
    visibility: Visibility = "private"
    turn_seconds: int | None = None
    on_timeout: OnTimeout = "auto_ask"
    seed: Entropy | None = Field(None, description="Makes this an open deal")
    deck: list[str] | None = Field(
        None, min_length=2, max_length=52, description="Makes this an open deal"
    )


class Join(Body):
    invite: Invite | None = None
    entropy: Entropy | None = None


class Cut(Body):
    entropy: Entropy


class Start(Body):
    entropy: Entropy | None = None


class NewAsk(Body):
    target: int
    rank: RankIn
    seq: int = Field(ge=0, description="The last event that you saw")


class MoreTime(Body):
    seq: Seq = Field(description="The last event that you saw")
    seconds: int | None = Field(None, ge=1, le=MAX_TURN_SECONDS, description="Default: one turn")


class Claim(Body):
    seat: int = Field(ge=0, le=5)


class Rematch(Body):
    join: bool = Field(True, description="False looks at the lobby without taking the seat")
    entropy: Entropy | None = Field(None, description="Used in joining; the host cuts instead")


class NewDispute(Body):
    seq: Seq
    reason: Annotated[str, Field(min_length=1, max_length=MAX_REASON), AfterValidator(prose)]


class Watching(Query):
    invite: Invite | None = None


class ViewQuery(Watching):
    at: Seq | None = None
    as_: SeatOrAll = Field(None, alias="as")


class ReplayQuery(Watching):
    after: Seq = 0
    as_: SeatOrAll = Field(None, alias="as")


class SeatQuery(Query):
    as_: SeatOrAll = Field("all", alias="as")


class ReviewQuery(Watching):
    as_: int | None = Field(None, alias="as", ge=0, le=5, description="Default: your own seat")


class StreamQuery(Watching):
    after: Seq = 0


class EventsQuery(StreamQuery):
    wait: float = Field(0, ge=0, allow_inf_nan=False)


class ListQuery(Query):
    status: Status | None = None
    cursor: str | None = None


class PublicQuery(ListQuery):
    joinable: bool = Field(False, description="Only lobbies with a free seat")


class InboxQuery(ListQuery):
    turn: Literal["mine"] | None = None
