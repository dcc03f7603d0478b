"""The shapes of replays, audits and records, for the OpenAPI document."""

from typing import Literal

from pydantic import BaseModel, Field

from .answers import Deal, Event, Line, Receipt, Result, SeatName, Table

Verdict = Literal["valid", "invalid"]


class Frame(Table, Line):
    event: Event


class Frames(BaseModel):
    frames: list[Frame]


class SeatSummary(SeatName):
    books: int
    asks: int
    catches: int
    lucky_fish: int
    catch_rate: float | None
    longest_run: int


class Run(BaseModel):
    """One seat's asks in a row, starting at `seq`."""

    seat: int
    asks: int
    seq: int


class BookCount(BaseModel):
    seq: int
    books: list[int]


class Summary(BaseModel):
    result: Result | None
    asks: int
    seats: list[SeatSummary]
    longest_run: Run | None
    books_over_time: list[BookCount]


class RecordReplay(Frames):
    verdict: Literal["valid", "consistent"]
    signed_here: bool
    deal: Deal
    summary: Summary


class Chance(BaseModel):
    target: int
    rank: str
    chance: float = Field(
        description="That the target held the rank, given what the asker could know"
    )


class ReviewedAsk(Chance):
    seq: int
    outcome: str
    by: str
    expert: Chance


class Review(BaseModel):
    seat: int
    asks: list[ReviewedAsk]
    unreviewed: int = Field(description="The seat's later asks, in a game too long to review whole")


class Record(BaseModel):
    format: str
    game: str
    players: dict[str, str]
    events: list[Event]
    receipt: Receipt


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
