"""Dead mail and push services. Play must go on meanwhile, and what was held up is owed."""

from tests.factories import PlayerFactory


def mail_is_in(site):
    return site.owed_mail <= {mail.to for mail in site.mailbox.mails}


def _cause_mail(site):
    player = PlayerFactory(api=site.api)
    player.call("PUT", "/me/email", {"address": (address := f"{player.id}@example.org")})
    site.owed_mail.add(address)
    return player


def mail_refuses(site, random):
    site.until(lambda: mail_is_in(site))  # Or the server would back off for longer each time.
    site.mailbox.stop()
    player = _cause_mail(site)
    site.until_more("asks")
    site.until(lambda: player.get("/me/email")["last_error"])
    site.mailbox.start()


def mail_hangs(site, random):
    site.until(lambda: mail_is_in(site))
    site.mailbox.answering.clear()
    before = site.mailbox.attempts
    _cause_mail(site)
    site.until(lambda: site.mailbox.attempts > before)
    site.until_more("asks", 3)
    site.mailbox.answering.set()


def _cause_push(site):
    """Returns once the push service has been tried."""
    player, subscription = PlayerFactory(api=site.api), site.push.subscription()
    player.post("/me/push", subscription)
    player.post("/me/tokens", {"scope": "play"})  # Its alert goes at once.
    path = subscription["endpoint"].removeprefix(site.push.origin)
    site.owed_push.add(path)
    site.until(lambda: any(request.path == path for request in site.push.requests))
    site.until_more("asks", 3)


def push_refuses(site, random):
    site.push.status = 503
    _cause_push(site)
    site.push.status = 201


def push_hangs(site, random):
    site.push.answering.clear()
    _cause_push(site)
    site.push.answering.set()
