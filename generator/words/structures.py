"""The lists of words inside nested data, as JSON and source code hold them."""

import json
from collections.abc import Mapping, Sequence
from itertools import chain, islice

from generator.words.candidates import (
    Candidate,
    Content,
    dotted,
    favour_word_columns,
    mentions_words,
    sample,
    shared_size,
)
from generator.words.limits import MAX_DEPTH, MAX_ENTRIES, MAX_LISTS, check_count, too_deep
from generator.words.report import Drop, Reason
from generator.words.source_code import Scope, words_in_string
from generator.words.tables import read_table

# An object with more keys than this is a dictionary of entries, not a set of named lists.
_MOST_NAMES = 60
_FEW_KEYS = 20


def find_lists(value: object, name: str = "", depth: int = 0) -> list[Candidate]:
    if depth >= MAX_DEPTH and not _is_scalar(value):
        raise too_deep()
    found: list[Candidate] = []
    if isinstance(value, Scope):
        found = _in_scope(value, name, depth + 1)
    elif isinstance(value, list):
        found = _in_array(value, name, depth + 1)
    elif isinstance(value, dict):
        found = _in_object(value, name, depth + 1)
    elif isinstance(value, str) and (words := words_in_string(value, least=2 if mentions_words(name) else 8)):
        found = [Candidate(name, words)]
    check_count(len(found), MAX_LISTS, "lists")
    return found


def _in_scope(scope: Scope, name: str, depth: int) -> list[Candidate]:
    if len(scope.values) > 1 and all(not key and isinstance(value, dict) for key, value in scope.values):
        # JSON Lines: one record after another.
        return _in_array([value for _, value in scope.values], name, depth)
    return [found for key, value in scope.values for found in find_lists(value, key or name, depth)]


def _in_array(items: Sequence[object], name: str, depth: int) -> list[Candidate]:
    check_count(len(items), MAX_ENTRIES, "entries")
    texts = [item for item in items if isinstance(item, str)]
    if len(texts) == len(items):
        words = words_in_string(texts[0], least=3) if len(texts) == 1 else None
        return [Candidate(name, words or [text for text in texts if text.strip()])]
    records = [item for item in items if isinstance(item, dict)]
    arrays = [item for item in items if isinstance(item, list)]
    found = [found for item in items if isinstance(item, Scope) for found in find_lists(item, name, depth)]
    if records:
        found += _in_records(records, name, depth)
    if arrays:
        found += _in_arrays(arrays, name, depth)
    # `type`, because a bool is an int too.
    numbers = [str(item) for item in items if type(item) is int]
    if len(numbers) > len(texts):
        found.append(Candidate(name, texts + numbers))
    elif texts:
        drops: list[Drop] = [(Reason.NOT_TEXT, _described(item)) for item in items if not isinstance(item, str)]
        found.append(Candidate(name, [text for text in texts if text.strip()], drops))
    return found


def _described(value: object) -> str:
    return "[…]" if isinstance(value, list) else "{…}" if isinstance(value, dict | Scope) else json.dumps(value)


def _in_records(records: Sequence[Mapping[str, object]], name: str, depth: int) -> list[Candidate]:
    """Each field is a column."""
    fields: dict[str, list[object]] = {}
    for record in records:
        for key, value in record.items():
            fields.setdefault(key, []).append(value)
    if len(records) == 1 or len(fields) > max(_MOST_NAMES, len(records) / 2):
        # Not records but one object, whole or cut up a key at a time, unless a field is plainly named for words.
        members = {key: values[0] for key, values in fields.items()}
        is_record = len(records) == 1 and all(map(_is_scalar, members.values())) and any(map(mentions_words, members))
        if not is_record:
            return _in_object(members, name, depth)
    return _columns(fields, name, depth)


def _columns(fields: Mapping[str, list[object]], name: str, depth: int) -> list[Candidate]:
    columns = [found for key, values in fields.items() for found in find_lists(values, dotted(name, key), depth)]
    favour_word_columns(columns)
    return columns


def _is_scalar(value: object) -> bool:
    return not isinstance(value, list | dict | Scope)


def _in_arrays(arrays: Sequence[list[object]], name: str, depth: int) -> list[Candidate]:
    """Short arrays of one size are the rows of a table. Others are lists of their own."""
    sizes = set(map(len, arrays))
    is_flat = all(map(_is_scalar, chain.from_iterable(arrays)))
    has_numbers = any(not isinstance(cell, str) for row in sample(arrays) for cell in row)
    if is_flat and len(sizes) == 1 and (has_numbers or max(sizes) < len(arrays)):
        return read_table([[_cell(value) for value in row] for row in arrays], name)
    if len(arrays) == 1 or len(arrays) > _MOST_NAMES:
        return find_lists(list(chain.from_iterable(arrays)), name, depth)
    return [found for at, row in enumerate(arrays, 1) for found in find_lists(row, dotted(name, str(at)), depth)]


def _cell(value: object) -> str:
    return "" if value is None else str(value).strip()


def _in_object(members: Mapping[str, object], name: str, depth: int) -> list[Candidate]:
    """The keys are the words only where the values are not, as in a table of frequencies or meanings."""
    values = list(members.values())
    is_indexed = all(len(key) == 1 or key[:1].isdigit() for key in members)
    is_dictionary = len(members) > _MOST_NAMES
    are_records = len(values) > 1 and all(isinstance(v, dict) and all(map(_is_scalar, v.values())) for v in values)
    if not any(map(mentions_words, islice(members, _MOST_NAMES))) and (words := _words_in_values(values)):
        found = [Candidate(dotted(name, "values"), words)]
    elif is_dictionary and all(isinstance(value, list) for value in values):
        found = find_lists([item for value in values if isinstance(value, list) for item in value], name, depth)
    elif is_dictionary or (are_records and (is_indexed or _share_fields(values))):
        found = find_lists(values, name if not any(map(_is_scalar, values)) else dotted(name, "values"), depth)
    else:
        found = [found for key, value in members.items() for found in find_lists(value, dotted(name, key), depth)]
        if is_indexed and len(found) > 1 and all(isinstance(value, list) for value in values):
            return _with_union(found, name)
        if any(candidate.content >= Content.CATEGORIES for candidate in found):
            return found
        if any(isinstance(value, str) for value in values) or is_indexed:
            found += find_lists(list(filter(_is_scalar, values)), dotted(name, "values"), depth)
    are_names = not is_dictionary and any(map(mentions_words, members)) and not all(map(_is_scalar, values))
    if are_names or not members:
        return found
    keys = Candidate(dotted(name, "keys"), list(members), may_be_names=len(members) <= _FEW_KEYS)
    if len(members) == 1 and mentions_words(keys.entries[0]) and found:
        return found
    bar = (True, False) if keys.may_be_names else _merit(keys)
    keys.is_aside = any(_merit(candidate) >= min(bar, _merit(keys)) for candidate in found if not candidate.is_aside)
    for candidate in found:
        candidate.is_aside = candidate.is_aside or not keys.is_aside
    return [*found, keys]


def _words_in_values(values: Sequence[object]) -> list[str] | None:
    """The words of an object such as {birds: "crane robin", fruit: "apple lemon"}, which has no key for a word."""
    if not 1 < len(values) <= _MOST_NAMES or not all(isinstance(value, str) for value in values):
        return None
    groups = [words_in_string(str(value), least=2) or [] for value in values]
    words = list(chain.from_iterable(groups))
    return words if all(groups) and shared_size(words, 1) else None


def _share_fields(records: Sequence[object]) -> bool:
    first, *others = (set(record) for record in records if isinstance(record, dict))
    return all(len(first & other) >= len(first | other) / 2 for other in others)


def _merit(candidate: Candidate) -> tuple[bool, bool]:
    is_wordy = candidate.content >= Content.SYMBOLS
    return is_wordy, is_wordy and candidate.size is not None


def _with_union(parts: Sequence[Candidate], name: str) -> list[Candidate]:
    """Lists filed by length, date or first letter are one list."""
    main = [part for part in parts if not part.is_aside]
    whole = Candidate(name, [entry for part in main for entry in part.entries])
    whole.drops = [drop for part in main for drop in part.drops]
    for part in parts:
        part.is_aside = True
    return [whole, *parts]
