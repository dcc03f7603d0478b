import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import Browsers

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def chromium():
    program = next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
    )
    if program is None:
        pytest.skip("install Chromium (Debian: apt install chromium) to run this")
    # fish.test stands for a plain-HTTP server that is not localhost. No other name resolves.
    rules = "--host-resolver-rules=MAP fish.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=[rules, "--no-proxy-server"]
        )
        yield browser
        browser.close()


@pytest.fixture
def server(servers):
    return servers.start()


@pytest.fixture
def browsers(chromium, server):
    with Browsers(chromium, server.url) as browsers:
        yield browsers
