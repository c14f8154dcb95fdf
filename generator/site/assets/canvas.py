"""Smooth-edged boxes and lines in an array of pixels, and that as a PNG file."""

import struct
import zlib
from itertools import pairwise

import numpy as np

from generator.game.bits import Array


def _rgb(color: str) -> Array:
    return np.array(list(bytes.fromhex(color.removeprefix("#"))), np.float32)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


class Canvas:
    """Colors are written as #rrggbb. A shape covers each pixel by how far inside it the pixel's middle lies."""

    def __init__(self, width: int, height: int, color: str) -> None:
        self._pixels = np.full((height, width, 3), _rgb(color))

    def _around(self, low: Array, high: Array) -> tuple[Array, Array, Array]:
        """The pixels near a rectangle, and their middles' x and y."""
        size = self._pixels.shape[1::-1]
        (left, top), (right, bottom) = np.clip([low - 1, high + 2], 0, size).astype(int)
        return self._pixels[top:bottom, left:right], np.arange(left, right) + 0.5, np.arange(top, bottom)[:, None] + 0.5

    @staticmethod
    def _cover(pixels: Array, distance: Array, color: str) -> None:
        pixels += np.clip(0.5 - distance, 0, 1)[..., None] * (_rgb(color) - pixels)

    def box(self, left: float, top: float, width: float, height: float, radius: float, color: str) -> None:
        pixels, x, y = self._around(np.array([left, top]), np.array([left + width, top + height]))
        radius = min(radius, width / 2, height / 2)
        across = np.abs(x - left - width / 2) - width / 2 + radius
        down = np.abs(y - top - height / 2) - height / 2 + radius
        self._cover(pixels, np.hypot(across.clip(0), down.clip(0)) - radius, color)

    def line(self, points: Array, thickness: float, color: str) -> None:
        """Through [points, 2], with round ends and corners."""
        pixels, x, y = self._around(points.min(0) - thickness, points.max(0) + thickness)
        distance = np.full(pixels.shape[:2], np.inf)
        for start, stop in pairwise(points):
            (run, rise), across, down = stop - start, x - start[0], y - start[1]
            along = np.clip((across * run + down * rise) / max(run**2 + rise**2, 1e-9), 0, 1)
            distance = np.minimum(distance, np.hypot(across - along * run, down - along * rise))
        self._cover(pixels, distance - thickness / 2, color)

    def png(self) -> bytes:
        height, width, _ = self._pixels.shape
        # Each row starts with its filter, which is none.
        rows = np.pad(self._pixels.round().astype(np.uint8).reshape(height, -1), [(0, 0), (1, 0)])
        header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
        chunks = [(b"IHDR", header), (b"IDAT", zlib.compress(rows.tobytes())), (b"IEND", b"")]
        return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*chunk) for chunk in chunks)
