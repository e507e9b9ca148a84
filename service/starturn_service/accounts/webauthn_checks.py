"""The calls into the `webauthn` library.

Importing it takes 0.2 s, which a node should not spend at start-up. So each function imports it, and is
called in a thread.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from starturn_adapters.records import Passkey
from starturn_domain.kernel import Reason, Refusal

from ..core.problems import Code
from .players import Profile

Json = dict[str, Any]


class Verified(NamedTuple):
    credential_id: bytes
    public_key: bytes
    sign_count: int
    challenge: bytes


def creation_options(host: str, player: Profile, challenge: bytes, held: Sequence[Passkey], ms: int) -> Json:
    import webauthn

    structs = webauthn.helpers.structs
    options = webauthn.generate_registration_options(
        rp_id=host,
        rp_name="Starturn",
        user_id=player.id.encode(),
        user_name=player.name,
        challenge=challenge,
        timeout=ms,
        # Names are not unique, so the passkey itself must say whose it is.
        authenticator_selection=structs.AuthenticatorSelectionCriteria(
            resident_key=structs.ResidentKeyRequirement.REQUIRED
        ),
        exclude_credentials=[structs.PublicKeyCredentialDescriptor(each.credential_id) for each in held],
    )
    return webauthn.helpers.options_to_json_dict(options)


def request_options(host: str, challenge: bytes, ms: int) -> Json:
    import webauthn

    options = webauthn.generate_authentication_options(rp_id=host, challenge=challenge, timeout=ms)
    return webauthn.helpers.options_to_json_dict(options)


def verify_new(credential: Json, host: str, origin: str) -> Verified:
    """The caller must check that the server issued the challenge."""
    import webauthn

    with _refusing():
        parsed = webauthn.helpers.parse_registration_credential_json(credential)
        challenge = webauthn.helpers.parse_client_data_json(parsed.response.client_data_json).challenge
        found = webauthn.verify_registration_response(
            credential=parsed, expected_challenge=challenge, expected_rp_id=host, expected_origin=origin
        )
    return Verified(found.credential_id, found.credential_public_key, found.sign_count, challenge)


def credential_id_in(credential: Json) -> bytes:
    import webauthn

    with _refusing():
        return webauthn.helpers.parse_authentication_credential_json(credential).raw_id


def verify_use(credential: Json, passkey: Passkey, origin: str) -> Verified:
    """The caller must check that the server issued the challenge."""
    import webauthn

    with _refusing():
        parsed = webauthn.helpers.parse_authentication_credential_json(credential)
        challenge = webauthn.helpers.parse_client_data_json(parsed.response.client_data_json).challenge
        found = webauthn.verify_authentication_response(
            credential=parsed,
            expected_challenge=challenge,
            expected_rp_id=passkey.host,
            expected_origin=origin,
            credential_public_key=passkey.public_key,
            credential_current_sign_count=passkey.sign_count,
        )
    return Verified(passkey.credential_id, passkey.public_key, found.new_sign_count, challenge)


@contextmanager
def _refusing() -> Iterator[None]:
    import webauthn

    try:
        yield
    except webauthn.helpers.exceptions.WebAuthnException as error:
        # `!a` because the message may quote the caller's text, which need not be valid Unicode.
        detail = f"The passkey was not accepted: {str(error)[:200]!a}."
        raise Refusal(Code.INVALID_PASSKEY, detail, field="credential") from None
    except Exception:
        # On some malformed input, the library lets through whatever its JSON, CBOR or key parser raised.
        raise Refusal(Reason.MALFORMED, "Expected a WebAuthn credential.", field="credential") from None
