"""Ways in which games get shared. Python and the browser must read them all. In SHARED it is BYBBG and then GGGGG."""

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

# SLATE, CRONY and PIANO, with a place on each side of a row.
_WON = ["⬛⬛🟩⬛⬛", "⬛⬛🟨🟩⬛", "🟩🟩🟩🟩🟩"]
_WORDS = ["SLATE", "CRONY", "PIANO"]
_GRID = "\n".join(_WON)
_LOST = "\n".join(["⬛🟩🟩🟩🟩"] * 6)
_TWO = "⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩"
_CONNECTIONS = "Connections\nPuzzle #812\n🟨🟦🟨🟨\n🟩🟩🟩🟩\n🟨🟨🟨🟨\n🟦🟦🟦🟦\n🟪🟪🟪🟪"
_STRANDS = "Strands #77\n“Fresh start”\n🔵🔵🟡🔵\n🔵🔵🔵🔵\n🔵🔵🔵🔵\n🔵🔵🔵🔵"


def _rows(form, words=_WORDS, joint="\n"):
    return joint.join(form.format(row=row, word=word) if word else row for row, word in zip(_WON, words, strict=True))


_ROW_FORMS = [
    "{row} >!{word}!<",
    "{row} ||{word}||",
    "{row}||`{word}`|| (120)",
    "{row} \\>!{word}!< 1,204 words left",
    "{row} 12 words left ||{word}||",
    "{row} {word}",
    "{row} - *{word}* 35",
    "{word} {row}",
    "1. {word}: {row}",
    "||{word}|| {row}",
    ">!{row} {word}!<",
    "{row}\n{word}",
    "{word}\n{row}",
]
_WORD_LINES = [
    "SLATE CRONY PIANO",
    "\nslate, crony, piano",
    "Words: Slate > Crony > Piano",
    "||SLATE|| ||CRONY|| ||PIANO||",
    ">!slate crony piano!<\ngreat",
    "1. slate\n2. crony\n3. piano",
]
# The text, and the words that it gives.
WITH_WORDS = [
    *(
        (header + _rows(form, list(map(case, _WORDS)), joint), "slate crony piano")
        for form in _ROW_FORMS
        for case in (str.upper, str.lower)
        for header, joint in [("", "\n"), ("Grace: Wordle 1,650 3/6\n\n", "\r\n\r\n")]
    ),
    *((f"Wordle 1,650 3/6 {_rows(form, joint=' ')}", "slate crony piano") for form in _ROW_FORMS[:8]),
    *((f"Wordle 1,650 3/6\n{_GRID}\n{line}", "slate crony piano") for line in _WORD_LINES),
    *(
        (f"Wordle 1,650 3/6\n{_rows(form, ['Slate', 'Crony', 'Piano'])}", "slate crony piano")
        for form in ("{word}: {row}", "Guess: {row} {word}", "{row} {word}🎉")
    ),
    (f"slate crony piano\n{_GRID}", "slate crony piano"),
    (_rows("{row} {word}", ["Slate", "Crony", "Piano"]), "slate crony piano"),
    ("Scoredle 3/6*\n14,855\n" + _rows("{row} >!{word}!< 120", ["SLATE", "CRONY", ""]), "slate crony"),
    (_rows("{row} {word}", ["SLATE", "CRONY", "great"]), "slate crony"),
    (_rows("{row} {word}", ["SLATE", "CRONY", ""]) + "\nguano was my other idea", "slate crony"),
    ("Wordle 1,650 3/6\n" + _rows("{row} >!{word}!<", joint="\n\nso many options\n\n"), "slate crony piano"),
    # Only one word fits.
    ("🟩🟩⬛🟩🟩 ||GISMO||\n🟩🟩🟩🟩🟩", "gismo gizmo"),
    # The review will name the slip.
    (_rows("{row} ||{word}||", ["SLAET", "CRONY", "PIANO"]), "slaet crony piano"),
    ("\n".join(f"⬛🟩🟩🟩🟩 {first}ight" for first in "lmnrst"), "light might night right sight tight"),
    # None of these is a guess.
    *(
        (text, "")
        for text in [
            f"Grace: {_GRID}",
            f"Grace\n{_GRID}\nPeter\ngreat stuff today",
            f"{_GRID} lucky",
            f"{_GRID}\n||PIANO||",
            f"{_GRID}\n[09:03] Bob: slate crony piano",
            "Wordle 1,650 1/6\n🟩🟩🟩🟩🟩 LUCKY",
            "Peter 🟩🟩🟩🟩🟩",
            "⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\nlucky shots",
            "⬛⬛⬛⬛⬛ awful start\n🟩🟩🟩🟩🟩 think twice",
            "Grace: ⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩 dummy",
            _rows("{row} {word}", ["yikes", "close", "there"]),
            _rows("{row} {word}", ["309 words", "14 words", ""]),
            _rows("{row} ||{word}||", ["SLATE", "", ""]),
        ]
    ),
]

_SENDERS = [
    "16/06/2026, 08:10 - {}: ",
    "6/16/26, 8:10\u202fAM - {}: ",
    "\u200e[16.06.26, 08:10:44] {}: ",
    "[08:10, 16/06/2026] {}: ",
    "[8:10 AM]{}: ",
    "{} — Today at 8:10 AM\n",
    "{} — 16/06/2026 08:10\n",
    "{}  8:10 AM\n",
    "{}\n  8:10 AM\n",
    "{} [8:10 AM]\n",
    "{}, [16.06.2026 08:10]\n",
    "{}:\n\t",
    "{}: ",
]
_PLAYERS = ["Grace", "Ann Lee", "Player 3"]


def _chat(sender, messages, players=_PLAYERS):
    return "\n".join(sender.format(player) + text for player, text in zip(players, messages, strict=True))


_WITH_HEADERS = [f"Wordle 1,650 X/6*\n\n{_LOST}", f"Wordle 1,651 3/6\n\n{_GRID}\nphew", f"Wordle 1,651 2/6\n\n{_TWO}"]
_TOLD = [("Grace", 1650, 6), ("Ann Lee", 1651, 3), ("Player 3", 1651, 2)]
# The text, and each game's player, puzzle and number of rows.
CHATS = [
    *((_chat(sender, _WITH_HEADERS), _TOLD) for sender in _SENDERS),
    *((_chat(sender, [_LOST, _GRID, _TWO]), [(name, None, rows) for name, _, rows in _TOLD]) for sender in _SENDERS),
    *(
        (_chat(sender, [_WITH_HEADERS[0], other, _WITH_HEADERS[2]]), _TOLD[::2])
        for sender in _SENDERS[::4]
        for other in (
            _CONNECTIONS,
            _STRANDS,
            "Wordle 1,649 4/6",
            "🟩🟩🟩 wow",
            "Quordle\n" + "⬜🟨⬜⬜🟩 🟩🟩⬜🟩🟩\n" * 3,
        )
    ),
    (_chat(_SENDERS[0], _WITH_HEADERS).replace("\n", " "), _TOLD),
    ("\n".join(_WITH_HEADERS), [(None, puzzle, rows) for _, puzzle, rows in _TOLD]),
    (f"{_LOST}\n{_GRID}\n{_TWO}", [(None, None, 6), (None, None, 3), (None, None, 2)]),
    (f"{_WON[0]}\n{_WON[1]}\n\n{_TWO}", [(None, None, 2)] * 2),
    (f"Grace\n{_WON[0]}\n{_WON[1]}\nPeter\n{_TWO}", [(None, None, 2)] * 2),
    (f"Ann: Wordle 1,650 4/6\n{_WON[0]}\n{_WON[1]}\nBob: {_TWO}", [("Ann", 1650, 2), ("Bob", None, 2)]),
    (f"{_GRID}\nWordle 1,650 3/6\n{_TWO}\nWordle 1,651 2/6", [(None, 1650, 3), (None, 1651, 2)]),
    (f"{_CONNECTIONS}\n\nWordle 1,650 2/6\n{_TWO}\n{_STRANDS}", [(None, 1650, 2)]),
    (f"Wordle 1,650 8/9\n{_LOST}\n{_TWO}", [(None, 1650, 8)]),
]
