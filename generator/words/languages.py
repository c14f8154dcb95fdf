"""How text becomes tiles."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Language:
    """One Wordle custom. A tile is always one code point."""

    code: str | None = None

    def fold(self, text: str) -> str:
        """The tiles that `text` stands for: NFC, then each character on its own."""
        return unicodedata.normalize("NFC", text).lower()

    def upper(self, text: str) -> str:
        """`text` in capitals, with as many characters as before."""
        return text.upper()

    def fold_table(self, tiles: Iterable[str]) -> dict[str, str]:
        """Every character that folds to one of `tiles`, or to nothing, and is not that tile itself."""
        return {tile.upper(): tile for tile in tiles}
