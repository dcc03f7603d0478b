"""Push, mail and presence through real nodes."""

from tests.factories import ExampleGameFactory, PlayerFactory
from tests.support.mailbox import Mailbox
from tests.support.push_service import PushService
from tests.support.server import eventually


def test_a_closed_page_frees_its_notices_and_a_hung_mail_server_holds_up_nothing(
    servers, database_url
):
    with Mailbox() as mailbox, PushService() as service:
        settings = {"webhook_allow": "127.0.0.1", "mail_delay_seconds": 0, "log_level": "debug"}
        one, other = (
            servers.start(database_url=database_url, **settings, **mailbox.settings)
            for _ in range(2)
        )
        bob = PlayerFactory(api=one.api)
        bob.post("/me/push", subscription := service.subscription())
        bob.call("PUT", "/me/email", {"address": "bob@example.org"})
        bob.post("/me/email/confirm", {"code": (code := mailbox.wait().code)})
        assert service.wait()["kind"] == "account.email_confirmed"
        bob.call("PUT", "/me/notifications", {"muted": ["game_started"]})
        table = ExampleGameFactory(api=one.api, guests=[bob])

        mailbox.answering.clear()
        signed = {"Authorization": f"Bearer {bob.token}"}
        with other.api.http.stream("GET", f"/api/v1{table.path}/stream", headers=signed) as stream:
            assert ": heartbeat" in stream.iter_lines()
        for rank in "K75":
            table.host.ask(table.id, 1, rank)
        assert service.wait()["kind"] == "your_turn"
        eventually(lambda: mailbox.attempts == 2)
        table.host.post(f"{table.path}/resign")
        assert service.wait()["kind"] == "game_over" and not mailbox.mails
        mailbox.answering.set()
        assert "your turn" in mailbox.wait().text and "You won" in mailbox.wait().text
        assert not service.requests

    printed = one.log.read_text() + other.log.read_text()
    assert '"level": "error"' not in printed
    for secret in ("bob@", subscription["endpoint"].rpartition("/")[2], code, "p%40ss"):
        assert secret not in printed
