"""The lists of words inside nested data, as JSON and source code hold them."""

import json
from collections.abc import Mapping, Sequence
from itertools import chain

from generator.words.files.columns import (
    Column,
    Content,
    as_secondary,
    dotted,
    favour_word_columns,
    is_number,
    is_word_heading,
    joined,
    mentions_words,
    sample,
    shared_size,
)
from generator.words.files.source_code import Scope, words_in_string
from generator.words.files.tables import read_table
from generator.words.limits import MAX_CELLS, MAX_DEPTH, MAX_ENTRIES, MAX_LISTS, check_count, too_deep
from generator.words.report import Drop, Reason

# An object with more keys than this is a dictionary of entries, not a set of named lists.
_MOST_NAMES = 60
_FEW_KEYS = 20
_MOST_TAGS = 8


def find_lists(value: object, name: str = "", depth: int = 0) -> list[Column]:
    if depth >= MAX_DEPTH and not _is_scalar(value):
        raise too_deep()
    found: list[Column] = []
    if isinstance(value, Scope):
        if len(value.values) > 1 and all(not key and isinstance(item, dict) for key, item in value.values):
            # JSON Lines: one record after another.
            return find_lists([item for _, item in value.values], name, depth)
        found = [found for key, item in value.values for found in find_lists(item, key or name, depth + 1)]
    elif isinstance(value, list):
        found = _in_array(value, name, depth + 1)
    elif isinstance(value, dict):
        found = _in_object(value, name, depth + 1)
    elif isinstance(value, str):
        words = words_in_string(value, least=2 if mentions_words(name.rpartition(".")[2] or "words") else 8)
        found = [Column(name, words)] if words else []
    check_count(len(found), MAX_LISTS, "lists")
    return found


def _is_scalar(value: object) -> bool:
    return not isinstance(value, list | dict | Scope)


def _in_array(items: Sequence[object], name: str, depth: int) -> list[Column]:
    check_count(len(items), MAX_ENTRIES, "entries")
    found = [found for item in items if isinstance(item, Scope) for found in find_lists(item, name, depth)]
    if records := [item for item in items if isinstance(item, dict)]:
        found += _in_records(records, name, depth)
    if arrays := [item for item in items if isinstance(item, list)]:
        found += _in_arrays(arrays, name, depth)
    texts = [item for item in items if isinstance(item, str) and item.strip()]
    # `type`, because a bool is an int too.
    numbers = [str(item) for item in items if type(item) is int]
    cells = ["" if item is None else str(item).strip() if _is_scalar(item) else "…" for item in items]
    if len(numbers) > len(texts) or (not texts and not found and any(cells)):
        found.append(Column(name, texts + numbers, cells=cells))
    elif texts:
        drops: list[Drop] = [
            (Reason.NOT_TEXT, json.dumps(item) if _is_scalar(item) else "…")
            for item in items
            if not isinstance(item, str)
        ]
        found += (len(items) == 1 and find_lists(texts[0], name, depth)) or [Column(name, texts, drops, cells=cells)]
    return found


def _in_records(records: Sequence[Mapping[str, object]], name: str, depth: int) -> list[Column]:
    """Each field is a column."""
    fields: dict[str, list[object]] = {}
    for record in records:
        for key, value in record.items():
            fields.setdefault(key, []).append(value)
    if len(records) == 1 or len(fields) > max(_MOST_NAMES, len(records) / 2):
        # Not records but one object, whole or cut up a key at a time, unless a field is plainly named for words.
        members = {key: values[0] for key, values in fields.items()}
        if len(records) > 1 or not all(map(_is_scalar, members.values())) or not any(map(mentions_words, members)):
            return _in_object(members, name, depth)
    check_count(len(fields) * len(records), MAX_CELLS, "values")
    aligned = {dotted(name, key): [record.get(key) for record in records] for key in fields}
    columns = [found for key, values in aligned.items() for found in find_lists(values, key, depth)]
    favour_word_columns(columns)
    return columns


def _in_arrays(arrays: Sequence[list[object]], name: str, depth: int) -> list[Column]:
    """Short arrays of one size are the rows of a table. Others are lists of their own."""
    sizes = set(map(len, arrays))
    is_flat = all(map(_is_scalar, chain.from_iterable(arrays)))
    has_numbers = any(not isinstance(cell, str) or is_number(cell) for row in sample(arrays) for cell in row)
    if is_flat and len(sizes) == 1 and (has_numbers or max(sizes) < len(arrays)):
        return read_table([["" if cell is None else str(cell).strip() for cell in row] for row in arrays], name)
    if len(arrays) == 1 or len(arrays) > _MOST_NAMES:
        return find_lists(list(chain.from_iterable(arrays)), name, depth)
    return [found for at, row in enumerate(arrays, 1) for found in find_lists(row, dotted(name, str(at)), depth)]


def _in_object(members: Mapping[str, object], name: str, depth: int) -> list[Column]:
    """The keys are the words only where the values are not, as in a table of frequencies, meanings or tags."""
    values = list(members.values())
    items = [item for value in values for item in (value if isinstance(value, list) else [value])]
    texts = [item for item in items if isinstance(item, str)]
    keys = Column(dotted(name, "keys"), list(members), may_be_names=len(members) <= _FEW_KEYS)
    is_indexed = all(len(key) == 1 or key[:1].isdigit() for key in members)
    # Among many keys of one length, with values of one kind, VALID is a word like the others.
    is_uniform = len(members) > 4 and all(_merit(keys)) and len(set(map(type, values))) == 1
    is_named = len(members) <= _MOST_NAMES and not is_uniform and any(map(mentions_words, members))
    named_words = [value for key, value in members.items() if is_named and is_word_heading(key)]
    if any(isinstance(value, str) for value in named_words) and all(map(_is_scalar, values)):
        return _in_records([members], name, depth)
    # A dictionary has keys of one length and a few texts for each, where named lists have many.
    may_be_words = not is_named and all(_merit(keys)) and 1 < len(items) == len(texts) <= _MOST_TAGS * len(members)
    are_tags = may_be_words and len(members) > 1 and len(set(texts)) <= 0.75 * len(texts)
    if may_be_words and all(isinstance(value, list) for value in values) and all(map(is_number, texts)):
        keys.cells = [key for key, dates in members.items() if isinstance(dates, list) for _ in dates]
        return [keys, Column(dotted(name, "values"), [], cells=texts)]

    if not is_named and not are_tags and (words := _words_in_values(values)):
        found = [Column(dotted(name, "values"), words)]
    elif are_tags or len(members) > _MOST_NAMES or _are_records(values, is_indexed):
        found = find_lists(items, dotted(name, "values") if any(map(_is_scalar, values)) else name, depth)
    else:
        found = [found for key, value in members.items() for found in find_lists(value, dotted(name, key), depth)]
        if is_indexed and len(found) > 1 and all(isinstance(value, list) for value in values):
            # Lists filed by length, date or first letter are one list.
            return [joined([part for part in found if not part.is_secondary], name), *as_secondary(found)]
        if any(part.content >= Content.SYMBOLS for part in found):
            # Words with their synonyms cannot be told from short named lists, so both are offered.
            is_unclear = may_be_words and len(found) > 1 and not all(part.size for part in found)
            return [*found, Column(keys.name, keys.entries)] if is_unclear else found
        found += find_lists(list(filter(_is_scalar, values)), dotted(name, "values"), depth)
    if is_named and (not all(map(_is_scalar, values)) or (len(members) == 1 and found)):
        return found
    bar = min(_merit(keys), (True, not keys.may_be_names))
    if are_tags or not any(_merit(part) >= bar for part in found if not part.is_secondary):
        return [*as_secondary(found), keys]
    return [*found, *as_secondary([keys])]


def _merit(column: Column) -> tuple[bool, bool]:
    is_wordy = column.content >= Content.SYMBOLS
    return is_wordy, is_wordy and column.size is not None


def _words_in_values(values: Sequence[object]) -> list[str] | None:
    """The words of an object such as {birds: "crane robin", fruit: "apple lemon"}, which has no key for a word."""
    if not 1 < len(values) <= _MOST_NAMES or not all(isinstance(value, str) for value in values):
        return None
    groups = [words_in_string(str(value), least=2) or [] for value in values]
    words = list(chain.from_iterable(groups))
    return words if all(groups) and shared_size(words, 1) else None


def _are_records(values: Sequence[object], is_indexed: bool) -> bool:
    fields = [set(value) for value in values if isinstance(value, dict) and all(map(_is_scalar, value.values()))]
    are_alike = all(len(fields[0] & other) >= len(fields[0] | other) / 2 for other in fields)
    return len(fields) == len(values) > 0 and (is_indexed or (are_alike and len(values) > 1))
