"""The figures on /metrics, and the alert rules that read them."""

import re
import shutil
import subprocess
import time

import pytest
from prometheus_client.parser import text_string_to_metric_families

from gofish_server.features.operations.gauges import measure
from tests.factories import ExampleGameFactory
from tests.support.mailbox import Mailbox
from tests.support.nginx import CONFIG
from tests.support.server import eventually, gofish

RULES = (CONFIG / "alerts.yml").read_text()


def figures(api):
    """By name, followed by the values of any labels."""
    families = text_string_to_metric_families(api.http.get("/metrics").raise_for_status().text)
    samples = [sample for family in families for sample in family.samples]
    return {" ".join([each.name, *each.labels.values()]): each.value for each in samples}


def test_gauges_rise_and_fall(world):
    def read(*names):
        measure(node.ctx)
        return [figures(node.api)[f"gofish_{name}"] for name in names]

    names = "disputes_open", "disputes_wait_seconds", "reports_open", "reports_wait_seconds"
    names += "notices_unsent mail", "notices_late_seconds mail", "damaged_games"
    with Mailbox("none") as mailbox, world.twin(**mailbox.settings) as node:
        assert read(*names) == [0] * 7
        table = ExampleGameFactory(api=node.api).play(2)
        dispute = table.host.post(f"{table.path}/disputes", {"seq": 4, "reason": "No"})
        table.host.post("/reports", {"player": table.players[1].id, "reason": "Rude"})
        table.host.call("PUT", "/me/email", {"address": "ann@example.org"})
        node.tamper("UPDATE events SET hash = 'x' || hash WHERE seq = 5")
        node.gofish("db", "check")
        node.skip(minutes=1)
        assert read(*names) == [1, 60, 1, 60, 1, 60, 1]
        node.tamper("UPDATE events SET hash = substr(hash, 2) WHERE seq = 5")
        node.gofish("db", "check")
        assert node.gofish("disputes", "rule", dispute["id"], "It stands")[0] == 0
        node.sql("UPDATE reports SET closed_at = created_at")
        node.work()
        assert read(*names) == [0] * 7


def test_workers_agree_and_every_alerted_metric_outlasts_the_database(
    servers, own_postgres, tmp_path
):
    url, began = own_postgres.url("postgres"), time.time()
    server = servers.start(database_url=url, workers=2)
    table = ExampleGameFactory(api=server.api).play(2)
    table.host.post(f"{table.path}/disputes", {"seq": 4, "reason": "No"})
    assert gofish("db", "backup", tmp_path / "backup", database_url=url).returncode == 0

    def all_noticed():
        found = figures(server.api)
        backed_up = found.get("gofish_last_backup_timestamp_seconds", 0) > began
        return backed_up and found.get("gofish_disputes_open") and found["gofish_ready"]

    eventually(all_noticed, 60)
    own_postgres.crash()
    eventually(lambda: figures(server.api)["gofish_ready"] == 0, 60)
    eventually(lambda: "gofish_background_failures_total heartbeat" in figures(server.api), 60)
    found = figures(server.api)
    assert found["gofish_disputes_open"] == 1
    named = set(re.findall(r"\bgofish_\w+", RULES))
    assert len(named) > 10 and named - {key.split()[0] for key in found} == set()
    text = server.api.http.get("/metrics").text
    for name, selector in re.findall(r"(gofish_\w+)\{(.*?)\}", RULES):
        assert re.search(rf"^{name}\{{.*{re.escape(selector.replace('500', '201'))}", text, re.M)


@pytest.mark.slow
def test_alerts_fire_when_they_should():
    if not shutil.which("promtool"):
        pytest.skip("install promtool (Debian: apt install prometheus) to run this")
    for command in ("check rules alerts.yml", "test rules alerts.test.yml"):
        subprocess.run(["promtool", *command.split()], cwd=CONFIG, check=True)
    cases = (CONFIG / "alerts.test.yml").read_text()
    assert set(re.findall(r"alert: (\w+)", RULES)) == set(re.findall(r"alertname: (\w+)", cases))
