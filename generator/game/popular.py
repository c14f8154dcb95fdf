"""Openers that many people play, which get a whole page wherever they rank."""

from generator.words.lists import WordLists

_POPULAR = """
    about adieu adore alert alone alter arise arose audio canoe cloud crane crate dream earth great heart house
    irate later learn least leant media mouse ocean orate ouija plant raise react roate salet share slant slate
    slice soare stair stale stare steak steam store story tares tarse tears trace train trice water
"""


def popular_openers(lists: WordLists) -> list[int]:
    return [lists.index[word] for word in _POPULAR.split() if word in lists.index]
