"""The opener to suggest for each answer list, mode and choice of words, so that a look-up needs no rankings."""

from generator.analysis.lexicon import Lexicon
from generator.game.modes import Mode
from generator.pages.model import Site
from generator.results.fields import BUILT_MODES, in_mode
from generator.results.rankings import Rankings
from generator.words.lists import AnswerList, WordLists


def default_list(lists: WordLists) -> AnswerList:
    """A new visitor gets the list that follows the game's history, unless the site was built on one of its choosing."""
    is_chosen = lists.answers != lists.answer_lists[0] or lists.answers.weights is not None
    return lists.answers if is_chosen else next((own for own in lists.answer_lists if own.through), lists.answers)


def _best(lexicon: Lexicon, rankings: Rankings, mode: Mode, word_count: int) -> dict[str, object]:
    """Among the first `word_count` guesses: by the mean where one of them has it, and otherwise by bits."""
    pool, mean = rankings.ranks[rankings.order < word_count], in_mode("mean", mode)
    offered = pool.loc[lexicon.showable(pool.index.to_numpy())]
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


def best_openers(site: Site) -> dict[str, dict[Mode, dict[str, dict[str, object]]]]:
    """By answer list, then mode, then "any" or "familiar". Only an avoided word can beat one of them."""
    lists = site.lists
    word_counts = {"any": len(lists.guesses), "familiar": lists.familiar_count or len(lists.guesses)}
    return {
        name: {
            mode: {words: _best(site.lexicon, rankings, mode, count) for words, count in word_counts.items()}
            for mode in BUILT_MODES
        }
        for name, rankings in site.rankings_by_list.items()
    }
