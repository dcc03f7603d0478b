"""Exactly which holdings the evidence allows, by looking for a deal that has each."""

from collections.abc import Hashable, Iterable
from dataclasses import replace

from .evidence import Claim, Evidence

Holding = tuple[int, str]
"""A seat and a rank."""


def certainties(evidence: Evidence, holdings: Iterable[Holding]) -> dict[Holding, bool]:
    """Those of the holdings that are true in every possible deal, or false in every one."""
    certain = {}
    deals: list[set[Holding]] = []
    for seat, rank in holdings:
        claim = next(claim for claim in evidence.claims[rank] if claim.seat == seat)
        if claim.proved or len(claim.windows) == claim.required:
            certain[seat, rank] = claim.proved > 0
            continue
        suppositions = {
            True: replace(claim, required=claim.required + 1, proved=1),
            False: replace(claim, windows=claim.windows[: claim.required]),
        }
        for holds, supposed in suppositions.items():
            if any(((seat, rank) in deal) == holds for deal in deals):
                continue
            claims = [supposed if other is claim else other for other in evidence.claims[rank]]
            deal = _find_deal(replace(evidence, claims=evidence.claims | {rank: claims}))
            if deal is None:
                certain[seat, rank] = not holds
                break
            deals.append(deal)
    return certain


def _find_deal(evidence: Evidence) -> set[Holding] | None:
    """The holdings in one deal that fits, if any does.

    It is a flow of cards into slots. A required card is its own source. The other cards of a rank
    share one, and each goes to the stock or through a window, which lets one card pass.
    """
    room: dict[Hashable, list[Hashable]] = {slot: ["placed"] for slot in range(evidence.slots)}
    room["stock"] = ["placed"] * evidence.stock
    sources: list[Hashable] = []
    for rank, claims in evidence.claims.items():
        spare = evidence.supply[rank] - sum(claim.required for claim in claims)
        if spare < 0:
            return None
        room[rank] = ["stock"] * spare
        sources += [rank] * spare
        for claim in claims:
            for card, window in enumerate(claim.windows):
                room[claim.seat, rank, card] = list(window)
                (sources if card < claim.required else room[rank]).append((claim.seat, rank, card))

    def place(node: Hashable, visited: set[Hashable]) -> bool:
        visited.add(node)
        for step in room[node]:
            if step == "placed" or (step not in visited and place(step, visited)):
                room[node].remove(step)
                room.setdefault(step, []).append(node)
                return True
        return False

    if not all(place(source, set()) for source in sources):
        return None

    def holds(claim: Claim, rank: str) -> bool:
        optional = range(claim.required, len(claim.windows))
        return claim.proved > 0 or any(rank in room[claim.seat, rank, card] for card in optional)

    return {
        (claim.seat, rank)
        for rank, claims in evidence.claims.items()
        for claim in claims
        if holds(claim, rank)
    }
