"""Separate browsers, watched for script errors, policy violations and requests to elsewhere."""

from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE, DESKTOP = {"width": 360, "height": 720}, {"width": 1200, "height": 800}


class Browsers:
    def __init__(self, chromium, url):
        self.chromium, self.url, self.contexts, self.faults = chromium, url, [], []

    def open(self, path="/", player=None, url=None, **options):
        url = url or self.url
        context = self.chromium.new_context(**{"base_url": url, "viewport": PHONE} | options)
        context.set_default_timeout(20_000)
        self.contexts.append(context)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("console", self._on_console)
        context.on("request", lambda request: self._on_request(request, url))
        if player:
            context.add_cookies([{"name": "gofish_session", "value": player.token, "url": url}])
        page = context.new_page()
        page.goto(path)
        return page

    def _on_console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _on_request(self, request, url):
        if not request.url.startswith(url) or "invite" in urlsplit(request.url).query:
            self.faults.append(f"requested {request.url}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self.contexts:
            context.close()
        assert self.faults == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def see(page, text):
    expect(page.locator("main").get_by_text(text).locator("visible=true").first).to_be_visible()


def flaws(page):
    """Serious accessibility findings, and sideways scrolling, on a light phone and a dark desktop."""
    found = []
    for size, scheme in ((DESKTOP, "dark"), (PHONE, "light")):
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=scheme)
        for violation in Axe().run(page).response["violations"]:
            if violation["impact"] in ("serious", "critical"):
                found.append((scheme, violation["id"], violation["nodes"][0]["html"][:120]))
        if page.evaluate("document.documentElement.scrollWidth") > size["width"]:
            found.append((scheme, "scrolls sideways"))
    return found
