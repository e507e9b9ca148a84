"""A passkey in software, which answers as a browser would."""

import hashlib
import json
import secrets
from base64 import urlsafe_b64encode

import cbor2
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from tests.support.client import Api

PRESENT, ATTESTED = 0x01, 0x40


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def by_name(api):
    """The same caller, who reaches the node as `localhost`."""
    return Api(api.address.replace("127.0.0.1", "localhost"), api.http, api.token, api.player)


class Authenticator:
    def __init__(self, origin):
        self.origin, self.id, self.key = origin, secrets.token_bytes(16), Ed25519PrivateKey.generate()
        self.count = 0

    def create(self, options):
        public = cbor2.dumps({1: 1, 3: -8, -1: 6, -2: self.key.public_key().public_bytes_raw()})
        attested = bytes(16) + len(self.id).to_bytes(2) + self.id + public
        data = self._data(options["rp"]["id"], PRESENT | ATTESTED) + attested
        return self._credential(
            clientDataJSON=self._client_data("webauthn.create", options),
            attestationObject=cbor2.dumps({"fmt": "none", "attStmt": {}, "authData": data}),
        )

    def get(self, options):
        client, data = self._client_data("webauthn.get", options), self._data(options["rpId"], PRESENT)
        signature = self.key.sign(data + hashlib.sha256(client).digest())
        return self._credential(clientDataJSON=client, authenticatorData=data, signature=signature)

    async def register(self, player):
        options = (await player.post("/me/passkey-challenges"))["options"]
        return await player.post("/me/passkeys", {"credential": self.create(options)})

    async def proof(self, api):
        """The body of a sign-in."""
        return {"credential": self.get((await api.post("/passkey-challenges"))["options"])}

    def _data(self, host, flags):
        return hashlib.sha256(host.encode()).digest() + bytes([flags]) + self.count.to_bytes(4)

    def _client_data(self, kind, options):
        return json.dumps({"type": kind, "challenge": options["challenge"], "origin": self.origin}).encode()

    def _credential(self, **response):
        parts = {name: encoded(value) for name, value in response.items()}
        return {"id": encoded(self.id), "rawId": encoded(self.id), "type": "public-key", "response": parts}
