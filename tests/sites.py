"""Really built sites, each made once a run and served on loopback."""

import dataclasses
import os
import pickle
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
from filelock import FileLock

from generator.atlas import hardest
from generator.site import build
from generator.site.serve import serving
from generator.words.lists import WordLists
from generator.words.load import WordOptions, load_word_lists
from tests import trap_game

OPENERS = ["tarse", "salet", "slate", "crane", "soare", "least", "adieu", "rigor"]
WITHOUT_CLASSIC_PAGE = "least"


class Built(NamedTuple):
    url: str
    folder: Path
    lists: WordLists


def build_bundled(folder, openers=OPENERS, answers=None, **options):
    """The real lists at the standard effort: both editions, unless `answers` names one. Returns the root's lists.

    Only the number of openers is cut, to a few, which takes seconds.
    """
    lists, make_plan = load_word_lists(WordOptions(answers=answers or "current")), build.make_plan
    studied = np.array([lists.index[word] for word in openers])

    def cut_plan(own, *arguments):
        plan = make_plan(own, *arguments)
        pair_nodes = 1 if own.answers.weights else plan.pair_nodes
        return dataclasses.replace(plan, studied=studied, page_count=len(studied), pair_nodes=pair_nodes)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build, "make_plan", cut_plan)
        patch.setattr(hardest, "MOST_OPENERS", len(OPENERS))
        patch.setattr(build, "second_edition_pages", lambda *_: studied[studied != lists.index[WITHOUT_CLASSIC_PAGE]])
        build.build_site(lists, build.BuildOptions(folder, adds_classic=not answers, **options), print)
    return lists


def build_own(home, words, language=None, **options):
    """A site in `home`/site from a file of these words."""
    (home / "words.txt").write_text("\n".join(words), encoding="utf-8")
    lists = load_word_lists(WordOptions(answers=str(home / "words.txt"), language=language))
    build.build_site(lists, build.BuildOptions(home / "site", **options), print)
    return lists


def made_once(tmp_path_factory, name, make):
    """The folder that `make(folder)` has filled. Whichever process of the test run asks first does the work."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / name
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            aside = tmp_path_factory.mktemp(name + "-")
            make(aside)
            aside.rename(folder)
    return folder


def served_once(tmp_path_factory, name, make):
    """For a fixture: `make(home)` builds `home`/site and returns its lists. Tests must not change the site."""
    home = made_once(tmp_path_factory, name, lambda home: (home / "lists").write_bytes(pickle.dumps(make(home))))
    with serving(home / "site") as url:
        yield Built(url, home / "site", pickle.loads((home / "lists").read_bytes()))


def build_of_files(home, files, max_guesses=None, **options):
    """A site in `home`/site. `files` gives the words for each flag that names a file."""
    for name, words in files.items():
        (home / f"{name}.txt").write_text("\n".join(words), encoding="utf-8")
    lists = load_word_lists(WordOptions(**{name: str(home / f"{name}.txt") for name in files}, max_guesses=max_guesses))
    build.build_site(lists, build.BuildOptions(home / "site", **options), print)
    return lists


@pytest.fixture(scope="session")
def as_built(tmp_path_factory):
    """A default build, with today's game at its root. Served under a sub-path, as a project site is."""
    yield from served_once(
        tmp_path_factory,
        "as-built",
        lambda home: build_bundled(home / "site", base_url="https://example.org/some/atlas/"),
    )


@pytest.fixture(scope="session")
def classic(as_built):
    """Its classic edition, whose figures are published and do not move with the history. Assets are in `as_built`."""
    lists = dataclasses.replace(as_built.lists, answers=as_built.lists.answer_lists[0])
    return Built(as_built.url + "classic/", as_built.folder / "classic", lists)


@pytest.fixture(scope="session")
def trap_site(tmp_path_factory):
    files = {"answers": trap_game.ANSWERS, "guesses": trap_game.PROBES}
    yield from served_once(
        tmp_path_factory, "trap", lambda home: build_of_files(home, files, base_url="https://example.org/atlas/")
    )


@pytest.fixture(scope="session")
def own_site(tmp_path_factory):
    """Call it with words, and a language or build options, for a served site of them."""
    servers = ExitStack()

    def make(words, **options):
        home = tmp_path_factory.mktemp("own")
        lists = build_own(home, words, **options)
        return Built(servers.enter_context(serving(home / "site")), home / "site", lists)

    with servers:
        yield make


@pytest.fixture(scope="session")
def two_lists(tmp_path_factory):
    """A tiny site with every switch. Its best openers by bits, MILE and MILK, and its worst, FUZZ, are avoided."""
    files = {
        "answers": "bake cake fake lake make rake wake bike like mile pile role coal mail crib milk",
        "guesses": "calm flew warm clam fuzz bilk lame peel weak",
        "avoid": "mile milk fuzz",
    }
    words = {name: text.split() for name, text in files.items()}
    yield from served_once(tmp_path_factory, "two-lists", lambda home: build_of_files(home, words))


def build_article(home, is_weighted):
    """Few enough words for brute force, and enough for every finding of colorings/. No game comes near the limit."""
    text = """bake ball bell bike bill boat book cake call coat cook dare deal fall fare feel fill goat hall hare heal
    heat hill hook lake late like look make mall mare mate meal meat mile mill moat mole rake rate real role sale seal
    seat sell tall tale team tell tile toll wall well will"""
    words, probes = text.split(), ["womb", "chew", "fish", "whim", "farm", "thaw", "comb", "swab"]
    files = {
        "answers": words,
        "weights": [f"{word} {(7, 100, 31, 450, 2)[at % 5] + at}" for at, word in enumerate(words)],
    }
    return build_of_files(home, files if is_weighted else {"answers": words, "guesses": probes}, max_guesses=12)


@pytest.fixture(scope="session")
def small_article(tmp_path_factory):
    yield from served_once(tmp_path_factory, "article", lambda home: build_article(home, False))


@pytest.fixture(scope="session")
def weighted_article(tmp_path_factory):
    yield from served_once(tmp_path_factory, "weighted-article", lambda home: build_article(home, True))


def visit(page, site, path=""):
    """Open a page afresh, and wait until its script has run."""
    if page.url != "about:blank":
        page.goto("about:blank")
    page.goto(site.url + path)
    page.locator("html[data-ready]").wait_for(state="attached")
