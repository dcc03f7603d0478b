"""The bodies and answers of the routes."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field

from ...api.fields import Body, Seq
from ...text import MAX_REASON, prose
from ..games.routes.answers import Event

Verdict = Literal["valid", "invalid"]


class NewDispute(Body):
    seq: Seq
    reason: Annotated[str, Field(min_length=1, max_length=MAX_REASON), AfterValidator(prose)]


class HandChange(BaseModel):
    seat: int
    before: list[str]
    after: list[str]


class Step(BaseModel):
    seq: int
    how: Literal["dealt", "drawn", "handed_over", "booked"]
    seat: int
    giver: int | None = Field(alias="from")


class CardPath(BaseModel):
    card: str
    then: Step | None = Field(description="Its last step before this ask; null in the stock")
    steps: list[Step]


class Refusal(BaseModel):
    seat: int
    at: str
    seq: int = Field(description="The seq that the ask carried")
    code: str
    target: int | None
    rank: str | None


class Refusals(BaseModel):
    refusals: list[Refusal]


class Audit(BaseModel):
    seq: int
    verdict: Verdict
    explanation: str
    points: list[str] = Field(description="The explanation, a point at a time")
    damaged_seq: int | None
    event: Event | None
    deadline: str | None
    evidence: Literal["full", "partial"]
    hands: list[HandChange]
    cards: list[CardPath] | None
    refusals: list[Refusal]


class Dispute(BaseModel):
    id: str
    seq: int
    player: str
    name: str
    reason: str
    verdict: Verdict
    created_at: str
    ruling: str | None
    ruled_at: str | None
    audit: Audit


class Disputes(BaseModel):
    disputes: list[Dispute]
