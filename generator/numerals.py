"""Numbers as people read them."""

import math

# Keeps an exact half, such as 67/40, from falling short in binary.
HALF = 0.5 + 1e-7


def fixed(number: float, digits: int) -> str:
    """Halves round up, as at school and as in the browser's copy of this."""
    return f"{math.floor(number * 10**digits + HALF) / 10**digits:,.{digits}f}"


def percent(share: float) -> str:
    if 0 < share < 0.00005:
        return "<0.01%"
    return fixed(100 * share, 2 if 0 < share < 0.001 else 1) + "%"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
