"""Test data, built through the API so that it is what real use would store."""

import factory

from tests.support.api import Api, Table

# The worked example of docs/rules.md. Seat 0 holds 2S 4D 5C 7C KD KH KS.
EXAMPLE_DECK = "KD KC KH 2C KS 9C 7C 3D 5C 3H 2S JS 4D QS 7H 2D".split()  # noqa: SIM905


class PlayerFactory(factory.Factory):
    """PlayerFactory(api=...) signs someone up."""

    class Meta:
        model = Api

    name = factory.Sequence(lambda number: f"Player {number}")

    @classmethod
    def _create(cls, model, api, name):
        return model(api.http, **api.post("/players", {"name": name}))


class LobbyFactory(factory.Factory):
    """A game with only its host seated. Other arguments go into POST /games."""

    class Meta:
        model = Table

    seats = 2
    host = factory.SubFactory(PlayerFactory, api=factory.SelfAttribute("..api"), name="Ann")
    guests = ()

    @classmethod
    def _create(cls, model, api, host, guests, **plan):
        view = host.post("/games", plan)
        for number, guest in enumerate(guests):
            guest.post(
                f"/games/{view['id']}/join", {"invite": view["invite"], "entropy": f"e{number}"}
            )
        return model(view["id"], view["invite"], [host, *guests])


class GameFactory(LobbyFactory):
    """A game that has been dealt."""

    @factory.lazy_attribute
    def guests(self):
        names = ["Bob", "Cy", "Di", "Ed", "Flo"][: self.seats - 1 - len(getattr(self, "bots", ()))]
        return [PlayerFactory(api=self.api, name=name) for name in names]

    @factory.post_generation
    def start(self, *_):
        self.host.post(f"{self.path}/start")


class ExampleGameFactory(GameFactory):
    deck = EXAMPLE_DECK
    # This deck can't be played out, so the game ends in a stalemate. That needn't take 200 asks.
    rules = factory.Dict({"stall_limit": 15})


def arbiter_of(world, name="Judy"):
    player = PlayerFactory(api=world.api, name=name)
    assert world.gofish("players", "role", player.id, "arbiter")[0] == 0
    return player
