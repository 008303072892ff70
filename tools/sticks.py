"""Folders that stand in for USB sticks, for the gallery and for random play."""

from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

NAMES = "Ann\nBob\nZoë\nSiobhán\nOld Tom\nWilhelmina\nJo\n"


@cache
def _anchor() -> bytes:
    picture = Image.new("RGBA", (600, 600))
    pen, gold = ImageDraw.Draw(picture), (240, 204, 120)
    pen.ellipse((245, 30, 355, 140), outline=gold, width=28)
    pen.line((300, 130, 300, 550), gold, 40)
    pen.line((180, 210, 420, 210), gold, 36)
    pen.arc((70, 170, 530, 570), 10, 170, gold, 40)
    picture.save(png := BytesIO(), "PNG")
    return png.getvalue()


def fill_with_everything(folder: Path) -> None:
    (folder / "names.txt").write_text(NAMES, "utf-8")
    (folder / "config.toml").write_text("filter = true\nvolume = 2\n")
    (folder / "theme.toml").write_text('pub_name = "The Anchor"\nfelt = "#1c4a5a"\n')
    (folder / "shutbox-99.0.update").write_bytes(b"")
    for name in ("IMG_0412.png", "IMG_0413.png"):
        (folder / name).write_bytes(_anchor())


def fill_with_mistakes(folder: Path) -> None:
    (folder / "names.txt.rtf").write_text(r"{\rtf1 Ann}")
    (folder / "config.toml").write_text('dice = "allways_two"\n')
    (folder / "logo.jpg").write_bytes(b"\xff\xd8\xff")
    (folder / "old.db").write_bytes(b"SQLite format 3\0")


def fill_with_wiring(folder: Path) -> None:
    (folder / "config.toml").write_text("tile_pins = [17, 4, 27, 22, 23, 24, 25, 5, 6]\n")


KINDS = {
    "everything": fill_with_everything,
    "mistakes": fill_with_mistakes,
    "wiring": fill_with_wiring,
}


def stick_with(kind: str, parent: Path) -> Path:
    """That kind of stick, made the first time that it is asked for. Any other kind is empty."""
    if not (folder := parent / kind).exists():
        folder.mkdir(parents=True)
        if kind in KINDS:
            KINDS[kind](folder)
    return folder
