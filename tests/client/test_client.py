import httpx
import pytest

from gofish_server.bots import RandomBot
from gofish_server.cli.play.table import Sitting
from gofish_server.client import ApiError, Client
from tests.factories import GameFactory, LobbyFactory


def client_of(world, player=None):
    return Client(
        "http://fish.test", player and player.token, transport=httpx.WSGITransport(world.app)
    )


@pytest.mark.parametrize("copied", ["{}.", "<{}>", "({}),", "“{}”", "Join me: {}!"])
def test_link_is_taken_with_the_punctuation_around_it(lite, copied):
    private, public = (
        LobbyFactory(api=lite.api, visibility=each) for each in ("private", "public")
    )
    client = client_of(lite)
    client.sign_up("Bob")
    for link in (f"{private.path}#invite={private.invite}", public.path):
        assert client.join(copied.format(f"http://fish.test{link}"))["status"] == "active"


@pytest.mark.parametrize(("status", "code"), [(429, "rate_limited"), (502, "unavailable")])
def test_a_proxys_own_page_is_waited_out_and_not_taken_for_a_wrong_address(status, code):
    answers = [httpx.Response(status, html="<h1>nginx</h1>"), httpx.Response(200, json={"id": "a"})]
    proxy = httpx.MockTransport(lambda _: answers.pop(0))
    assert Client("http://fish.test", transport=proxy).request("GET", "/me") == {"id": "a"}
    answers.append(httpx.Response(status, html="<h1>nginx</h1>"))
    with pytest.raises(ApiError) as refusal:
        Client("http://fish.test", transport=proxy, patience=0).request("GET", "/me")
    assert refusal.value.code == code


def turn_back(world, table, seq):
    """As a restore from an older backup would."""
    world.tamper(f"DELETE FROM events WHERE seq > {seq}")
    assert world.gofish("db", "rebuild", "--accept-loss", table.id)[0] == 0


def test_waiting_client_loads_a_game_that_was_turned_back(lite):
    table = GameFactory(api=lite.api, seed="tuna").play(4)
    client = client_of(lite, table.host)
    seen = client.view(table.id)
    turn_back(lite, table, 3)
    assert client.wait(seen)["seq"] == 3
    assert client.wait(seen | {"seq": 3})["hash"] == table.view()["hash"]


def test_bot_stops_after_a_restore_and_can_play_on_from_the_true_history(lite):
    table = GameFactory(api=lite.api, seed="tuna", bots=["greedy"])

    class Interrupted(RandomBot):
        turns = 0

        def choose(self, observation):
            asks = [event["data"] for event in table.events() if event["type"] == "asked"]
            assert [ask.rank for ask in observation.asks] == [ask["rank"] for ask in asks]
            self.turns += 1
            if self.turns == 5:
                turn_back(lite, table, 3)
            return super().choose(observation)

    client, bot = client_of(lite, table.host), Interrupted()
    with pytest.raises(ApiError, match="no longer the one that you saw"):
        client.play(table.id, bot)
    assert table.view()["seq"] == 3
    client.accept_history(table.id)
    assert client.play(table.id, bot)["status"] == "finished"


def test_terminal_says_when_moves_were_lost(lite, capsys):
    table = GameFactory(api=lite.api, seed="tuna").play(4)
    client = client_of(lite, table.host)
    sitting = Sitting(table.id, {0: client})
    sitting._tell(client.view(table.id))
    turn_back(lite, table, 3)
    sitting._tell(client.view(table.id))
    assert capsys.readouterr().out.splitlines()[-2:] == [
        "The server has lost the latest moves of this game. Here is where it stands now.",
        "The cards were dealt. Ann goes first.",
    ]
