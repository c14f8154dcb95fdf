import pytest

from generator.errors import UserError
from generator.game.notation import parse_coloring
from generator.game.shares import checked, parse_shares
from generator.words.load import WordOptions, load_word_lists
from tests.game.share_grids import CHATS, COLORINGS, SHARED, WITH_WORDS


@pytest.fixture(scope="module")
def lists():
    return load_word_lists(WordOptions(answers="classic"))


@pytest.mark.parametrize(("text", "hard", "puzzle", "game"), SHARED, ids=range(len(SHARED)))
def test_a_shared_game_is_read_whatever_is_around_it(lists, text, hard, puzzle, game):
    (share,) = parse_shares(text, lists)
    assert share[:4] == (COLORINGS, hard, puzzle, game) and not share.words


@pytest.mark.parametrize(("text", "words"), WITH_WORDS, ids=range(len(WITH_WORDS)))
def test_the_guesses_are_read_and_nothing_else_is_taken_for_one(lists, text, words):
    (share,) = parse_shares(text, lists)
    assert " ".join(share.words).lower() == words


@pytest.mark.parametrize(("text", "games"), CHATS, ids=range(len(CHATS)))
def test_the_games_of_a_chat_are_kept_apart(lists, text, games):
    shares = parse_shares(text, lists)
    assert [(share.player, share.puzzle, len(share.colorings)) for share in shares] == games
    assert not any(share.words for share in shares)


def test_words_stay_with_their_own_game(lists):
    game = "Wordle 1,650 2/6\n⬛⬛🟩⬛⬛\n🟩🟩🟩🟩🟩\n"
    shares = parse_shares(f"{game}{game}SLATE PIANO\n{game}", lists)
    assert [share.words for share in shares] == [[], ["SLATE", "PIANO"], []]


@pytest.mark.parametrize(
    ("words", "language", "text"),
    [
        ("ırmak ışlık", "tr", "🟩⬛⬛⬛🟩 ||IRMAK||\n🟩🟩🟩🟩🟩 ||IŞLIK||"),
        ("מלון שלום", "he", "🟨🟩🟩⬛ מלון\n🟩🟩🟩🟩 שלום"),
        ("1+2=3 2*3=6", None, "⬛⬛🟨🟩🟨 1+2=3 (4)\n🟩🟩🟩🟩🟩 2*3=6"),
        ("кот кит", "ru", "КОТ 🟩⬛🟩\nКИТ 🟩🟩🟩"),
        (
            "bike lake",
            None,
            "Connections\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪\nMine 2/6\n⬛⬛🟩🟩\n🟩🟩🟩🟩\nBIKE LAKE",
        ),
    ],
)
def test_a_keepers_own_alphabet_and_length(tmp_path, words, language, text):
    (tmp_path / "words.txt").write_text(words.replace(" ", "\n"), encoding="utf-8")
    lists = load_word_lists(WordOptions(answers=str(tmp_path / "words.txt"), language=language))
    (share,) = parse_shares(text, lists)
    assert list(map(lists.language.fold, share.words)) == list(map(lists.language.fold, words.split()))


@pytest.mark.parametrize("text", ["⬛⬛🟪🟩⬛", "🟦🟦🟡🟥🟦", "🟥🟥🟨🟩🟥", "⚫⚫🟡🟢⚫"])
def test_other_games_tiles_can_be_typed(text):
    assert parse_coloring(text, 5) == "BBYGB"


@pytest.mark.parametrize(
    ("text", "hard"),
    [
        ("Wordle 1,010 X/6*\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩", True),
        ("Wordle 210 2/6\r\n\r\n⬜🟦⬜⬜🟧\r\n🟧🟧🟧🟧🟧\r\nnice one *", False),
        ("Wordle 1.010 2/6* ⬛🟨⬛⬛🟩 🟩🟩🟩🟩🟩", True),
        (":black_large_square::large_yellow_square:" + ":white_large_square:" * 2 + ":large_green_square:" * 6, None),
        (":black_large_square: :blue_square: :black_large_square: :black_large_square: :orange_square:\nGGGGG", None),
    ],
)
def test_share_grids(lists, text, hard):
    assert parse_shares(text, lists)[0][:2] == (["BYBBG", "GGGGG"], hard)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Wordle 5 3/6", "no rows"),
        ("⬛🟩🟩🟩🟩\n🟩🟩🟩", "Row 2 .* 3 squares"),
        ("⬛🟩🟩🟩\n🟩🟩🟩🟩", "Row 1 .* 4 squares"),
    ],
)
def test_broken_grids(lists, text, cause):
    with pytest.raises(UserError, match=cause):
        parse_shares(text, lists)


def test_a_damaged_grid_in_a_chat_is_refused_only_if_it_is_chosen(lists):
    sound, damaged = parse_shares("Ann: 🟩🟩🟩🟩🟩\nBob: ⬛🟩🟩🟩🟩\n🟩🟩", lists)
    assert checked(sound, 5).player == "Ann"
    with pytest.raises(UserError, match="Row 2 of the grid has 2 squares"):
        checked(damaged, 5)
