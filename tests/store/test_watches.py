from concurrent.futures import ThreadPoolExecutor

import pytest

from hyperlinker_core.store import open_store
from hyperlinker_core.store.store import Backup
from hyperlinker_core.store.watches import Sighting, WatchedPage, WatchRecord, WatchRun
from tests.store.samples import EVERYTHING


@pytest.fixture
def store(database):
    with open_store(database, writable=True) as opened:
        yield opened


def test_each_watch_has_its_own_latest_state(store):
    news, other = store.watch("news"), store.watch("News")
    page = WatchedPage("https://example.org/", '"2"', links=("https://example.org/a",))
    news.save_run(WatchRun(1, 1, 1))
    news.save_run(WatchRun(2, 5, 0, "timeout"))
    news.save_pages([page._replace(etag='"1"')])
    news.save_pages([page])
    news.mark_reported(["a", "b", "a"])
    news.mark_reported(["b", "c"])
    assert (news.last_run(), news.page(page.url)) == (WatchRun(2, 5, 0, "timeout"), page)
    assert news.unseen(["a", "A", "c", "d"]) == {"A", "d"}
    assert (other.last_run(), other.page(page.url), other.unseen(["a"])) == (None, None, {"a"})
    other.mark_reported(["a"])
    assert news.unseen(["a"]) == set()


def test_a_sighting_waits_in_the_outbox_until_it_is_reported(store):
    news, other = store.watch("news"), store.watch("other")
    c, a, b = (Sighting(key, "https://example.org/", "left ", key, " right") for key in "cab")
    other.add_unsent([a])
    news.add_unsent([c, a])
    news.add_unsent([c._replace(url="https://example.org/again"), b])
    assert (news.unsent(), news.unseen("abcd"), news.count_reported()) == ((c, a, b), {"d"}, 0)
    news.mark_reported("ac")
    news.add_unsent([a])
    assert (news.unsent(), news.unseen("abcd"), news.count_reported()) == ((b,), {"d"}, 2)
    assert (other.unsent(), other.count_reported()) == ((a,), 0)


def test_pages_that_are_not_kept_are_forgotten_by_that_watch_alone(store):
    news, other = store.watch("news"), store.watch("other")
    kept, gone = (WatchedPage(f"https://example.org/{name}") for name in ("kept", "gone"))
    for watch in (news, other):
        watch.save_pages([kept, gone])
    news.keep_pages([kept.url])
    assert (news.page(kept.url), news.page(gone.url), other.page(gone.url)) == (kept, None, gone)


def test_threads_share_one_store(store):
    def crawl(number):
        watch, url = store.watch(f"watch {number % 3}"), f"https://example.org/{number}"
        watch.save_pages([WatchedPage(url, etag=str(number))])
        watch.mark_reported([url])
        return watch.page(url).etag, watch.unseen([url])

    with ThreadPoolExecutor(20) as pool:
        assert list(pool.map(crawl, range(40))) == [(str(n), set()) for n in range(40)]


def test_an_older_backup_does_not_bring_an_alert_back(store):
    store.watch("news").mark_reported(["new"])
    store.restore(Backup(EVERYTHING.contents, (WatchRecord("news", reported=("old",)),)))
    assert store.watch("news").unseen(["old", "new", "unseen"]) == {"unseen"}
