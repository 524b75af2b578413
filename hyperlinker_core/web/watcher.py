"""One run of one watch.

    page ─► new matches ─► saved page ─► outbox ─► page's version      for each page
    outbox ─► terminal and mail ─► reported                            at the end

Each step is stored before the next begins. A kill at any point can therefore repeat an alert, but
never lose one, even if the mention has left the site by the next run.
"""

import threading
import time
from dataclasses import dataclass, field
from typing import Protocol

from hyperlinker_core.graphs import PatternLimit
from hyperlinker_core.markup import UnreadablePage
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.store.watches import WatchedPage, WatchRun, WatchState
from hyperlinker_core.web import alerts
from hyperlinker_core.web.crawl import Crawl, Cut
from hyperlinker_core.web.fetch import Fetcher
from hyperlinker_core.web.mail import MailError, MailRefused, Smtp, send_mail
from hyperlinker_core.web.news import News
from hyperlinker_core.web.pages import FetchedPage, Version
from hyperlinker_core.web.watch_file import Watch


@dataclass
class Outcome:
    """How a run went."""

    pages: int = 0
    matches: int = 0
    """The new ones."""
    problems: list[str] = field(default_factory=list)
    failed: bool = False
    """A `url` could not be read, `content` fits no page, or an alert did not go out."""

    def fail(self, problem: object) -> None:
        """Note a problem that makes the run a failure."""
        self.problems.append(str(problem))
        self.failed = True


class TerminalLost(OSError):
    """An alert cannot be shown, as when the output goes to a full disk. This ends the watching."""


class Terminal(Protocol):
    """Where alerts and outcomes are shown. Several threads call it."""

    def alert(self, subject: str, concordance: str) -> None:
        """Show news, or raise `TerminalLost`."""

    def outcome(self, name: str, outcome: Outcome) -> None:
        """Show how a run went."""


@dataclass
class Watcher:
    """A watch, with all that it needs to run."""

    watch: Watch
    smtp: Smtp | None
    state: WatchState
    terminal: Terminal
    fetcher: Fetcher
    stop: threading.Event

    def run(self) -> Outcome:
        """Crawl, and send what is new, with whatever earlier runs could not send."""
        began, outcome = int(time.time()), Outcome()
        try:
            self._crawl(outcome)
        except HyperlinkerError as error:
            outcome.fail(error)
        if self.stop.is_set():
            outcome.problems.append("stopped before the end; the next run sends what it found")
        else:
            self.deliver(outcome)
        errors = "\n".join(outcome.problems)
        self.state.save_run(WatchRun(began, outcome.pages, outcome.matches, errors))
        return outcome

    def deliver(self, outcome: Outcome, again: bool = False) -> None:
        """Send the outbox. On a retry (`again`), print the alert only if the mail goes out."""
        if not (sightings := alerts.fitting(self.state.unsent())):
            return
        alert = alerts.subject(self.watch.name, sightings), alerts.concordance(sightings)
        if not again:
            self.terminal.alert(*alert)
        if self.smtp and self.watch.recipients:
            try:
                refused = send_mail(self.smtp, self.watch.recipients, *alert)
            except MailRefused as error:
                self.state.set_aside(sightings, str(error))
                outcome.fail(f"the mail is refused and set aside, see --status: {error}")
                return
            except MailError as error:
                outcome.fail(f"the mail is kept for another try: {error}")
                return
            for address in refused:
                outcome.fail(f"the mail server refuses {address}; correct `email`")
        if again:
            self.terminal.alert(*alert)
        self.state.mark_reported(sighting.fingerprint for sighting in sightings)

    def _crawl(self, outcome: Outcome) -> None:
        crawl = Crawl(
            self.watch.urls,
            self.watch.limits,
            feeds=True,
            recall=self._recall,
            fetcher=self.fetcher,
            stop=self.stop,
        )
        result, read = crawl.result, []
        has_content: set[bool] = set()
        try:
            for page in crawl:
                try:
                    news = self.watch.search.news(page)
                    outcome.matches += self._store(page, news)
                except (PatternLimit, UnreadablePage) as error:
                    result.failures[page.url] = str(error)
                    continue
                if news.has_content:
                    read.append(page.url)
                if page.feed is None:
                    has_content.add(news.has_content)
        finally:
            outcome.pages = result.pages
        for url, problem in result.unread_starts.items():
            result.failures.pop(url, None)
            outcome.fail(f"cannot read {url}: {problem}")
        if has_content == {False} and not result.unchanged:
            outcome.fail(f"no page has `{self.watch.search.content}`; correct `content`")
        if result.cut in (Cut.PAGES, Cut.TIME):
            outcome.problems.append(f"`{result.cut}` ended the crawl; raise it, or lower `depth`")
        if result.failures:
            outcome.problems.append(result.trouble)
        if result.cut != Cut.STOPPED:
            self.state.keep_pages([*read, *result.unchanged])

    def _store(self, page: FetchedPage, news: News) -> int:
        """Put a page's new matches in the outbox, and count them."""
        unseen = self.state.unseen(news.sightings)
        if fresh := [sighting for key, sighting in news.sightings.items() if key in unseen]:
            if self.watch.save_to:
                alerts.save_page(page, self.watch.save_to)
            self.state.add_unsent(fresh)
        # A page without `content` is read again each time, so a wrong selector is reported again.
        if page.version.conditions and news.has_content:
            etag, last_modified, links = page.version
            signature = self.watch.search.signature
            self.state.save_pages([WatchedPage(page.url, etag, last_modified, links, signature)])
        return len(fresh)

    def _recall(self, url: str) -> Version | None:
        page = self.state.page(url)
        if not page or page.search != self.watch.search.signature:
            return None
        return Version(page.etag, page.last_modified, page.links)
