from concurrent.futures import ThreadPoolExecutor

import pytest

from hyperlinker_core.store import Backup, open_store
from hyperlinker_core.store.watches import WatchedPage, WatchRecord, WatchRun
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
    assert news.unreported(["a", "A", "c", "d"]) == {"A", "d"}
    assert (other.last_run(), other.page(page.url), other.unreported(["a"])) == (None, None, {"a"})
    other.mark_reported(["a"])
    assert news.unreported(["a"]) == set()


def test_threads_share_one_store(store):
    def crawl(number):
        watch, url = store.watch(f"watch {number % 3}"), f"https://example.org/{number}"
        watch.save_pages([WatchedPage(url, etag=str(number))])
        watch.mark_reported([url])
        return watch.page(url).etag, watch.unreported([url])

    with ThreadPoolExecutor(20) as pool:
        assert list(pool.map(crawl, range(40))) == [(str(n), set()) for n in range(40)]


def test_an_older_backup_does_not_bring_an_alert_back(store):
    store.watch("news").mark_reported(["new"])
    store.restore(Backup(EVERYTHING.contents, (WatchRecord("news", reported=("old",)),)))
    assert store.watch("news").unreported(["old", "new", "unseen"]) == {"unseen"}
