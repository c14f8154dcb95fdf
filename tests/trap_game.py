"""A tiny game whose right values can be worked out plainly, and the means to compare output with them."""

import csv
import io

import pytest

from generator.game.modes import Mode, is_legal
from tests import plain

# A trap (_AKE) and a few probes, so that normal, hard, strict and familiar play all differ.
ANSWERS = ["bake", "bike", "cake", "fake", "lake", "like", "make", "mile", "mole", "rake", "role", "wake"]
PROBES = ["calm", "crib", "flew", "warm"]
GUESSES = ANSWERS + PROBES
TRAP = ["cake", "fake", "lake", "make", "rake", "wake"]
OWN_LISTS = ["--answers", "answers.txt", "--guesses", "probes.txt"]


def write_lists(home):
    (home / "answers.txt").write_text("\n".join(ANSWERS))
    (home / "probes.txt").write_text("\n".join(PROBES))


def figures(guess, words):
    """The fields of `rank`, in order."""
    sizes = [len(bucket) for bucket in plain.buckets(guess, words).values()]
    return {
        "word": guess,
        "bits": plain.bits(guess, words),
        "buckets": len(sizes),
        "largest": max(sizes),
        "singletons": sizes.count(1),
        "expected_left": sum(size * size for size in sizes) / len(words),
        "is_answer": guess in words,
    }


def most_bits(words, guesses):
    return max(plain.bits(guess, words) for guess in guesses)


def legal_in_hard_mode(row):
    return [guess for guess in GUESSES if is_legal(guess, [row], Mode.HARD)]


def lowest_total(guess, words=ANSWERS, rows=(), hard=False):
    """Of the strategies that play `guess` after `rows`, and win within six in all."""
    return plain.total_after(GUESSES, words, rows, guess, hard, 6 - len(rows))


def csv_rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def download(site, name="openers.csv"):
    return csv_rows((site / "downloads" / name).read_text("utf-8-sig"))


def assert_json(record, expected):
    """`record` has these fields in this order, with their types and values; a type stands for any value of it."""
    assert [field for field in record if field in expected] == list(expected)
    for field, value in expected.items():
        assert type(record[field]) is (value if isinstance(value, type) else type(value)), field
        assert isinstance(value, type) or record[field] == pytest.approx(value, abs=1e-7), field


def assert_csv(row, expected):
    """The same for a row of CSV. Scripts count columns, so new ones may only follow these."""
    assert list(row)[: len(expected)] == list(expected)
    readers = {bool: {"true": True, "false": False}.get, list: lambda cell: [float(part) for part in cell.split(" ")]}
    kinds = {field: value if isinstance(value, type) else type(value) for field, value in expected.items()}
    assert_json({field: readers.get(kind, kind)(row[field]) for field, kind in kinds.items()}, expected)
