"""The web pages: one HTML shell and static files. They get everything else from the public API."""

import mimetypes

from flask import Blueprint, Response

from .previews import tags_for

pages = Blueprint("web", __name__, static_folder="static", static_url_path="/static")

# Browsers refuse a module of any other type, and some systems map .js to text/plain.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("application/manifest+json", ".webmanifest")

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


@pages.get("/")
@pages.get("/new")
@pages.get("/account")
@pages.get("/arbiter")
@pages.get("/link")
@pages.get("/email")
@pages.get("/unsubscribe")
@pages.get("/replay")
@pages.get("/history")
@pages.get("/leaderboard")
@pages.get("/players/<player_id>")
@pages.get("/leagues")
@pages.get("/leagues/<league_id>")
@pages.get("/games/<game_id>")
@pages.get("/games/<game_id>/replay")
@pages.get("/games/<game_id>/audit/<seq>")
def shell(game_id: str = "", **_: str) -> Response:
    if not game_id:
        return _with_policy("index.html")
    with pages.open_resource("static/index.html", "r") as file:
        page = file.read().replace("<title>", tags_for(game_id) + "<title>", 1)
    return Response(page, mimetype="text/html", headers={"Content-Security-Policy": _POLICY})


@pages.get("/sw.js")
def service_worker() -> Response:
    """At the root, because a worker's scope is the folder that it came from."""
    return _with_policy("sw.js")


def _with_policy(filename: str) -> Response:
    response = pages.send_static_file(filename)
    response.headers["Content-Security-Policy"] = _POLICY
    return response
