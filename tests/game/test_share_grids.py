import pytest

from generator.game.notation import parse_coloring, parse_share_grid
from tests.game.share_grids import COLORINGS, SHARED


@pytest.mark.parametrize(("text", "hard", "puzzle", "game"), SHARED, ids=range(len(SHARED)))
def test_a_shared_game_is_read_whatever_is_around_it(text, hard, puzzle, game):
    assert parse_share_grid(text, 5) == (COLORINGS, hard, puzzle, game)


@pytest.mark.parametrize("text", ["⬛⬛🟪🟩⬛", "🟦🟦🟡🟥🟦", "🟥🟥🟨🟩🟥", "⚫⚫🟡🟢⚫"])
def test_other_games_tiles_can_be_typed(text):
    assert parse_coloring(text, 5) == "BBYGB"
