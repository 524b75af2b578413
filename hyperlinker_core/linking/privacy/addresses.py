"""Which addresses stay where they are at home."""

import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum, auto
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import unquote

CREDENTIAL = "its address holds a password, a token or a key"
LOOPBACK = "its address works only on its author's machine"
PRIVATE_HOST = "its address is on a private network, which this site does not link"

_HOST = re.compile(r"\w+://(?:[^/?#]*@)?(\[[^\]]*\]|[^/\\?#:]*)")
_ACCOUNT = re.compile(r"https?://[^/?#]*@|\w+://[^/?#]*:[^/?#]*@", re.IGNORECASE)
# A field such as `token=…`, `X-Amz-Signature=…` or Zoom's `pwd=…`.
_SECRET_FIELD = re.compile(
    r"""[?&#;] (?:
        [\w.\[-]* (?: token | secret | signature | password | passcode | credentials?
                    | sess(?:ion)?[_-]?id
                    | (?<!space) (?<!project) (?<!sort) key  # those three only name something
                  ) (?:[_-]?id|\])? = [^&#]
      | (?:[\w.-]*[_.-])? (?: sig | pass | passwd | pwd | auth | authorization | jwt | hmac | otp )
        = [^&#]
      | (?: code | session | sid | ticket | invite | access[_-]?code ) = [^&#]{16}
    )""",
    re.IGNORECASE | re.VERBOSE,
)
# Endings that are reserved for private networks, or that no public registry has.
_PRIVATE_ENDINGS = (
    *(".internal", ".local", ".localdomain", ".home.arpa", ".lan", ".intranet", ".intra"),
    *(".corp", ".home", ".private", ".svc", ".consul"),
)


class Network(Enum):
    """From where a host can be reached."""

    MACHINE = auto()
    PRIVATE = auto()
    PUBLIC = auto()


def has_credential(address: str) -> bool:
    """Whether an address lets in whoever has it."""
    if _ACCOUNT.match(address):
        return True
    # One address may stand, percent-encoded, in the query of another.
    return ("=" in address or "%" in address) and bool(_SECRET_FIELD.search(unquote(address)))


def host_of(address: str) -> str:
    """Without its port. Empty for an address that has none, such as a page of the site itself."""
    found = _HOST.match(address)
    return found[1].strip("[]").removesuffix(".").lower() if found else ""


@lru_cache(maxsize=1 << 14)
def network_of(host: str) -> Network:
    """Going by the name alone, since a build asks no name server."""
    if f".{host}".endswith((".localhost", ".localhost.localdomain")):
        return Network.MACHINE
    with suppress(OSError, ValueError):
        # Browsers read `127.1` and `2130706433` as `127.0.0.1`, and so does `inet_aton`.
        number = ip_address(host if ":" in host else socket.inet_aton(host))
        number = getattr(number, "ipv4_mapped", None) or number
        if number.is_loopback or number.is_unspecified:
            return Network.MACHINE
        return Network.PUBLIC if number.is_global else Network.PRIVATE
    is_private = host and ("." not in host or host.endswith(_PRIVATE_ENDINGS))
    return Network.PRIVATE if is_private else Network.PUBLIC


def why_not_learnt(address: str, home: str = "") -> str:
    """Why an author's link is neither stored nor repeated. `home` is a crawled page's own URL."""
    if has_credential(address):
        return CREDENTIAL
    is_loopback = "://" in address and network_of(host_of(address)) is Network.MACHINE
    return LOOPBACK if is_loopback and host_of(address) != host_of(home) else ""


class Audience:
    """Which hosts one site's readers can be sent to, on the word of another source."""

    def __init__(self, site_url: str, own_links: Iterable[str]) -> None:
        """`own_links` is read only if a private host comes up."""
        self._network = network_of(host_of(site_url)) if site_url else None
        self._own_links, self._linked_hosts = iter(own_links), set[str]()

    def why_not_used(self, address: str, home: str = "") -> str:
        """Why another source's address is not for this site. `home` is as in `why_not_learnt`."""
        if reason := why_not_learnt(address, home):
            return reason
        network = network_of(host := host_of(address))
        if network is Network.PUBLIC or self._network in (Network.PRIVATE, Network.MACHINE):
            return ""
        if network is Network.MACHINE:
            # The author has crawled a local server, which will do until the site has an address.
            return LOOPBACK if self._network else ""
        self._linked_hosts.update(map(host_of, self._own_links))
        return "" if host in self._linked_hosts else PRIVATE_HOST

    def why_not_followed(self, old: str, new: str) -> str:
        """Why a redirect is not for this site. One that stays on its host reveals no other."""
        is_same_host = host_of(old) == host_of(new)
        return why_not_learnt(new, home=old) if is_same_host else self.why_not_used(new)
