"""Hypothesis strategies over every switch."""

from hypothesis import strategies as st

from gofish_server.engine import CARDS, Deck, Rules

any_rules = st.builds(
    Rules,
    hand_size=st.none() | st.integers(1, 10),
    book_size=st.sampled_from([4, 2]),
    must_hold=st.booleans(),
    hand_over=st.sampled_from(["all", "one"]),
    lucky_fish_keeps_turn=st.booleans(),
    book_keeps_turn=st.booleans(),
    pass_to=st.sampled_from(["left", "asked"]),
    refill=st.integers(1, 7),
    end=st.sampled_from(["all_books", "stock_empty", "first_out"]),
    stall_limit=st.integers(10, 200),
)


@st.composite
def setups(draw):
    """A deck, seats and rules that can be dealt; the deck is sometimes short."""
    rules = draw(any_rules)
    seats = draw(st.integers(2, 6).filter(lambda seats: rules.cards_each(seats) * seats <= 52))
    cards = Deck.from_seed(str(draw(st.integers(0, 10**6)))).cards
    size = draw(st.just(len(CARDS)) | st.integers(rules.cards_each(seats) * seats, len(CARDS)))
    return Deck(cards[:size]), seats, rules
