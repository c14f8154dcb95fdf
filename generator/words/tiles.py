"""From a list's entries to words of one length, with a reason for each entry dropped."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from generator.errors import UserError
from generator.words.files.columns import has_space, sample
from generator.words.files.decoding import REPLACEMENT, without_invisibles
from generator.words.languages import ANY_SYMBOL, CUSTOMS, Language
from generator.words.limits import MAX_TILES, MAX_WORDS, MIN_TILES, check_count
from generator.words.report import Drop, LengthError, Note, Reason, by_reason, examples, quoted

# The joiner, flag halves and skin tones build one picture from several code points.
_JOINING = re.compile("[\u200d\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff]")
_WORDS_AND_A_SIGN = re.compile(r"[^\W\d]{2,}([^\w\s])(?:[^\W\d]{2,}\1?)*+")
_PLAIN_SHARE = 0.75
_MOST_JOINED = 0.2


def words_among(
    entries: Sequence[str], language: Language, length: int | None, note: Note
) -> tuple[dict[str, str], list[Drop]]:
    """Each word's tiles with the first spelling that the list gives it, and the entries dropped."""
    drops: list[Drop] = []
    judged = [language.fold(without_invisibles(entry[:100]).strip()) for entry in sample(entries, 2000)]
    _refuse_joined_script(judged)
    only_letters = language.code != ANY_SYMBOL and _is_list_of_letters(judged, length)
    if not only_letters and language.code != ANY_SYMBOL:
        _refuse_unknown_separator(judged)

    # Spellings are worked out last, so that a list past the limit is refused before that cost.
    firsts: dict[str, str] = {}
    counts: Counter[int] = Counter()
    for written in entries:
        entry = written if written.isalpha() else without_invisibles(written).strip()
        word = language.fold(entry)
        if not word.isalpha() and (fault := _fault(word, only_letters)):
            drops.append((fault, entry))
        elif length and len(word) != length:
            drops.append((Reason.LENGTH, entry))
            counts[len(word)] += 1
        elif word in firsts:
            drops.append((Reason.DUPLICATE, entry))
        else:
            firsts[word] = entry
            counts[len(word)] += 1
            if counts[len(word)] > MAX_WORDS:
                check_count(counts[len(word)], MAX_WORDS, "words of one length")
    if not counts:
        reason, dropped = max(by_reason(drops).items(), key=lambda pair: len(pair[1]))
        raise UserError(f"none of its entries is a word ({reason}: {examples(dropped)}). Give one word an entry.")
    if length and not firsts:
        raise LengthError(f"it has no words of {length} tiles; it has {_tally(counts)}. Check the file and --length.")
    length = length or _plain_length(counts, len(next(iter(firsts))))
    drops += [(Reason.LENGTH, entry) for word, entry in firsts.items() if len(word) != length]
    if language.code is None and any("İ" in entry for entry in firsts.values()):
        note("WARNING: İ and I were both read as i. For Turkish, add --language tr.")
    return {word: language.spelling(entry) for word, entry in firsts.items() if len(word) == length}, drops


def _is_joined(word: str) -> bool:
    return not word.isascii() and (bool(_JOINING.search(word)) or any(unicodedata.category(c)[0] == "M" for c in word))


def _fault(word: str, only_letters: bool) -> Reason | None:
    if REPLACEMENT in word:
        return Reason.DAMAGED
    if has_space(word):
        return Reason.PHRASE
    if _is_joined(word):
        return Reason.JOINED
    if not word or not word.isprintable():
        return Reason.CONTROL
    return Reason.NOT_LETTERS if only_letters else None


def _is_list_of_letters(words: Sequence[str], length: int | None) -> bool:
    usable = [word for word in words if not _fault(word, only_letters=False)]
    usable = [word for word in usable if len(word) == length] or usable
    return sum(map(str.isalpha, usable)) >= len(usable) / 2


def _refuse_joined_script(words: Sequence[str]) -> None:
    """Where signs combine into one shape, games differ on what a tile is, and the list does not say."""
    joined = [word for word in words if _is_joined(word)]
    if len(joined) <= _MOST_JOINED * len(words):
        return
    mending = [code for code in CUSTOMS if not _is_joined(Language(code).fold(joined[0]))]
    if mending:
        cure = f"Add --language {mending[0] if len(mending) == 1 else 'CODE'} to ignore the marks."
    else:
        cure = "This script is not supported unless each tile is written as one character."
    raise UserError(f"its tiles cannot be told apart, because signs combine in {examples(joined, 2)}. {cure}")


def _refuse_unknown_separator(words: Sequence[str]) -> None:
    matches = list(filter(None, map(_WORDS_AND_A_SIGN.fullmatch, words)))
    if len(matches) >= len(words) / 2 and len(signs := {match[1] for match in matches}) == 1:
        raise UserError(
            f"the sign {quoted(signs.pop())} in {examples(words, 2)} may part words or be a tile. "
            "Save one word a line without it, or add --language symbols to keep it."
        )


def _plain_length(counts: Counter[int], first_length: int) -> int:
    """The length that nearly all words share. A first entry unlike all the others is taken for a heading."""
    length, count = counts.most_common(1)[0]
    only_first_differs = count > 1 and count == counts.total() - 1 and first_length != length
    playable = [size for size, _ in counts.most_common() if MIN_TILES <= size <= MAX_TILES]
    if playable and count < _PLAIN_SHARE * counts.total() and not only_first_differs:
        raise UserError(f"its words have mixed lengths: {_tally(counts)}. Choose one, as in --length {playable[0]}.")
    if not MIN_TILES <= length <= MAX_TILES:
        raise UserError(
            f"its entries have a length of {length}, and a word takes {MIN_TILES} to {MAX_TILES} tiles. "
            "Check that it is a word list, with its words apart."
        )
    return length


def _tally(counts: Counter[int]) -> str:
    common = sorted(counts.most_common(8))
    return ", ".join(f"{count:,} of length {size}" for size, count in common) + (", …" if len(counts) > 8 else "")


def runs_right_to_left(words: Iterable[str]) -> bool:
    directions = Counter(map(unicodedata.bidirectional, "".join(words)))
    return directions["R"] + directions["AL"] > directions["L"]
