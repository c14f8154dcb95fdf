"""Each kind of chart, defined once. Pages fill in the numbers and titles, and resolve the CSS variables.

All are SVG traces: Plotly's WebGL traces need eval, which the site's policy forbids.
"""

from typing import Any

import plotly.graph_objects as go

from generator.site.translation.translator import Translator

_HOVER = "%{customdata}<extra></extra>"


def _kind(trace: Any, **layout: Any) -> dict[str, Any]:
    # Fixed axes and no dragging leave touch gestures to the page's scrolling.
    axis = {
        "fixedrange": True,
        "automargin": True,
        "zeroline": False,
        "exponentformat": "none",
        "separatethousands": True,
        "gridcolor": "var(--rule)",
        "linecolor": "var(--muted)",
        "title": {"standoff": 8, "font": {"size": 13}},
    }
    shared = go.Layout(
        dragmode=False,
        paper_bgcolor="rgba(0,0,0,0)",
        plot_bgcolor="rgba(0,0,0,0)",
        font={"family": "var(--font)", "color": "var(--muted)", "size": 13},
        margin={"l": 8, "r": 8, "t": 12, "b": 8},
        hoverlabel={"bgcolor": "var(--paper)", "bordercolor": "var(--muted)", "font": {"color": "var(--ink)"}},
        legend={"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "itemclick": False, "itemdoubleclick": False},
        colorway=[f"var(--series-{number})" for number in range(1, 7)],
        xaxis=axis | {"showgrid": False, "showline": True},
        yaxis=axis,
    )
    return {
        "trace": trace.update(hovertemplate=_HOVER).to_plotly_json(),
        "layout": shared.update(layout).to_plotly_json(),
    }


def chart_kinds(text: Translator) -> dict[str, dict[str, Any]]:
    return {
        "plain": _kind(go.Scatter()),
        "wordsLeft": _kind(
            go.Scatter(mode="lines", line={"shape": "hv", "width": 2}, cliponaxis=False),
            xaxis_type="log",
            yaxis={"range": [0, 101], "dtick": 25, "ticksuffix": "%"},
        ),
        "stackedLengths": _kind(
            go.Bar(
                orientation="h",
                textposition="inside",
                textangle=0,
                insidetextanchor="middle",
                textfont={"color": "var(--tile-ink)", "size": 13},
                marker_line={"color": "var(--paper)", "width": 1},
            ),
            barmode="stack",
            bargap=0.25,
            uniformtext={"minsize": 11, "mode": "hide"},
            showlegend=False,
            margin_t=30,
            xaxis={"range": [0, 100], "dtick": 25, "ticksuffix": "%", "showline": False},
            yaxis={"autorange": "reversed", "showgrid": False, "ticklabelstandoff": 6, "tickfont_color": "var(--ink)"},
        ),
        "scatter": _kind(go.Scatter(mode="markers", marker={"size": 6, "opacity": 0.65}), xaxis_showgrid=True),
        "lengths": _kind(
            go.Bar(),
            xaxis_title_text=text.gettext("Guesses to win"),
            xaxis_type="category",
            xaxis_tickangle=0,
            yaxis_title_text=text.gettext("Answers"),
        ),
        "curve": _kind(
            go.Scatter(mode="lines", marker_size=12, cliponaxis=False),
            showlegend=False,
            margin_r=24,
            xaxis={"title_text": text.gettext("Chance of a yes"), "range": [0, 100], "dtick": 25, "ticksuffix": "%"},
            yaxis={"title_text": text.gettext("Entropy, in bits"), "range": [0, 1.05], "dtick": 0.25},
        ),
        "heatMap": _kind(
            go.Heatmap(
                colorscale=[[0, "var(--wash)"], [1, "var(--series-1)"]],
                zmin=0,
                xgap=1,
                ygap=1,
                colorbar={
                    "title": {"text": text.gettext("Share of the words"), "side": "right", "font_size": 13},
                    "ticksuffix": "%",
                    "thickness": 12,
                    "outlinewidth": 0,
                },
            ),
            xaxis={
                "title_text": text.gettext("Place in the word"),
                "type": "category",
                "showline": False,
                "side": "top",
            },
            yaxis={"showgrid": False, "autorange": "reversed", "ticklabelstandoff": 4},
        ),
    }
