"""A sheet of SVG. It brings its own paper, so it reads the same on a light page and a dark one."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

Point = tuple[float, float]

PAPER, INK, FAINT, RULE = "#fbf7ee", "#2b2620", "#6f6657", "#d9d0bd"
OAK, PLY, GRAIN, BRASS = "#d9a760", "#eed9ae", "#7a5326", "#c9a227"
BAIZE, RED, BLUE, STEEL, WHITE = "#18623e", "#b8322a", "#1f5f9e", "#aab0b6", "#ffffff"


def _plain(value: object) -> str:
    return f"{round(value, 1) + 0.0:g}" if isinstance(value, float) else escape(str(value))


class Sheet:
    def __init__(self, width: int, height: int, title: str, subtitle: str) -> None:
        self._lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" '
            'stroke-linecap="round" stroke-linejoin="round" role="img">'
        ]
        self._add("title", title)
        self.box(1, 1, width - 2, height - 2, PAPER, RULE, radius=14)
        self.text(28, 36, title, size=21, bold=True)
        self.text(28, 61, subtitle, colour=FAINT)

    def _add(self, tag: str, content: str = "", **attributes: object) -> None:
        given = {key.replace("_", "-"): v for key, v in attributes.items() if v is not None}
        start = tag + "".join(f' {key}="{_plain(value)}"' for key, value in given.items())
        self._lines.append(f"<{start}>{escape(content)}</{tag}>" if content else f"<{start}/>")

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str,
        edge: str | None = None,
        *,
        radius: float | None = None,
    ) -> None:
        self._add("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill, stroke=edge)

    def disc(self, x: float, y: float, radius: float, fill: str, edge: str | None = None) -> None:
        self._add("circle", cx=x, cy=y, r=radius, fill=fill, stroke=edge)

    def line(
        self,
        *points: Point,
        colour: str = INK,
        width: float = 2,
        fill: str = "none",
        dashed: bool = False,
    ) -> None:
        self._add(
            "polyline",
            points=" ".join(f"{_plain(x)},{_plain(y)}" for x, y in points),
            fill=fill,
            stroke=colour,
            stroke_width=width,
            stroke_dasharray="5 5" if dashed else None,
        )

    def text(
        self,
        x: float,
        y: float,
        words: str,
        *,
        size: int = 14,
        colour: str = INK,
        anchor: str | None = None,
        bold: bool = False,
    ) -> None:
        """`y` is the middle of the first line."""
        for row, line in enumerate(words.split("\n")):
            self._add(
                "text",
                line,
                x=x,
                y=y + size * (0.35 + 1.3 * row),
                font_size=size,
                fill=colour,
                text_anchor=anchor,
                font_weight="bold" if bold else None,
            )

    def label(self, at: Point, words: str, target: Point) -> None:
        """Words with a pointer. They run away from the thing that they name."""
        left = at[0] < target[0]
        self.line(at, target, colour=FAINT, width=1)
        self.disc(*target, 2.5, INK, PAPER)
        self.text(at[0] + (-6 if left else 6), at[1], words, anchor="end" if left else None)

    def measure(self, start: Point, end: Point, millimetres: float) -> None:
        """A level or upright dimension."""
        level = start[1] == end[1]
        dx, dy = (0, 5) if level else (5, 0)
        self.line(start, end, colour=BLUE, width=1)
        for x, y in (start, end):
            self.line((x - dx, y - dy), (x + dx, y + dy), colour=BLUE, width=1)
        x, y = (start[0] + end[0]) / 2 - 1.4 * dx, (start[1] + end[1]) / 2 - 2 * dy
        self.text(x, y, f"{millimetres:g}", colour=BLUE, anchor="middle" if level else "end")

    @contextmanager
    def turned(self, degrees: float, about: Point, *, opacity: float = 1) -> Iterator[None]:
        turn = " ".join(map(_plain, (degrees, *about)))
        self._lines.append(f'<g transform="rotate({turn})" opacity="{opacity:g}">')
        yield
        self._lines.append("</g>")

    def svg(self) -> str:
        return "\n".join([*self._lines, "</svg>", ""])
