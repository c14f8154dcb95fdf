"""Where the results of one game are cached."""

from collections.abc import Callable

from generator.runtime.cache import Cache, cache_home
from generator.search.version import algorithm_version
from generator.words.lists import WordLists


def cache_for(lists: WordLists, note: Callable[[str], None], folder: str = "") -> Cache:
    """Its key holds all that a job's output depends on, apart from the job."""
    words = lists.guesses, lists.familiar_count, lists.answers.words, lists.answers.weights, sorted(lists.avoided)
    return Cache(cache_home() / folder, repr((algorithm_version(), *words, lists.limit)), note)
