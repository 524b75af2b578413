"""What a site is called and what it is about.

A manual of Django says `Django` on every page, and no link on that word helps a reader.
"""

import re
from collections import Counter
from functools import cached_property

from hyperlinker_core.linking.addresses import url_parts
from hyperlinker_core.linking.trust.address_match import CODE_HOSTS, site_labels, words_of
from hyperlinker_core.linking.trust.owners import domain_of, owner_of
from hyperlinker_core.records import Source

_SUBJECT_PAGES = 10
_SUBJECT_SHARE = 1 / 3
# A repository is the site's own if so many of its pages link into it.
_REPOSITORY_PAGES = 3
# A shorter word would turn up by chance in an address such as `thisweekinrust.org`.
_LETTERS_INSIDE_ADDRESS = 4


class SiteSubject:
    """Worked out from the site's name, address, home page title and repository."""

    def __init__(self, site: Source, name: str) -> None:
        self._site, self._name = site, "".join(words_of(name))
        self._labels = site_labels(site.site_url)
        self.page_count = sum(1 for page in site.pages.values() if page.language)
        """Only a page whose prose was read has a language."""
        home = site.pages.get("index.html")
        host, path, _, _ = url_parts(site.site_url)
        self._address = "".join(words_of(host.rpartition(".")[0] + path))
        texts: tuple[str, ...] = (name, home.title if home else "", f"{host} {path}")
        # `ctf101.org` is about CTF.
        texts += tuple(re.sub(r"\d+", " ", text) for text in texts)
        self._phrases = "|".join(f" {' '.join(words_of(text))} " for text in texts)

    def is_name(self, text: str) -> bool:
        """Whether a text is the name that the site was given."""
        return "".join(words_of(text)) == self._name

    def is_address(self, text: str) -> bool:
        """Whether the site's address is this text, as `janedoe.org` is `Jane Doe`."""
        return "".join(words_of(text)) in self._labels

    def is_subject(self, text: str, pages: int) -> bool:
        """Whether a text that so many pages use is beyond doubt what the site is about."""
        return self.is_everywhere(pages) and self.includes(text)

    def is_everywhere(self, pages: int) -> bool:
        """Whether every reader meets a text that so many pages use."""
        return pages >= max(_SUBJECT_PAGES, _SUBJECT_SHARE * self.page_count)

    def includes(self, text: str) -> bool:
        """Whether a text is in the site's name, address, home page title or repository."""
        words = words_of(text)
        joined = "".join(words)
        if len(joined) >= _LETTERS_INSIDE_ADDRESS and joined in self._address:
            return True
        return f" {' '.join(words)} " in self._phrases or joined == self._repository

    def is_akin_to(self, url: str) -> bool:
        """Whether an address is in the site's repository, or on a host that has the site's name.

        The privacy policy of `docs.acme.com` may well be at `acme.com`.
        """
        if repository := _repository_of(url):
            return self.includes(repository)
        owner = owner_of(url_parts(url).host)
        return bool(owner) and (self.is_address(owner) or self.is_name(owner))

    def is_foreign(self, url: str) -> bool:
        """Whether an address surely has another owner than the site."""
        ours, theirs = (domain_of(url_parts(each).host) for each in (self._site.site_url, url))
        return bool(ours and theirs) and ours != theirs

    @cached_property
    def _repository(self) -> str:
        """The name of the repository that most pages link into."""
        pages: Counter[str] = Counter()
        for page in self._site.pages.values():
            pages.update({_repository_of(link.url) for link in page.links} - {""})
        name = min(pages, key=lambda each: (-pages[each], each), default="")
        return "".join(words_of(name)) if pages[name] >= _REPOSITORY_PAGES else ""


def _repository_of(url: str) -> str:
    """`orbit` for `https://github.com/acme/orbit/issues/1`."""
    _, _, host, _, name, *_ = [*url.split("/", 5), "", "", "", ""]
    return name.partition("#")[0] if host in CODE_HOSTS else ""
