"""A push service on loopback, and the browsers behind it. It checks and decrypts what it gets.

It follows the RFCs' text, and shares no code with the libraries that the server sends with.

    with PushService() as service:
        player.post("/me/push", service.subscription())
        ...
        text = service.wait()["text"]
"""

import base64
import json
import os
import re
from types import SimpleNamespace

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.receiver import Receiver
from tests.support.server import eventually

CURVE = ec.SECP256R1()


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def point_of(key):
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def decrypt(body, key, auth):
    """RFC 8291 section 3, and the header of RFC 8188."""
    salt, record_size, sender, record = (
        body[:16],
        int.from_bytes(body[16:20]),
        body[21:86],
        body[86:],
    )
    assert body[20] == 65 and len(record) <= record_size and len(body) <= 4096
    shared = key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, sender))
    secret = HKDF(SHA256(), 32, auth, b"WebPush: info\0" + point_of(key) + sender).derive(shared)
    content_key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
    padded = AESGCM(content_key).decrypt(nonce, record, None).rstrip(b"\0")
    assert padded[-1] == 2
    return padded[:-1]


def verified_claims(authorization):
    """RFC 8292. Returns the claims and the key that signed them."""
    head, claims, signature, key = re.fullmatch(
        r"vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)", authorization
    ).groups()
    assert json.loads(decoded(head)) == {"typ": "JWT", "alg": "ES256"}
    r, s = (int.from_bytes(decoded(signature)[at : at + 32]) for at in (0, 32))
    ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(key)).verify(
        encode_dss_signature(r, s), f"{head}.{claims}".encode(), ec.ECDSA(SHA256())
    )
    return json.loads(decoded(claims)), key


class PushService(Receiver):
    def __enter__(self):
        super().__enter__()
        self.status, self.origin, self._browsers = 201, f"http://127.0.0.1:{self.port}", {}
        return self

    def subscription(self):
        """A new browser's `PushSubscription.toJSON()`."""
        path, key, auth = (
            f"/push/{os.urandom(8).hex()}",
            ec.generate_private_key(CURVE),
            os.urandom(16),
        )
        self._browsers[path] = key, auth
        keys = {"p256dh": encoded(point_of(key)), "auth": encoded(auth)}
        return {"endpoint": self.origin + path, "expirationTime": None, "keys": keys}

    def take(self):
        """The pushes that came since the last call: each one's `content`, `headers`, `claims` and `key`."""
        taken, self.requests = self.requests, []
        return [self._opened(request) for request in taken]

    def kinds(self):
        return [push.content["kind"] for push in self.take()]

    def texts(self):
        return [push.content["text"] for push in self.take()]

    def wait(self):
        """The content of the next push, from a real server."""
        return self._opened(eventually(lambda: self.requests).pop(0)).content

    def _opened(self, request):
        headers = request.headers
        assert headers["Content-Encoding"] == "aes128gcm" and headers["TTL"].isdecimal()
        assert headers["Urgency"] in ("very-low", "low", "normal", "high")
        assert re.fullmatch(r"[\w-]{1,32}", headers["Topic"], re.ASCII)
        claims, key = verified_claims(headers["Authorization"])
        assert claims["aud"] == self.origin and claims["sub"].startswith(("mailto:", "https://"))
        content = json.loads(decrypt(request.body, *self._browsers[request.path]))
        return SimpleNamespace(
            content=content,
            headers=headers,
            claims=claims,
            key=key,
            endpoint=self.origin + request.path,
        )
