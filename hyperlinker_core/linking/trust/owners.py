"""Who owns a host, by the Public Suffix List, of which a copy is installed with us."""

from functools import cache, lru_cache
from typing import Any


@lru_cache(maxsize=1 << 14)
def domain_of(host: str) -> str:
    """`acme.co.uk` for `docs.acme.co.uk`, and `acme.github.io` for itself."""
    return str(_suffixes().privatesuffix(host.partition(":")[0]) or host) if host else ""


def owner_of(host: str) -> str:
    """`acme` for `docs.acme.com`, and `leeds` for `leeds.ac.uk`."""
    return domain_of(host).partition(".")[0]


@cache
def _suffixes() -> Any:
    from publicsuffixlist import PublicSuffixList  # slow to load, and most names need no owner

    return PublicSuffixList(accept_encoded_idn=False)
