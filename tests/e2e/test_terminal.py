"""`gofish play` through a real pseudo-terminal."""

import io
import re
import signal
import sqlite3
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from tests.factories import LobbyFactory, PlayerFactory
from tests.support.api import any_ask
from tests.support.server import GOFISH, environment, gofish

RANK = "Ask for which rank\\?"


def _hear_ctrl_c():
    """A suite that is run in the background would pass on that it ignores it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.fixture
def terminal():
    started = []

    def start(*arguments, **variables):
        env = {name: value for name, value in environment().items() if name != "NO_COLOR"}
        env |= {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | variables
        child = pexpect.spawn(
            GOFISH,
            ["play", *arguments],
            env=env,
            encoding="utf-8",
            timeout=60,
            preexec_fn=_hear_ctrl_c,
        )
        child.logfile_read, child.delaybeforesend = io.StringIO(), None
        started.append(child)
        return child

    yield start
    for child in started:
        child.close(force=True)


def hand(text):
    return re.findall(r"(\w+)[♣♦♥♠]", re.sub(r"\x1b\[\d+m", "", text).rpartition("Your hand:")[2])


def finish(child):
    child.expect(pexpect.EOF)
    child.close()
    assert child.exitstatus == 0 and "Traceback" not in child.logfile_read.getvalue()
    return child.logfile_read.getvalue()


def test_game_against_the_computer_survives_ctrl_c_and_verifies(terminal):
    child = terminal()
    for _ in range(2):
        child.expect(RANK)
        held = hand(child.before)
        child.sendline(held[0])
    child.expect(RANK)
    held = hand(child.before)
    child.sendintr()
    assert "\x1b[1m" in finish(child)

    child = terminal(NO_COLOR="1")
    child.expect("Resume the game of .* and Simple bot")
    child.sendline("")
    child.expect(RANK)
    assert hand(child.before) == held
    child.sendline(held[-1])
    while child.expect([RANK, r"gofish export (\w+) "]) == 0:
        child.sendline(hand(child.before)[-1])
    game = child.match[1]
    said = finish(child)
    assert "Game over." in said and "\x1b" not in said
    key = gofish("key", "show").stdout.strip()
    verdict = gofish("verify", "-", "--key", key, input=gofish("export", game).stdout)
    assert verdict.returncode == 0 and "Entropy was added" in verdict.stdout


def test_shared_keyboard_hides_hands_and_forgives_mistakes(terminal):
    child = terminal(
        "--player", "Ann", "--player", "Bob", "--player", "Bo Diddley", "--seed", "tuna"
    )
    script = [
        ("Pass the keyboard to Ann", ""),
        (RANK, "banana"),
        ("I don't see a rank there", "fives"),
        ("You have no fives", "nines ann"),
        (r"You can ask Bob \(1\) and Bo Diddley \(2\)", " Nines "),
        ("Ask whom for nines", "back"),
        (RANK, "a three"),
        ("Ask whom for threes", "nines"),
        ("Ask whom for nines", "bo"),
        ("more than one player", "bob"),
        ("Ann asked Bob for nines.*Press Enter to hide your hand", ""),
        (r"\x1b\[2J\x1b\[3JPass the keyboard to Bob", ""),
        (f"Ann drew a card.*{RANK}", "ask Bo Diddley for eights"),
        ("Bob asked Bo Diddley for eights", None),
    ]
    for expected, answer in script:
        child.expect(expected)
        child.sendeof() if answer is None else child.sendline(answer)
    assert "Every move is saved" in finish(child)


def test_pipes_get_plain_text_and_a_clean_end():
    result = gofish(
        "play", "--bot", "expert", "--bot", "random", "--rules", "pairs", input="help\nresign\ny\n"
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert "resigned" in result.stdout and "\x1b" not in result.stdout
    assert gofish("play", input="").returncode == 0
    wrong = gofish("play", "--new", "--bot", "clever", input="")
    assert wrong.returncode == 2 and "'expert'" in wrong.stderr


def test_remote_play_signs_in_once_and_rides_out_a_restart(terminal, servers, tmp_path):
    server = servers.start()
    child = terminal("--server", server.url, "--seed", "tuna", "--rules", "one-card")
    child.expect("Your name")
    child.sendline("Ann")
    child.expect(r"recovery code.*/games/(\w+)#invite=(\w+)\s")
    game, invite = child.match.groups()
    bob = PlayerFactory(api=server.api)
    # The API refuses such a name, but the terminal must not rely on the server for that.
    with sqlite3.connect(tmp_path / "data/gofish.db") as db:
        db.execute("UPDATE players SET name = ? WHERE id = ?", ["Bob\x1b]0;x\x07", bob.id])
    bob.post(f"/games/{game}/join", {"invite": invite})
    child.expect(RANK)
    child.sendline("nines")
    child.expect_exact(r"Waiting for Bob\x1b]0;x\x07")
    server.kill()
    child.expect("Lost the server")
    server.start()
    while (view := bob.view(game))["turn"] == 1:
        bob.post(f"/games/{game}/asks", any_ask(view))
    child.expect(f"asked Ann for.*{RANK}")
    child.sendline("quit")
    assert "\x07" not in finish(child)

    child = terminal("--server", server.url)
    child.expect("1  With Bob.*your turn")
    child.sendline("1")
    child.expect(RANK)
    assert (tmp_path / "data/logins.json").stat().st_mode & 0o077 == 0

    other = LobbyFactory(api=server.api, host=bob)
    terminal("--server", f"{server.url}{other.path}#invite={other.invite}.").expect(
        "Waiting for Bob"
    )
    assert "entropy" in other.events()[1]["data"]


def test_remote_bot_from_the_docs(servers, tmp_path):
    docs = (Path(__file__).parents[2] / "docs/python.md").read_text()
    (tmp_path / "bot.py").write_text(
        re.search(r"```python\n(import sys.*?)```", docs, re.DOTALL)[1]
    )
    server = servers.start()
    table = LobbyFactory(api=server.api)
    link = f"{server.url}{table.path}#invite={table.invite}"
    with subprocess.Popen(
        [sys.executable, tmp_path / "bot.py", server.url, link], stdout=subprocess.PIPE, text=True
    ) as bot:
        try:
            while (view := table.view())["status"] != "finished":
                if view["turn"] == 0:
                    table.step()
                else:
                    assert table.host.events(table.id, after=view["seq"], wait=25)
            assert bot.communicate(timeout=30)[0] == f"{view['result']}\n"
        finally:
            bot.kill()


def test_prompt_notices_that_time_ran_out(terminal, servers):
    server = servers.start(min_turn_seconds=1)
    child = terminal(
        "--server", server.url, "--player", "Hal", "--bot", "random", "--turn-seconds", "3"
    )
    child.expect(f"seconds? left.*{RANK}")
    child.expect("Hal ran out of time")
