"""What a build makes of each edition, and what the two share."""

import dataclasses
import json
import re

import numpy as np
import pytest

import wordle_atlas
from generator.errors import UserError
from generator.search.budgets import Effort
from generator.site import build
from generator.site.manifest import built_files
from generator.site.plan import Plan, second_edition_pages
from generator.site.serve import serving
from tests.sites import OPENERS

BASE = "https://example.org/some/atlas/"


def test_the_editions_share_all_but_their_pages_and_data(as_built):
    files = built_files(as_built.folder)
    for name in ["plotly.min.js", "site.css", "boot.js", "sw.js", "404.html", "sitemap.xml"]:
        assert sum(path.rpartition("/")[2] == name for path in files) == 1
    own = {path for path in files if re.match("(?!assets/|classic/|opener/).*(index.html|preview.png)", path)}
    assert len(own) > 7 and {"classic/" + path for path in own} <= files
    listed = re.findall("<loc>(.*?)</loc>", (as_built.folder / "sitemap.xml").read_text())
    pages = [path.removesuffix("index.html") for path in files if path.endswith("index.html")]
    assert sorted(listed) == sorted(BASE + path for path in pages)
    manifests = [json.loads(file.read_bytes()) for file in as_built.folder.glob("assets/*/*.webmanifest")]
    assert {(own["start_url"], own["scope"]) for own in manifests} == {
        ("../../", "../../"),
        ("../../classic/", "../../"),
    }


def test_each_editions_downloads_are_about_its_list_and_whole(as_built, classic):
    for site in (as_built, classic):
        loaded = wordle_atlas.load(site.folder)
        assert loaded.openers["is_answer"].sum() == len(site.lists.answers.words)
        assert set(loaded.follow_ups["opener"]) == set(OPENERS)
        assert [file.name for file in site.folder.glob("downloads/openers*")] == ["openers.csv"]


def test_the_second_edition_has_pages_for_its_best_openers_and_the_popular_ones(as_built):
    lists = as_built.lists
    everything = np.arange(len(lists.guesses))
    paged = second_edition_pages(lists, Plan(Effort.STANDARD, everything, len(everything), 1, ()), everything[::-1])
    assert {*everything[-1000:], lists.index["adieu"], lists.index["audio"]} <= set(paged)
    assert len(paged) < 1100


@pytest.mark.parametrize(
    ("flags", "name", "adds_classic"),
    [
        ([], "current", True),
        (["--answers", "current"], "current", False),
        (["--answers", "classic"], "classic", False),
        (["--weights", "weights.txt"], "classic", False),
    ],
)
def test_only_a_build_that_names_no_list_has_two_editions(atlas, tmp_path, monkeypatch, flags, name, adds_classic):
    def stop(lists, options, note):
        raise UserError(f"{lists.answers.name}, {options.adds_classic}")

    (tmp_path / "weights.txt").write_text("cigar 2\nrebut 1\n")
    monkeypatch.setattr(build, "build_site", stop)
    assert f"{name}, {adds_classic}" in atlas("build", *flags).stderr


def test_an_edition_is_not_served_without_the_rest(classic):
    with pytest.raises(UserError, match="part of a site"), serving(classic.folder):
        pass


@pytest.mark.slow
def test_a_new_history_recomputes_only_its_own_edition(atlas, tmp_path, monkeypatch):
    def built():
        env = {"WORDLE_ATLAS_CACHE": str(tmp_path / "cache")}
        done = atlas("build", "--effort", "quick", "--pages", "2", env=env)
        assert "current: Pages" in done.stdout and "classic: Pages" in done.stdout
        return {file: file.stat().st_mtime_ns for file in tmp_path.glob("cache/results-*/*")}

    make_plan = build.make_plan

    def cut_plan(*arguments):
        plan = make_plan(*arguments)
        return dataclasses.replace(plan, studied=plan.studied[:3], pair_nodes=1)

    monkeypatch.setattr(build, "make_plan", cut_plan)
    first = built()
    assert [len(list(tmp_path.glob(f"site/{folder}opener/*"))) for folder in ("", "classic/")] == [2, 2]
    (tmp_path / "history.csv").write_text("date,word\n2026-01-01,gizmo\n")
    second = built()
    assert first.items() < second.items()
    assert [len({file.parent for file in files}) for files in (first, second)] == [2, 3]
    assert len({file.parent for file in second.keys() - first.keys()}) == 1
