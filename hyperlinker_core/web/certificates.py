"""Whose certificates we trust, on web servers and mail servers alike."""

import os
import ssl

import httpx


def trusting_context() -> ssl.SSLContext:
    """Trusts the public authorities, this machine's, and those in `SSL_CERT_FILE`.

    Left to itself, httpx trusts that file alone. Naming a mail relay's certificate there would
    then make every site on the web untrusted.
    """
    context = httpx.create_ssl_context(trust_env=False)
    context.load_default_certs()
    # The line above reads the file too, but says nothing if it is missing or broken.
    if file := os.environ.get("SSL_CERT_FILE"):
        context.load_verify_locations(file)
    return context
