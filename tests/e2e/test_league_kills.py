"""A league is played through a server that is killed again and again."""

import threading
import time
from collections import Counter
from random import Random

from gofish_server.client import Client
from tests.factories import PlayerFactory


def test_kills_neither_lose_nor_double_a_pairing_a_game_or_a_point(servers, database_url):
    server = servers.start(database_url=database_url)
    teacher, *pupils = PlayerFactory.create_batch(7, api=server.api)
    made = teacher.post("/leagues", {"name": "4B", "round_days": 7})
    path = f"/leagues/{made['id']}"
    for pupil in pupils:
        pupil.post(f"{path}/join", {"invite": made["invite"]})
    clients = {each.id: Client(server.url, each.token, patience=90) for each in (teacher, *pupils)}
    for client in clients.values():
        client.request("GET", "/me")
    random, kills, winners = Random(0), [], {}

    def kill_soon():
        time.sleep(random.random() * 0.03)
        server.kill()
        server.start()

    def during_a_kill(action):
        kills.append(threading.Thread(target=kill_soon))
        kills[-1].start()
        action()
        kills[-1].join()

    def decide(pairing):
        first, second = (clients[each] for each in pairing["players"])
        for client in (first, second):
            game = client.request("POST", f"{path}/pairings/{pairing['id']}/play")["id"]
        second.request("POST", f"/games/{game}/resign")
        winners[pairing["id"]] = pairing["players"][0]
        clients[teacher.id].request("GET", path)

    during_a_kill(lambda: clients[teacher.id].request("POST", f"{path}/start"))
    while (league := clients[teacher.id].request("GET", path))["status"] == "active":
        *others, last = [each for each in league["pairings"] if each["status"] == "open"]
        for pairing in others:
            decide(pairing)
        if last["round"] % 2:
            during_a_kill(lambda last=last: decide(last))
        else:
            decide(last)

    assert len(league["pairings"]) == len(winners) == 15 and len(kills) == 4
    points = Counter({line["player"]: line["points"] for line in league["standings"]})
    assert points == Counter(winners.values())
    assert [len(clients[pupil.id].my_games()) for pupil in pupils] == [5] * 6
