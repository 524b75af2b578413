"""Turns the `ssl_…` options of a server's URL into one TLS context.

We do not pass them on. PyMySQL forgets `ssl_ca` when `ssl_verify_cert` stands beside it, and takes
the text `false` for true.
"""

import ssl
from collections.abc import Mapping

from hyperlinker_core.config.yaml_files import TRUTHS
from hyperlinker_core.plumbing.errors import HyperlinkerError

_TEXTS = ("ssl_ca", "ssl_capath", "ssl_cert", "ssl_key", "ssl_key_password", "ssl_cipher")
_SWITCHES = ("ssl_check_hostname", "ssl_verify_identity", "ssl_verify_cert", "ssl_disabled")
_TRUTHS = TRUTHS | {"1": True, "0": False}

# Earlier versions go on in plain text when the server offers no TLS.
_FIRST_SAFE_DRIVER = (1, 2)


def tls_arguments(options: Mapping[str, object]) -> dict[str, object]:
    """PyMySQL's arguments for a URL's options that start with `ssl`."""
    if not all(key in _TEXTS + _SWITCHES and isinstance(options[key], str) for key in options):
        raise _refusal(f"give each at most once, out of: {', '.join(_TEXTS + _SWITCHES)}")
    texts = {key: str(options[key]) for key in _TEXTS if key in options}
    switches = {key: _truth(key, options[key]) for key in _SWITCHES if key in options}
    disabled = switches.pop("ssl_disabled", False)
    verifies = "ssl_ca" in texts or "ssl_capath" in texts or any(switches.values())
    if not (texts or verifies):
        return {"ssl_disabled": True} if disabled else {}
    if disabled:
        raise _refusal("`ssl_disabled` contradicts the others; remove it")
    if verifies and switches.get("ssl_verify_cert") is False:
        raise _refusal("`ssl_verify_cert=false` contradicts the others; remove it")
    _check_driver()
    context = _context(texts)
    context.check_hostname = verifies and all(switches.values())
    context.verify_mode = ssl.CERT_REQUIRED if verifies else ssl.CERT_NONE
    return {"ssl": context}


def _context(texts: Mapping[str, str]) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(
            cafile=texts.get("ssl_ca"), capath=texts.get("ssl_capath")
        )
        if "ssl_cert" in texts:
            # With no password at all, OpenSSL would stop the build to ask for one.
            password = texts.get("ssl_key_password", "")
            context.load_cert_chain(texts["ssl_cert"], texts.get("ssl_key"), password)
        if "ssl_cipher" in texts:
            context.set_ciphers(texts["ssl_cipher"])
    except OSError as error:
        raise _refusal(f"check that they name PEM files ({error.strerror or error})") from None
    # The certificates that MySQL makes for itself fail the strict rules of Python 3.13.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return context


def _check_driver() -> None:
    import pymysql

    if pymysql.VERSION[:2] < _FIRST_SAFE_DRIVER:
        raise _refusal('this PyMySQL cannot insist on TLS; run: pip install "PyMySQL[rsa]>=1.2"')


def _truth(key: str, value: object) -> bool:
    if str(value).lower() not in _TRUTHS:
        raise _refusal(f"`{key}` must be true or false")
    return _TRUTHS[str(value).lower()]


def _refusal(remedy: str) -> HyperlinkerError:
    return HyperlinkerError(f"the database's TLS options cannot be used; {remedy}")
