"""Which of a file's lists to read."""

from collections import Counter
from collections.abc import Callable, Sequence

from generator.errors import UserError
from generator.numerals import counted
from generator.words.files.columns import Column, Content, joined, size_of
from generator.words.report import Note, PickError, examples, quoted, shortened

EVERY_LIST = "all"
_LISTS_SHOWN = 6


def name_uniquely(found: Sequence[Column]) -> list[Column]:
    """The lists that hold something, under names that --pick can tell apart."""
    lists = [column for column in found if column.entries]
    seen: Counter[str] = Counter()
    for column in lists:
        name = " ".join(column.name.replace(",", " ").replace("+", " ").split()) or "list"
        seen[name] += 1
        column.name = name if seen[name] == 1 else f"{name}~{seen[name]}"
    return lists


def matching(lists: Sequence[Column], key: str) -> list[Column]:
    """The lists that `key` names: exactly, or else in any case, by one end of a dotted name, or by column."""
    loose = key.strip().casefold()
    tests: list[Callable[[Column], bool]] = [
        lambda found: found.name == key.strip(),
        lambda found: found.name.casefold() == loose,
        lambda found: f".{loose}." in f".{found.name.casefold()}.",
        lambda found: loose in found.aliases,
        lambda found: any(loose == f"{found.name.casefold().partition('.')[0]}.{alias}" for alias in found.aliases),
    ]
    return next(filter(None, (list(filter(test, lists)) for test in tests)), [])


def knows(lists: Sequence[Column], pick: str) -> bool:
    return pick == EVERY_LIST or all(matching(lists, key) for key in pick.split("+"))


def choose(lists: Sequence[Column], pick: str | None, length: int | None, note: Note) -> Column:
    if not lists:
        raise UserError("no words were found in it. Give words on lines, in a column, or in an array.")
    if pick is None:
        chosen = _only(lists, length)
        others = [other for other in lists if other is not chosen and other.content >= Content.SYMBOLS]
        if others:
            what = "all of it as one list" if chosen.name == "list" else _described(chosen)
            note(f"Read {what}. To read another part, --pick one of: {_listing(others)}.")
        elif len(lists) > 1:
            note(f"Read the words from {chosen.label}.")
        return chosen
    if pick == EVERY_LIST and not matching(lists, pick):
        return joined(_contenders(lists, length))
    picked = []
    for key in pick.split("+"):
        if not (matches := matching(lists, key)):
            raise PickError(f"it has no list or column {quoted(key)}. --pick one of: {_listing(lists)}.")
        picked.append(_only(matches, length))
    return joined(picked)


def _only(lists: Sequence[Column], length: int | None) -> Column:
    first, *others = contenders = _contenders(lists, length)
    if len(lists) > 1 and first.content is Content.OTHER:
        raise PickError(f"no list in it looks like words: {_listing(lists)}. Check the file, or --pick one.")
    if others:
        raise PickError(
            f"it holds {len(contenders)} lists: {_listing(contenders)}. Choose with --pick {shortened(first.name)}, "
            f"or join them with --pick {EVERY_LIST}."
        )
    return first


def _contenders(lists: Sequence[Column], length: int | None) -> list[Column]:
    """The lists that could be the game's words."""
    main = [column for column in lists if not column.is_secondary] or list(lists)
    best = min(max(column.content for column in main), Content.SYMBOLS)
    main = [column for column in main if column.content >= best]
    main = [column for column in main if not column.may_be_names] or main
    if len(main) > 1 and length:
        main = [found for found in main if any(size_of(entry.strip()) == length for entry in found.entries)] or main
    largest = max(main, key=lambda column: len(column.entries))
    distinct: dict[tuple[str, ...], Column] = {}
    for column in main:
        if not _is_minor(column, largest):
            distinct.setdefault(tuple(column.entries), column)
    return list(distinct.values())


def _is_minor(column: Column, largest: Column) -> bool:
    """Programs keep other short lists beside their words: key names, colors, messages."""
    count, most = len(column.entries), len(largest.entries)
    if column.size is None:
        return count < most if largest.size else count < 100 and count * 10 <= most
    return count < 20 and count * (1000 if column.size == largest.size else 10) <= most


def _described(column: Column) -> str:
    size = counted(len(column.entries), "entry", "entries")
    return f"{shortened(column.name, 60)} ({size}: {examples(column.entries, 2)})"


def _listing(lists: Sequence[Column]) -> str:
    largest = sorted(lists, key=lambda column: -len(column.entries))[:_LISTS_SHOWN]
    more = f"; and {len(lists) - len(largest):,} more" if len(lists) > len(largest) else ""
    return "; ".join(_described(column) for column in lists if column in largest) + more
