import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import Browsers
from tests.support.server import Servers

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def chromium():
    # The headless shell opens a page in half the time.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip("install Chromium (Debian: apt install chromium-headless-shell) to run this")
    # fish.test stands for a plain-HTTP server that is not localhost. No other name resolves.
    rules = "--host-resolver-rules=MAP fish.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=[rules, "--no-proxy-server"]
        )
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so each test makes its own players. One that stops a server starts its own."""
    with Servers(tmp_path_factory.mktemp("web")) as servers:
        yield servers.start(webhook_allow="127.0.0.1/32")


@pytest.fixture
def browsers(chromium, server):
    with Browsers(chromium, server.url) as browsers:
        yield browsers
