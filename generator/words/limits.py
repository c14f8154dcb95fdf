"""The sizes past which a word file is refused. Each is checked before the work that it bounds."""

from generator.errors import UserError

MIN_TILES = 2
MAX_TILES = 10
MAX_WORDS = 100_000
MAX_BYTES = 50_000_000
MAX_ENTRIES = 1_000_000
"""Lines or entries before sifting: room for a whole dictionary of mixed lengths."""
MAX_CELLS = 3_000_000
MAX_SHEET_ROWS = 100_000
MAX_SHEET_CELLS = 500_000
MAX_CODE_TOKENS = 1_000_000
MAX_LISTS = 10_000
MAX_DEPTH = 100


def check_count(count: int, limit: int, unit: str) -> None:
    if count > limit:
        raise UserError(f"it holds more than the limit of {limit:,} {unit}. Save a shorter list, one word a line.")


def too_deep() -> UserError:
    return UserError(f"its brackets nest deeper than the limit of {MAX_DEPTH}. Save the words as one flat list.")
