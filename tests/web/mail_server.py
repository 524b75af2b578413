"""A real SMTP server on loopback, and a certificate for it."""

import asyncio
import email
import email.policy
import ipaddress
import ssl
import threading
from datetime import UTC, datetime, timedelta

from aiosmtpd.smtp import SMTP, AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

PASSWORD = "open sesame"


def make_certificate(folder, address="127.0.0.1"):
    """A self-signed certificate's file, and a server's context that presents it."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, folder.name[:64])])
    now, day = datetime.now(UTC), timedelta(days=1)
    names = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(address))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    certificate = builder.add_extension(names, critical=False).sign(key, hashes.SHA256())
    pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    file = folder / "certificate.pem"
    private = key.private_bytes(pem, form, serialization.NoEncryption())
    file.write_bytes(certificate.public_bytes(pem) + private)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    return file, context


class MailServer:
    """Keeps what it accepts in `mails`. `refusals` holds its answers by address, or for `DATA`."""

    def __init__(self, starttls=None, tls=None, most=None, too_many="452 Too many recipients"):
        self._most, self._too_many = most, too_many
        self.mails, self.recipients, self.logins, self.refusals = [], [], [], {}
        self.port, self._starttls, self._tls = 0, starttls, tls

    def start(self):
        self._loop = asyncio.new_event_loop()
        listening = self._loop.create_server(self._session, "127.0.0.1", self.port, ssl=self._tls)
        self._server = self._loop.run_until_complete(listening)
        self.port = self._server.sockets[0].getsockname()[1]
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def stop(self):
        if not self._loop.is_closed():
            asyncio.run_coroutine_threadsafe(self._close(), self._loop).result()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    async def _close(self):
        self._server.close()
        if sessions := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(sessions, timeout=1)

    @property
    def bodies(self):
        return [mail.get_content().replace("\r\n", "\n") for mail in self.mails]

    def _session(self):
        options = {"authenticator": self._log_in, "auth_require_tls": False}
        return SMTP(self, hostname="test", tls_context=self._starttls, **options)

    def _log_in(self, server, session, envelope, mechanism, given):
        self.logins.append(given.login.decode())
        return AuthResult(success=given.password.decode() == PASSWORD, handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if len(envelope.rcpt_tos) == self._most:
            return self._too_many
        if address not in self.refusals:
            envelope.rcpt_tos.append(address)
        return self.refusals.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        if "DATA" not in self.refusals:
            self.recipients.append(envelope.rcpt_tos)
            self.mails.append(email.message_from_bytes(envelope.content, policy=email.policy.SMTP))
        return self.refusals.get("DATA", "250 OK")
