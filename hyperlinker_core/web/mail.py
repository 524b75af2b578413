"""Sending one e-mail, over TLS with a verified certificate."""

import ipaddress
import os
import re
import smtplib
import ssl
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from email.header import Header
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid

from hyperlinker_core.web.certificates import trusting_context

IMPLICIT_TLS_PORT = 465
MAX_RECIPIENTS = 100
"""RFC 5321 obliges a server to take this many for one mail, and no more."""
SILENCE_SECONDS = 30

_POLICY = SMTP.clone(cte_type="7bit", refold_source="none")  # not every server takes 8 bits
_PLAIN_SUBJECT = re.compile(r"(?!.*=\?)[ -~]{0,900}")
_PLAIN_NAME = re.compile(r"[A-Za-z0-9 -]{0,900}")


class MailError(Exception):
    """The mail did not go out, or not to all. The message says why."""


class MailRefused(MailError):
    """The server refused this very mail for good, so that sending it again is useless."""


@dataclass(frozen=True)
class Smtp:
    """A mail server and our account on it."""

    host: str
    port: int
    sender: Address
    user: str = ""
    password_env: str = ""
    """The environment variable that holds the password."""


def send_mail(smtp: Smtp, recipients: Sequence[Address], subject: str, body: str) -> list[str]:
    """Send plain text, and return the addresses that the server refuses for good."""
    message = EmailMessage(_POLICY)
    # Set raw: `message["Subject"] = …` would decode `=?utf-8?q?=0ABcc:…?=` into a new header.
    message.set_raw("From", _mailbox(smtp.sender))
    message.set_raw("To", ",\n ".join(map(_mailbox, recipients)))
    message.set_raw("Subject", _header_text(subject, _PLAIN_SUBJECT))
    message["Date"] = formatdate(localtime=True)
    message["Message-ID"] = make_msgid(domain=smtp.sender.domain)
    message["Auto-Submitted"] = "auto-generated"
    message.set_content(body)
    sent = 0
    try:
        with closing(_connect(smtp)) as server:
            _secure(server, smtp)
            if smtp.user:
                server.login(smtp.user, os.environ[smtp.password_env])
            groups, refused = _try_recipients(server, smtp.sender, recipients)
            for group in filter(None, groups):
                if len(groups) > 1:  # a single group is the one that the server has just taken
                    _start_anew(server, smtp.sender)
                    for address in group:
                        _expect_success(*server.rcpt(address))
                code, reason = server.data(message.as_bytes())
                if not 200 <= code < 300:
                    raise smtplib.SMTPDataError(code, reason)
                sent += len(group)
            with suppress(OSError):  # the mail is accepted; a failure now must not repeat it
                server.quit()
    except OSError as error:
        is_final = isinstance(error, smtplib.SMTPDataError) and error.smtp_code >= 500
        failure = MailRefused if is_final else MailError
        partly = f", after it took the mail for {sent} of the recipients" if sent else ""
        raise failure(f"{smtp.host}:{smtp.port} {_describe(error, smtp)}{partly}") from None
    return refused


def _mailbox(address: Address) -> str:
    name = _header_text(address.display_name, _PLAIN_NAME)
    return f"{name} <{address.addr_spec}>" if name else address.addr_spec


def _header_text(text: str, plain: re.Pattern[str]) -> str:
    """A text that a mail reader shows exactly as it is, encoded unless it is `plain`."""
    charset = "us-ascii" if plain.fullmatch(text) else "utf-8"
    return Header(text, charset, header_name="Subject").encode()


def _connect(smtp: Smtp) -> smtplib.SMTP:
    if smtp.port == IMPLICIT_TLS_PORT:
        context = trusting_context()
        return smtplib.SMTP_SSL(smtp.host, smtp.port, timeout=SILENCE_SECONDS, context=context)
    return smtplib.SMTP(smtp.host, smtp.port, timeout=SILENCE_SECONDS)


def _secure(server: smtplib.SMTP, smtp: Smtp) -> None:
    """Start TLS. Only a relay on this machine that needs no password may do without."""
    server.ehlo_or_helo_if_needed()
    if isinstance(server, smtplib.SMTP_SSL):
        return
    if server.has_extn("starttls"):
        server.starttls(context=trusting_context())
        server.ehlo_or_helo_if_needed()
    elif smtp.user or not is_this_machine(smtp.host):
        raise MailError(f"{smtp.host}:{smtp.port} offers no TLS; try port 587 or 465")


def is_this_machine(host: str) -> bool:
    """Whether what is sent to `host` never crosses a network."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _try_recipients(
    server: smtplib.SMTP, sender: Address, recipients: Sequence[Address]
) -> tuple[list[list[str]], list[str]]:
    """The groups that the server takes for one mail each, and those that it refuses for good.

    All are tried before anything is sent, and a temporary refusal of one fails the whole mail.
    Otherwise that recipient would never get the alert, or the others would get it at every retry.
    """
    _expect_success(*server.mail(sender.addr_spec))
    groups: list[list[str]] = [[]]
    refused: list[str] = []
    for address in (recipient.addr_spec for recipient in recipients):
        answer = server.rcpt(address) if len(groups[-1]) < MAX_RECIPIENTS else None
        if not answer or (groups[-1] and _may_mean_too_many(*answer)):
            _start_anew(server, sender)
            groups.append([])
            answer = server.rcpt(address)
        if answer[0] >= 500 and len(refused) < len(recipients) - 1:
            refused.append(address)
        else:
            _expect_success(*answer)
            groups[-1].append(address)
    return groups, refused


def _may_mean_too_many(code: int, reason: bytes) -> bool:
    """452 and 552 also stand for a full mailbox, which shows when it is the first of a group."""
    return code in (452, 552) or reason.startswith((b"4.5.3", b"5.5.3"))


def _start_anew(server: smtplib.SMTP, sender: Address) -> None:
    _expect_success(*server.rset())
    _expect_success(*server.mail(sender.addr_spec))


def _expect_success(code: int, reason: bytes) -> None:
    if not 200 <= code < 300:
        raise smtplib.SMTPResponseException(code, reason)


def _describe(error: OSError, smtp: Smtp) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        remedy = "check `host`, or name the issuer's certificate in SSL_CERT_FILE"
        return f"has a certificate that is not trusted ({error.verify_message}); {remedy}"
    if isinstance(error, smtplib.SMTPAuthenticationError):
        return f"refused the login; check `user` and the variable {smtp.password_env}"
    if isinstance(error, smtplib.SMTPResponseException):
        reason = error.smtp_error
        words = reason.decode(errors="replace") if isinstance(reason, bytes) else reason
        return f"answered {error.smtp_code} {words[:200]}"
    return f"cannot be used ({error.strerror or error})"
