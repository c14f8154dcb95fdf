"""The front page says that its best opener is proven best, and only where that is so."""

import csv

from playwright.sync_api import expect

from tests.sites import visit

PROVEN = "It is proven that no opener does better without risking a loss."


def test_a_list_whose_openers_are_all_proven_has_a_proven_best(page, trap_site):
    with (trap_site.folder / "downloads/openers.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert all(row["proven"] == row["proven_hard"] == "true" for row in rows)
    assert PROVEN in (trap_site.folder / "index.html").read_text("utf-8")
    visit(page, trap_site)
    for mode, suffix in (("Normal", ""), ("Hard", "_hard")):
        page.get_by_label(mode, exact=True).check()
        best = min(rows, key=lambda row: (int(row[f"worst{suffix}"]) > 6, int(row[f"total{suffix}"])))
        expect(page.locator("#suggested-reason")).to_have_text(
            f"Wins in {float(best[f'mean{suffix}']):.2f} guesses on average. {PROVEN}"
        )
        word = page.text_content("#suggested")
        expect(page.locator("#proven-best")).to_contain_text(f"{word} is proven best in {mode.lower()} mode.")
