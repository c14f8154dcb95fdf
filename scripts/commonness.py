"""Write data/commonness.csv from SCOWL's word lists: python scripts/commonness.py /usr/share/dict/scowl"""

import sys
import unicodedata
from pathlib import Path

DATA = Path(__file__).parent.parent / "data"
SPELLINGS = ("english", "american", "variant_1")
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)


def smallest_sizes(folder: Path) -> dict[str, int]:
    """Each word, without its accents, with the size of the smallest dictionary that has it."""
    sizes: dict[str, int] = {}
    for size in SIZES:
        for path in filter(Path.exists, (folder / f"{spelling}-words.{size}" for spelling in SPELLINGS)):
            for word in unicodedata.normalize("NFD", path.read_text("utf-8")).encode("ascii", "ignore").split():
                sizes.setdefault(word.decode(), size)
    return sizes


def stems(word: str) -> list[str]:
    """The words of which this could be the regular plural or past tense."""
    found = []
    if word.endswith("s") and not word.endswith("ss"):
        found.append(word[:-1])
    if word.endswith(("ses", "xes", "zes", "hes", "oes")):
        found.append(word[:-2])
    if word.endswith("ed"):
        found += [word[:-1], word[:-2]]
    if word.endswith(("ies", "ied")):
        found.append(word[:-3] + "y")
    return found


def main(folder: Path) -> None:
    sizes = smallest_sizes(folder)
    if not sizes:
        sys.exit(f"{folder} holds no SCOWL lists such as english-words.10.")
    avoided = set((DATA / "avoided" / "en.txt").read_text("utf-8").split())
    lines = [
        f"{word},{sizes[word]},{int(any(stem in sizes for stem in stems(word)))}\n"
        for word in (DATA / "guesses.txt").read_text("utf-8").split()
        if word in sizes and word not in avoided
    ]
    (DATA / "commonness.csv").write_text("word,size,inflected\n" + "".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
