"""The opener to suggest for each mode and choice of words, so that a look-up needs no rankings."""

from generator.atlas.fields import BUILT_MODES, in_mode
from generator.atlas.rankings import Rankings
from generator.game.game import Game
from generator.game.modes import Mode
from generator.site.model import Site


def _best(game: Game, rankings: Rankings, mode: Mode, word_count: int) -> dict[str, object]:
    """Among the first `word_count` guesses: by the mean where one of them has it, and otherwise by bits."""
    pool, mean = rankings.ranks[rankings.order < word_count], in_mode("mean", mode)
    offered = pool.loc[game.showable(pool.index.to_numpy())]
    field = mean if mean in offered and offered[mean].notna().any() else "bits"
    guess = int(offered.sort_values([field, "bits"], kind="stable").index[0])
    figures = rankings.of([guess]).figures_of[guess]
    play = {name: figures.get(in_mode(name, mode), 0) for name in ("total", "worst", "risk")}
    return {
        "guess": guess,
        "mean": figures[mean] if field == mean else None,
        "play": play if field == mean else None,
        "bits": figures["bits"],
        "isUnbeaten": bool(offered[field].min() == pool[field].min()),
    }


def best_openers(site: Site) -> dict[Mode, dict[str, dict[str, object]]]:
    """By mode, then "any" or "familiar". Only an avoided word can beat one of them."""
    lists = site.lists
    word_counts = {"any": len(lists.guesses), "familiar": lists.familiar_count or len(lists.guesses)}
    return {
        mode: {words: _best(site.game, site.rankings, mode, count) for words, count in word_counts.items()}
        for mode in BUILT_MODES
    }
