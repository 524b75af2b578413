"""The results of a whole site. If the cache has them, the slowest code is not even loaded."""

from collections.abc import Sequence

from hyperlinker_core.linking.results.model import Results
from hyperlinker_core.stages.harvesting import Harvest
from hyperlinker_core.state.cache import Cache
from hyperlinker_core.state.keys import Keyed, key_of

RESULTS = "results"


def plan(site: Harvest, with_lists: Sequence[str], is_partial: bool, cache: Cache) -> Results:
    """`with_lists` are the pages that have a place for a list of mentions."""

    def stage(site: Harvest, with_lists: Sequence[str], is_partial: bool) -> Results:
        from hyperlinker_core.stages.surveying import plan_pages

        return plan_pages(site, with_lists, is_partial, cache)

    site = site._replace(news=None)
    whole = Keyed(key_of(site), lambda: site, *site.find_file.lookups, *site.lacks_id.lookups)
    return cache.one(RESULTS, stage, Results, whole, with_lists, is_partial)
