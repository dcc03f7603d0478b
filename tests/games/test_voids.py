import pytest

from tests.factories import ExampleGameFactory, GameFactory, LobbyFactory, PlayerFactory
from tests.support.api import refusal


def void_before_the_next_append(world, monkeypatch, game):
    append = world.ctx.appender.append

    def overtaken(*change):
        monkeypatch.undo()
        assert world.gofish("disputes", "void", game, "Start again")[0] == 0
        append(*change)

    monkeypatch.setattr(world.ctx.appender, "append", overtaken)


@pytest.mark.parametrize(
    ("move", "body"), [("asks", {"target": 1, "rank": "K", "seq": 3}), ("resign", None)]
)
def test_move_that_a_void_overtakes_is_not_stored(world, move, body):
    table = ExampleGameFactory(api=world.api)
    with pytest.MonkeyPatch.context() as monkeypatch:
        void_before_the_next_append(world, monkeypatch, table.id)
        assert table.host.refused("POST", f"{table.path}/{move}", body) == (409, "game_void")
    assert table.types() == ["created", "joined", "started"]
    assert world.gofish("db", "check")[0] == 0


def test_lobby_that_a_void_overtakes_is_not_dealt(lite):
    table, bob = LobbyFactory(api=lite.api), PlayerFactory(api=lite.api)
    with pytest.MonkeyPatch.context() as monkeypatch:
        void_before_the_next_append(lite, monkeypatch, table.id)
        answer = bob.send("POST", f"{table.path}/join", {"invite": table.invite})
    assert refusal(answer) == (409, "game_void") and table.types() == ["created"]


@pytest.mark.parametrize("withdrawn", [False, True])
def test_invite_ends_a_day_after_a_ruling_has_stopped_the_game(lite, withdrawn):
    table = GameFactory(api=lite.api)
    lite.pass_time(days=3)
    assert lite.gofish("disputes", "award", table.id, "Gone", "--winner", "0")[0] == 0
    assert lite.api.get(table.path, invite=table.invite)["status"] == "cancelled"
    assert [each["name"] for each in table.host.get("/me/opponents")["players"]] == ["Bob"]
    if withdrawn:
        table.host.call("DELETE", f"{table.path}/share")
    else:
        lite.pass_time(days=1)
    assert lite.api.refused("GET", table.path, invite=table.invite) == (404, "game_not_found")
