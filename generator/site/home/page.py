"""All that templates/home.html.jinja is given. A finding that does not apply to the site's lists is None."""

from typing import Any, NamedTuple

from generator.game.modes import Mode
from generator.site.data.files import best_openers
from generator.site.home.cost import Cost, cost_of
from generator.site.home.places import Places, places_of
from generator.site.home.ranking import Ranking, ranking_of
from generator.site.home.spread import Spread, spread_of
from generator.site.home.today import Today, today_of
from generator.site.model import Site


class HomePage(NamedTuple):
    best: dict[str, Any]
    """The opener to suggest in normal mode."""
    spread: Spread | None
    cost: Cost | None
    places: Places | None
    today: Today | None
    ranking: Ranking


def home_page(site: Site) -> HomePage:
    return HomePage(
        best_openers(site)[Mode.NORMAL]["any"],
        spread_of(site),
        cost_of(site),
        places_of(site.lists),
        today_of(site.lists),
        ranking_of(site),
    )
