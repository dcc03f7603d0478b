"""Whether `public_url` leads to this server, safely, through the proxies that it expects."""

import json
import ssl
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import httpx

from .... import __version__
from ....core.checks import Finding
from ....core.key_files import read_key
from ....support.network import is_this_computer
from ....support.phrases import spoken_span
from ....support.problems import SetupError
from ....support.settings import Settings
from ....support.times import DAY, system_clock
from .visit import Visit

IF_SILENT = (
    "Check its DNS, the firewall and the proxy. "
    "Some networks can't reach their own public address: try it from outside."
)
_MOST_BYTES = 64 * 1024


class _Answer(NamedTuple):
    status: int
    fields: dict[str, Any]  # Empty unless the body is a JSON object.
    is_metrics: bool
    certificate: dict[str, Any] | None


def check_site(visit: Visit) -> Iterator[Finding]:
    settings = visit.settings
    if settings.public_url is None:
        yield _without_address(settings)
        return
    parts = urlsplit(settings.public_url)
    url = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
    if url != settings.public_url:
        text = "It has a user or password in it, which every link would show."
        yield Finding("warn", text, f"Set it to {url}.")
    yield from check_scheme(url)
    # The machine's own authorities, and no proxy from the environment. The caller limits the time.
    trust = ssl.create_default_context()
    try:
        with httpx.Client(base_url=url, verify=trust, trust_env=False, timeout=None) as http:
            yield from _check_answers(visit, url, http)
    except (httpx.InvalidURL, UnicodeError):
        yield Finding("fail", f"{url} is not an address that can be fetched.", "Correct it.")
    except httpx.HTTPError as error:
        if tls := _tls_fault(error):
            advice = "Give the proxy a current certificate for that name, with its whole chain."
            yield Finding("fail", f"A browser would refuse {url}: {tls}.", advice)
        else:
            yield _no_server(visit, f"{url} can't be reached ({error}).", IF_SILENT)


def check_scheme(url: str) -> Iterator[Finding]:
    parts = urlsplit(url)
    if parts.scheme == "http" and not is_this_computer(url):
        yield Finding(
            "warn",
            "It is not HTTPS, so sign-ins travel in the clear, and browsers allow no push or signing.",
            "Serve with --domain, or put a proxy with a certificate in front, as in config/nginx.conf.",
        )


def _without_address(settings: Settings) -> Finding:
    if settings.lan_url:
        return Finding("note", f"Not set, so links start with {settings.lan_url}, for this home.")
    text = f"Not set, so links in mail and webhooks start with {settings.address}."
    advice = "Set it to the address that players type."
    if settings.trusted_proxies or settings.smtp_url or settings.host in ("0.0.0.0", "::"):
        return Finding("warn", f"{text} Players elsewhere may be unable to open them.", advice)
    return Finding("note", text, "Set it before you invite players from elsewhere.")


def _check_answers(visit: Visit, url: str, http: httpx.Client) -> Iterator[Finding]:
    answer = _get(http, "/api/v1/server")
    theirs, ours = answer.fields.get("keys"), _our_keys(visit)
    if 300 <= answer.status < 400:
        advice = "Set public_url to the address that a browser ends up at."
        yield Finding("fail", f"{url} redirects elsewhere.", advice)
    elif answer.status == 429:
        yield Finding("warn", f"{url} is limiting this machine's requests.", "Try again shortly.")
    elif answer.status >= 500:
        advice = "Check that the proxy passes to this host and port, and look in the server's log."
        yield _no_server(visit, f"{url} answers {answer.status}.", advice)
    elif not (isinstance(theirs, list) and theirs):
        text = f"{url} answers {answer.status}, but not as a Go Fish server."
        yield Finding("fail", text, "Check its DNS, and the proxy's name and upstream.")
    elif not ours and visit.stored.schema == "unknown":
        yield Finding("note", f"{url} is a Go Fish server. There is no key here to know it by.")
    elif not any(key in theirs for key in ours):
        text = f"{url} is another Go Fish server: it has another key."
        yield Finding(
            "fail", text, "Correct public_url or the proxy, or data_dir and database_url."
        )
    else:
        yield Finding("ok", f"{url} answers with this server's key.")
        if visit.stored.keys and theirs[0] != ours[0]:
            advice = "Give every node the new key file, and restart it."
            yield Finding("warn", "It still signs with a key that has been replaced.", advice)
        if answer.fields.get("version") != __version__:
            text = f"It runs another version than this one, {__version__}."
            yield Finding("warn", text, "Finish the upgrade, and restart every node.")
        yield from _check_serving(visit.settings, url, http)
    if answer.certificate:
        yield from _check_expiry(answer.certificate)


def _check_serving(settings: Settings, url: str, http: httpx.Client) -> Iterator[Finding]:
    if _get(http, "/readyz").status == 503:
        advice = "Its database is away, locked or full. Its log says which."
        yield Finding("fail", "It is refusing asks.", advice)
    trusted, hops = settings.trusted_proxies, _get(http, "/proxyz").fields.get("proxies")
    if isinstance(hops, int) and hops != trusted:
        harm = (
            "all players share one address's limits"
            if hops > trusted
            else "anyone can forge an address and dodge the limits"
        )
        yield Finding(
            "warn",
            f"trusted_proxies is {trusted}, but requests come through {hops}, so {harm}.",
            "Set it to the number of proxies, each of which must add to X-Forwarded-For.",
        )
    is_public = hops or not is_this_computer(url)
    if is_public and _get(http, "/metrics").is_metrics:
        advice = "Have a proxy refuse that path to outsiders, as config/nginx.conf does."
        yield Finding("warn", f"{url}/metrics answers with no token.", advice)


def _check_expiry(certificate: dict[str, Any]) -> Iterator[Finding]:
    began, ends = (ssl.cert_time_to_seconds(certificate[end]) for end in ("notBefore", "notAfter"))
    # Automatic renewal comes with a third of its life to go, and some lives are only days.
    if (left := ends - system_clock().timestamp()) < min(14 * DAY, (ends - began) / 4):
        text = f"Its certificate expires in {spoken_span(left)}."
        yield Finding("warn", text, "Renew it, and reload the proxy.")


def _no_server(visit: Visit, text: str, advice: str) -> Finding:
    if visit.stored.schema == "unknown" or visit.stored.is_served:
        return Finding("fail", text, advice)
    return Finding("note", f"{text} No server is running.", "Check again once one is.")


def _our_keys(visit: Visit) -> tuple[str, ...]:
    if not visit.stored.keys:
        with suppress(SetupError):
            return (read_key(visit.settings.key_path).public_key,)
    return visit.stored.keys


def _get(http: httpx.Client, path: str) -> _Answer:
    """Whatever is at that address may send anything, so little of it is read."""
    with http.stream("GET", path, headers={"Accept-Encoding": "identity"}) as response:
        tls = response.extensions["network_stream"].get_extra_info("ssl_object")
        certificate = tls.getpeercert() if tls else None
        body, fields = next(response.iter_raw(_MOST_BYTES), b""), None
    with suppress(ValueError, RecursionError):
        fields = json.loads(body)
    fields = fields if isinstance(fields, dict) else {}
    return _Answer(response.status_code, fields, body.startswith(b"# HELP"), certificate)


def _tls_fault(error: BaseException | None) -> str | None:
    while error and not isinstance(error, ssl.SSLError):
        error = error.__cause__ or error.__context__
    if isinstance(error, ssl.SSLCertVerificationError):
        return error.verify_message.rstrip(".")
    return "it does not speak TLS" if error else None
