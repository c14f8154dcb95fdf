"""`build`: its flags and their keys in atlas.toml, the site's addresses, and the downloads."""

import re

import pytest

from tests.command import printed
from tests.hosting import contents
from tests.plain import buckets
from tests.trap_game import (
    ANSWERS,
    GUESSES,
    OWN_LISTS,
    assert_csv,
    download,
    figures,
    lowest_total,
    most_bits,
)

PAGES = ["", "solve/", "review/", "compare/", "learn/"]


def unsearched(word):
    second = sum(len(left) * most_bits(left, GUESSES) for left in buckets(word, ANSWERS).values()) / len(ANSWERS)
    return figures(word, ANSWERS) | {"two_step_bits": figures(word, ANSWERS)["bits"] + second}


def openers_with_pages(site):
    return {path.parent.name for path in site.glob("opener/*/index.html")}


def test_the_addresses(trap_site):
    pages = [*PAGES, *(f"opener/{word}/" for word in GUESSES)]
    assert {*(page + "index.html" for page in pages), "404.html", "sw.js"} <= set(contents(trap_site.folder))
    listed = re.findall("<loc>(.*?)</loc>", (trap_site.folder / "sitemap.xml").read_text())
    assert {f"https://example.org/atlas/{page}" for page in pages} <= set(listed)


def test_slugs(home):
    (home / "odd.txt").write_text("con\npão\nÉté\nnul\nsun\n", "utf-8")
    printed(home, "build", "--answers", "odd.txt", "--effort", "quick")
    assert openers_with_pages(home / "site") == {"_63_on", "p_e3_o", "_e9_t_e9_", "_6e_ul", "sun"}


def test_the_download(trap_site):
    rows = download(trap_site.folder)
    assert sorted(row["word"] for row in rows) == sorted(GUESSES)
    for row in rows:
        expected = unsearched(row["word"])
        for ending in ("", "_hard"):
            total = lowest_total(row["word"], hard=bool(ending))
            # An opener that cannot always win has no one right total.
            total, mean = (total, total / len(ANSWERS)) if total < float("inf") else (int, float)
            expected |= {"total" + ending: total, "mean" + ending: mean, "worst" + ending: int, "proven" + ending: bool}
        assert_csv(row, expected)
    totals = [int(row["total"]) for row in rows]
    assert totals == sorted(totals)
    assert (trap_site.folder / "downloads/openers.csv").read_bytes().startswith(b"word,")


def settings(dash):
    return f"""
        out = "public"
        base{dash}url = "https://example.org/mine/"
        title = "Trap Atlas"
        pages = 2
        effort = "quick"
        jobs = 1
        no{dash}cache = true
    """


FLAGS = ["--out", "public", "--base-url", "https://example.org/mine/", "--title", "Trap Atlas"]
FLAGS += ["--pages", 2, "--effort", "quick", "--jobs", 1, "--no-cache"]


@pytest.mark.quick_cases(0, -1)
@pytest.mark.parametrize(
    ("flags", "toml"), [(FLAGS, ""), ([], settings("-")), ([], settings("_"))], ids=["flags", "dashes", "underscores"]
)
def test_every_setting(home, flags, toml):
    (home / "atlas.toml").write_text(toml)
    printed(home, "build", *OWN_LISTS, *flags)
    site = home / "public"
    assert not (home / "site").exists() and not contents(home / "cache")
    assert "<loc>https://example.org/mine/</loc>" in (site / "sitemap.xml").read_text()
    assert re.search("<title>[^<]*Trap Atlas", (site / "index.html").read_text("utf-8"))
    assert openers_with_pages(site) == {"calm", "mile"}
    for row in download(site):
        assert_csv(row, unsearched(row["word"]))
        assert not row.get("total")


@pytest.mark.quick_cases(0)
@pytest.mark.parametrize("effort", ["standard", "thorough"])
def test_a_flag_wins_over_its_key(home, effort):
    (home / "atlas.toml").write_text(settings("-"))
    printed(home, "build", *OWN_LISTS, "--cache", "--effort", effort, "--pages", 0, "--jobs", 2)
    assert contents(home / "cache")
    assert not openers_with_pages(home / "public")
    assert download(home / "public")[0]["total"] == "29"


@pytest.mark.parametrize("edition", ["as_built", "classic"])
def test_the_downloads_of_the_bundled_lists(request, edition):
    site = request.getfixturevalue(edition)
    rows, answers = download(site.folder), len(site.lists.answers.words)
    assert (len(rows), sum(row["is_answer"] == "true" for row in rows)) == (14855, answers)
    counts = {"buckets": int, "largest": int, "singletons": int}
    assert_csv(rows[0], {"word": str, "bits": float, **counts, "expected_left": float, "is_answer": bool})
