"""One answer list's fixed pairs, as the scripts of pairs/ read them."""

from generator.atlas.pair_rankings import PairRanking, PairRankings
from generator.atlas.pair_records import plain_rows

_DECIMALS = {"bits": 10, "expected_left": 8, "mean": 10}
"""Far more than pages show, or rounding twice would make some figures differ from the download's."""


def _ranking(ranking: PairRanking) -> dict[str, object]:
    table = ranking.table.round({name: _DECIMALS[name] for name in _DECIMALS.keys() & set(ranking.table)})
    return {
        "fields": list(table),
        "rows": [list(row.values()) for row in plain_rows(table)],
        "leaders": ranking.leaders,
    }


def pair_data(pairs: PairRankings) -> dict[str, object]:
    return {
        "best": _ranking(pairs.best),
        "familiar": pairs.familiar and _ranking(pairs.familiar),
        "ranks": pairs.bits_by_rank.index.tolist(),
        "bitsAtRanks": pairs.bits_by_rank.round(4).tolist(),
    }
