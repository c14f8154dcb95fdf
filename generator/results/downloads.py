"""The site's data for others to use: writing each file, and reading the two main ones back."""

import hashlib
import io
import json

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from generator.analysis.bits import Array
from generator.basics.spreadsheet import cell, word_in
from generator.game.coloring import decode
from generator.results.atlas import Atlas
from generator.results.fields import SplitField, in_mode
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


def game_lengths(lists: WordLists, atlas: Atlas, order: Array) -> pd.DataFrame:
    """A row for each searched opener in `order`, with the answers won in 1, 2, ... guesses in each mode."""
    openers = order[np.isin(order, atlas.openers)]
    table = pd.DataFrame({"word": [lists.spell(lists.guesses[opener]) for opener in openers]}, openers)
    for mode, own in atlas.modes.items():
        assert own.lengths is not None
        *exact, last = (f"won_in_{length}" for length in range(1, own.lengths.shape[1] + 1))
        table = table.join(own.lengths.set_axis([in_mode(name, mode) for name in (*exact, f"{last}_or_more")], axis=1))
    return table


def _digest(csv: bytes) -> str:
    """Git may change the line ends of a published copy."""
    return hashlib.sha256(csv.replace(b"\r\n", b"\n")).hexdigest()


def follow_ups_table(lists: WordLists, atlas: Atlas) -> pa.Table:
    words = pa.array(map(lists.spell, lists.guesses), pa.string())
    colorings = pa.array(decode(code, lists.length) for code in range(3**lists.length))
    opener, coloring, words_left = (atlas.positions[name].to_numpy() for name in ("opener", "coloring", "words_left"))
    columns = {"opener": words.take(opener), "coloring": colorings.take(coloring), "words_left": pa.array(words_left)}
    is_won = coloring == len(colorings) - 1
    for mode, own in atlas.modes.items():
        for field, kind in _FOLLOW_UP_TYPES.items():
            if field not in own.follow_ups:
                values = pa.nulls(len(opener), kind)
            elif kind == pa.string():
                values = words.take(pa.array(own.follow_ups[field].to_numpy(), mask=is_won))
            else:
                values = pa.array(np.asarray(own.follow_ups[field]), kind)
            columns[in_mode(field, mode)] = values
    return pa.table(columns)


def parquet_bytes(table: pa.Table, openers_csv: bytes) -> bytes:
    """It carries the format's version and a digest of openers.csv, which has no room for either."""
    metadata = json.dumps({"format": FORMAT, "openers_sha256": _digest(openers_csv)})
    file = io.BytesIO()
    pq.write_table(
        table.replace_schema_metadata({_METADATA_KEY: metadata}), file, compression="zstd", write_page_checksum=True
    )
    return file.getvalue()


def read_follow_ups(parquet: bytes) -> tuple[pd.DataFrame, str]:
    """The table, and the digest of the openers.csv that it was built with. Raises ValueError if it is not whole."""
    try:
        file = pq.ParquetFile(pa.BufferReader(parquet), page_checksum_verification=True)
        metadata = json.loads(file.schema_arrow.metadata[_METADATA_KEY])
        if metadata["format"] > FORMAT:
            raise NewerFormatError
        return file.read().to_pandas(), metadata["openers_sha256"]
    except (pa.ArrowException, OSError, KeyError, TypeError) as error:
        raise ValueError from error


def read_openers(csv: bytes, digest: str | None) -> pd.DataFrame:
    """Raises ValueError if it is not whole."""
    if digest not in (None, _digest(csv)):
        raise ValueError
    # NULL, FALSE and 00123 can all be words.
    table = pd.read_csv(io.BytesIO(csv), dtype={"word": str}, keep_default_na=False, na_values=[""])
    if not set(SplitField) <= set(table.columns):
        raise ValueError
    gappy = table.loc[:, table.isna().any()].convert_dtypes()
    return table.assign(word=table["word"].map(word_in), **{str(field): gappy[field] for field in gappy})
