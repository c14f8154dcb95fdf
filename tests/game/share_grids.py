"""Ways in which one game, BYBBG and then GGGGG, gets shared. Python and the browser must read them all."""

_ROWS = "⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"
_CHAT_PREFIXES = [
    "",
    "[25/12, 09:03] Ann: ",
    "[2/6, 09:03] Ann: ",
    "[09:03, 2/6/2026] Ann 2: ",
    "\u200e[2026/2/6 9:03:07\u202fPM] +1 555 010 0199: ",
    "2/6/26, 09:03 - Ann:",
    "Ann 09:03 2/6\n",
    "Ann, 1/6 ",
    "Wordle 1,649 2/6 yesterday\n",
]
_HEADERS = [
    ("Wordle 1,650 2/6*", True, 1650, "Wordle"),
    ("Wordle 1.650 2/6", False, 1650, "Wordle"),
    ("Wordle 1\u202f650 2/6\\*", True, 1650, "Wordle"),
    ("Wordle 1 000 🎉 2/6*", True, 1000, "Wordle"),
    ("Wordle 1650 2/6 (sent 3/6)", False, 1650, "Wordle"),
    ("joguei term.ooo #12 2/6 🔥 3", False, 12, "term.ooo"),
]
_OTHER_TILES = [
    "⬛🟪⬛⬛🟩\n🟩🟩🟩🟩🟩",
    "🟦🟡🟦🟦🟥\n🟥🟥🟥🟥🟥",
    "🟥🟨🟥🟥🟩\n🟩🟩🟩🟩🟩",
    "⚪🟡⚪⚪🟢\n🟢🟢🟢🟢🟢",
    "◻\ufe0f🟨◻\ufe0f◻\ufe0f🟩\n🟩🟩🟩🟩🟩 🔴 🟥",
    ":black_large_square::large_purple_square:" + ":black_large_square:" * 2 + ":green_square:" * 6,
]

COLORINGS = ["BYBBG", "GGGGG"]
# The text, and the header's hard, puzzle and game.
SHARED = [
    *((f"{prefix}{header}\n\n{_ROWS}", *told) for prefix in _CHAT_PREFIXES for header, *told in _HEADERS),
    *((f"{prefix}{_ROWS}", None, None, None) for prefix in ["[2/6, 09:03] Ann: ", "[09:03 2/6] ", "25/12 Ann\n"]),
    *((f"nerdlegame 728 2/6\n{rows}", False, 728, "nerdlegame") for rows in _OTHER_TILES),
    (f"Wordle 2026-12-25 2/6*\n{_ROWS}", True, None, None),
    (f"Wordle 1,650 2/6\n{_ROWS}\nBob: mine was 3/6*", False, 1650, "Wordle"),
    (f"{_ROWS}\nWordle 1,650 2/6*", True, 1650, "Wordle"),
]
