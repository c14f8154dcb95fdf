"""The site's data for others to use: writing each file, and reading the two main ones back."""

import hashlib
import io
import json

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from generator.atlas.atlas import Atlas
from generator.atlas.fields import in_mode
from generator.game.bits import Array
from generator.game.coloring import decode
from generator.spreadsheet import cell, word_in
from generator.words.lists import AnswerList, WordLists

FORMAT = 1
_METADATA_KEY = b"wordle-atlas"
_FOLLOW_UP_TYPES = {
    "most_bits": pa.string(),
    "bits": pa.float64(),
    "best": pa.string(),
    "total": pa.int32(),
    "worst": pa.int32(),
    "proven": pa.bool_(),
}


class NewerFormatError(ValueError):
    pass


def csv_bytes(table: pd.DataFrame) -> bytes:
    texts = {field: table[field].astype(object).map(cell) for field in table.select_dtypes(exclude="number")}
    text = table.assign(**{str(field): values for field, values in texts.items()}).to_csv(
        index=False, lineterminator="\n"
    )
    # Without the mark, Excel reads accents as mojibake.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def word_list_bytes(lists: WordLists, listed: AnswerList) -> bytes:
    return "".join(f"{lists.spell(word)}\n" for word in sorted(listed.words)).encode()


def chances(lists: WordLists, listed: AnswerList) -> pd.DataFrame:
    """For a list with weights, likeliest first."""
    table = pd.DataFrame({"word": map(lists.spell, listed.words), "chance": listed.weights})
    table["chance"] /= table["chance"].sum()
    return table.sort_values("chance", ascending=False, kind="stable")


def game_lengths(lists: WordLists, atlas: Atlas, order: Array) -> pd.DataFrame:
    """A row for each searched opener in `order`, with the answers won in 1, 2, ... guesses, or their chance."""
    openers = order[np.isin(order, atlas.openers)]
    table = pd.DataFrame({"word": [lists.spell(lists.guesses[opener]) for opener in openers]}, openers)
    for mode, own in atlas.modes.items():
        assert own.lengths is not None
        *exact, last = (f"won_in_{length}" for length in range(1, own.lengths.shape[1] + 1))
        lengths = own.lengths / sum(lists.answers.weights) if lists.answers.weights else own.lengths
        table = table.join(lengths.set_axis([in_mode(name, mode) for name in (*exact, f"{last}_or_more")], axis=1))
    return table


def _digest(csv: bytes) -> str:
    """Git may change the line ends of a published copy."""
    return hashlib.sha256(csv.replace(b"\r\n", b"\n")).hexdigest()


def follow_ups_table(lists: WordLists, atlas: Atlas) -> pa.Table:
    """Its words and colorings are dictionary arrays, which take a third of the memory of strings."""
    words = pa.array(map(lists.spell, lists.guesses), pa.string())
    colorings = pa.array(decode(code, lists.length) for code in range(3**lists.length))
    opener, coloring, words_left, weight = (column.to_numpy() for _, column in atlas.positions.items())
    columns = {
        "opener": pa.DictionaryArray.from_arrays(opener, words),
        "coloring": pa.DictionaryArray.from_arrays(coloring, colorings),
        "words_left": words_left,
    }
    is_won = coloring == len(colorings) - 1
    for mode, own in atlas.modes.items():
        for field, kind in _FOLLOW_UP_TYPES.items():
            if field not in own.follow_ups:
                values = pa.nulls(len(opener), kind)
            elif kind == pa.string():
                values = pa.DictionaryArray.from_arrays(own.follow_ups[field].to_numpy(), words, mask=is_won)
            else:
                values = pa.array(own.follow_ups[field].to_numpy(), kind)
            columns[in_mode(field, mode)] = values
    for mode, own in atlas.modes.items():
        # Where `best` is an avoided word, what pages and commands advise instead.
        best, totals = (np.zeros(len(opener), np.int32) for _ in range(2))
        if atlas.is_searched:
            others = own.substitutes[own.substitutes["best"] != own.follow_ups["best"].loc[own.substitutes.index]]
            best[others.index], totals[others.index] = others["best"], others["total"]
        columns[in_mode("substitute", mode)] = pa.DictionaryArray.from_arrays(best, words, mask=totals == 0)
        columns[in_mode("substitute_total", mode)] = pa.array(totals, mask=totals == 0)
    if lists.answers.weights:
        columns["chance"] = weight / sum(lists.answers.weights)
        for mode, own in atlas.modes.items() if atlas.is_searched else ():
            for field, summed in (("mean", "weighted_total"), ("risk", "lost")):
                columns[in_mode(field, mode)] = own.follow_ups[summed].to_numpy() / weight
    return pa.table(columns)


def parquet_bytes(table: pa.Table, openers_csv: bytes) -> bytes:
    """It carries the format's version and a digest of openers.csv, which has no room for either."""
    file = io.BytesIO()
    # Without Arrow's own schema in the file, readers take the words for plain strings, not categories.
    options = {"store_schema": False, "compression": "zstd", "compression_level": 9, "write_page_checksum": True}
    with pq.ParquetWriter(file, table.schema, dictionary_pagesize_limit=2**23, **options) as writer:
        writer.write_table(table, row_group_size=2**22)
        about = {"format": FORMAT, "openers_sha256": _digest(openers_csv)}
        writer.add_key_value_metadata({_METADATA_KEY: json.dumps(about)})
    return file.getvalue()


def read_follow_ups(parquet: bytes) -> tuple[pd.DataFrame, str]:
    """The table, and the digest of the openers.csv that it was built with. Raises ValueError if it is not whole."""
    try:
        file = pq.ParquetFile(pa.BufferReader(parquet), page_checksum_verification=True)
        metadata = json.loads(file.metadata.metadata[_METADATA_KEY])
        if metadata["format"] > FORMAT:
            raise NewerFormatError
        return file.read().to_pandas(), metadata["openers_sha256"]
    except (pa.ArrowException, OSError, KeyError, TypeError) as error:
        raise ValueError from error


def read_openers(csv: bytes, digest: str) -> pd.DataFrame:
    """Raises ValueError if it is not whole."""
    if digest != _digest(csv):
        raise ValueError
    # NULL, FALSE and 00123 can all be words.
    table = pd.read_csv(io.BytesIO(csv), dtype={"word": str}, keep_default_na=False, na_values=[""])
    gappy = table.loc[:, table.isna().any()].convert_dtypes()
    return table.assign(word=table["word"].map(word_in), **{str(field): gappy[field] for field in gappy})
