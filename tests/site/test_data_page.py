"""data/: each edition's own files, and the lines that load them."""

import html
import re
from urllib.parse import urljoin

import pytest

from generator.search.budgets import Effort
from tests import sites


def page_of(folder):
    return (folder / "data" / "index.html").read_text("utf-8")


def example_in(page):
    return html.unescape(re.search("<pre[^>]*><code>(.*?)</code>", page, re.DOTALL)[1])


def tables_of(example):
    names = {}
    exec(example, names)
    return names["openers"], names["follow_ups"]


@pytest.mark.parametrize(("name", "other"), [("as_built", "classic"), ("classic", "as_built")])
def test_an_edition_lists_and_loads_its_own_files_and_points_to_the_others(request, as_built, name, other):
    site, other = request.getfixturevalue(name), request.getfixturevalue(other)
    page = page_of(site.folder)
    listed = re.findall(r'href="../downloads/([^"]+)" download', page)
    assert listed[:2] == ["openers.csv", "follow-ups.parquet"]
    assert sorted(listed) == sorted(file.name for file in (site.folder / "downloads").iterdir())
    assert ("chances-current.csv" in listed) == (site is as_built)
    assert ("Selby" in page) == (site is not as_built)
    link = re.search(r'id=other-files>.*?href="([^"]+)"', page)[1]
    assert urljoin(site.url + "data/", link) == other.url + "data/"

    openers, follow_ups = tables_of(example_in(page).replace("https://example.org/some/atlas/", as_built.url))
    assert openers["is_answer"].sum() == len(site.lists.answers.words)
    assert set(follow_ups.groupby("opener")["words_left"].sum()) == {len(site.lists.answers.words)}
    described = set(re.findall(r"\w+", " ".join(re.findall("<dt><code>(.*?)</code>", page))))
    assert described >= {*openers, *follow_ups}


@pytest.mark.slow
def test_without_a_base_url_the_classic_example_runs_in_the_sites_folder(tmp_path, monkeypatch):
    sites.build_bundled(tmp_path / "site", ["slate"], effort=Effort.QUICK)
    monkeypatch.chdir(tmp_path / "site")
    openers, _ = tables_of(example_in(page_of(tmp_path / "site" / "classic")))
    assert openers["is_answer"].sum() == 2309


def test_a_site_with_its_own_words_speaks_of_no_other_list(two_lists, monkeypatch):
    page = page_of(two_lists.folder)
    assert not re.search("classic|past answers|today|other-files", page, re.IGNORECASE)
    monkeypatch.chdir(two_lists.folder)
    assert len(tables_of(example_in(page))[0]) == len(two_lists.lists.guesses)
