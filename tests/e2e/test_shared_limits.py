"""The limits on sign-up, sign-in and mail are exact across real nodes."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.factories import PlayerFactory
from tests.support.mailbox import Mailbox


def test_two_nodes_let_a_burst_have_just_the_limit(servers, database_url):
    limits = {"signups_per_hour": 6, "signins_per_hour": 4, "mails_per_hour": 3}
    limits |= {"account_changes_per_hour": 7, "rate_limits": "on"}
    with Mailbox() as mailbox, ThreadPoolExecutor(8) as pool:
        settings = {"database_url": database_url, **limits, **mailbox.settings}
        nodes = [node.wait() for node in [servers.spawn(**settings) for _ in range(2)]]

        def burst(path, body):
            sent = pool.map(lambda node: node.api.send("POST", path, body), nodes * 8)
            return Counter(answer.status_code for answer in sent)

        ann = PlayerFactory(api=nodes[0].api)
        assert burst("/players", {"name": "Bob"}) == {201: 5, 429: 11}
        # More right codes than the limit on wrong ones, and all at once.
        assert burst("/tokens", {"code": ann.recovery_code}) == {201: 7, 429: 9}
        assert burst("/tokens", {"code": "a guess"}) == {401: 4, 429: 12}
        assert burst("/sign-in-links", {"address": "ann@example.org"}) == {202: 3, 429: 13}
