"""Every link that is handed out starts with an address that its reader can open."""

from types import SimpleNamespace

import ifaddr
import pytest
import segno

from gofish_server.serving.welcome import welcome
from gofish_server.support.network import home_addresses
from gofish_server.support.settings import Settings
from tests.factories import GameFactory, LobbyFactory, arbiter_of
from tests.support.api import Api
from tests.support.world import World

HOME, LOOPBACK = "http://192.168.1.20:8000", "http://127.0.0.1:8000"


@pytest.fixture
def adapters(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.3.4",
        "tun0": "192.168.255.6",
        "wlan0": "192.168.1.20",
    }

    def listed():
        return [SimpleNamespace(name=n, ips=[ifaddr.IP(ip, 24, n)]) for n, ip in found.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", listed)
    return found


@pytest.mark.parametrize(
    ("settings", "used", "headers", "start"),
    [
        ({"lan": True}, LOOPBACK, {}, HOME),
        ({"lan": True}, "http://pi.local:8000", {}, "http://pi.local:8000"),
        ({"lan": True, "public_url": "https://a.test/fish/"}, LOOPBACK, {}, "https://a.test/fish"),
        ({}, LOOPBACK, {}, LOOPBACK),
        ({}, "http://tunnel.test", {"X-Forwarded-Proto": "https"}, "https://tunnel.test"),
        ({}, LOOPBACK, {"Origin": "https://tunnel.test"}, "https://tunnel.test"),
        ({}, LOOPBACK, {"Origin": "http://[ab]"}, LOOPBACK),
        ({}, LOOPBACK, {"Origin": "null", "X-Forwarded-Host": "<b>"}, LOOPBACK),
    ],
)
def test_links_start_where_players_come_from(tmp_path, adapters, settings, used, headers, start):
    with World(tmp_path / "data", **{"public_url": None} | settings) as world:
        api = Api(world.browser(used))
        api.http.headers.update(headers)
        judy, lobby = arbiter_of(world).on(api), LobbyFactory(api=api)
        finished = world.finish(GameFactory(api=api))
        league = judy.post("/leagues", {"name": "Class 4"})["id"]
        (card,) = judy.post(f"/leagues/{league}/pupils", {"names": ["Pip"]})["cards"]
        code = lobby.host.post(f"{lobby.path}/code")
        others = card, judy.post("/me/links"), judy.post("/invitations")
        for link in *others, finished.host.post(f"{finished.path}/share"):
            assert link["url"].startswith(f"{start}/")
        assert code["url"] == f"{start}{lobby.path}#invite={lobby.invite}"
        drawn = segno.make_qr(code["url"], error="m", mask=0).matrix
        assert [list(map(int, row)) for row in code["qr"]] == list(map(list, drawn))


def test_lan_prints_the_address_that_a_phone_can_reach(adapters):
    assert home_addresses() == ["192.168.1.20", "192.168.255.6", "172.17.0.1"]
    said = welcome(Settings(lan=True), is_terminal=False)
    assert f"scan this or open {HOME}\n" in said and "█" in said
    assert Settings(lan=True).listen_host == "0.0.0.0" != Settings().listen_host
    assert "--lan" in welcome(Settings(), is_terminal=True)
    adapters.clear()
    assert "no network" in welcome(Settings(lan=True), is_terminal=False)


@pytest.mark.parametrize("path", ["/a b", "/../a", "//a", '/"', "/a%2f", "/é"])
def test_path_that_could_be_misread_is_refused(path):
    with pytest.raises(ValueError, match=r"like https://fish\.example\.org or"):
        Settings(public_url=f"https://example.org{path}")


def test_under_a_path_metrics_stay_at_the_root_and_are_hidden_from_any_proxy(tmp_path):
    with World(tmp_path / "data", public_url="https://fish.test/fish") as world:
        mailed = world.api.http.get("/fish/api/v1/unsubscribe/abc")
        assert mailed.headers["Location"] == "/fish/unsubscribe#code=abc"
        get = world.browser().get
        for path in "/metrics", "/healthz", "/readyz", "/fish/", "/fish/docs", "/fish/proxyz":
            assert get(path).status_code == 200
        assert get("/fish/metrics").status_code == 404
        assert get("/metrics", headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 404
        assert get("/fish").headers["Location"] == "/fish/"
        assert get("/fish/openapi.json").json()["servers"] == [{"url": "/fish"}]
        manifest = get("/fish/static/manifest.webmanifest").json()
        assert {manifest[name] for name in ("id", "scope", "start_url")} == {"/fish/"}
        assert all(icon["src"].startswith("/fish/static/") for icon in manifest["icons"])
