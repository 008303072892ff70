"""Reads text and TOML files, in UTF-8 or in UTF-16 with its mark, as editors save them."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from engine.language import later, number, tr
from shutbox.messages.bad_input import BadInput, quoted, spelled, too_large, unreadable

MAX_TEXT_BYTES = 64 * 1024  # of settings, a theme or a list of names

_RICH_TEXT = later("{file} is rich text. Save it as plain text")
_OFFICE_DOCUMENT = later("{file} is an office document. Save it as plain text")
# What a file is, by its first bytes, if it is not plain text.
_NOT_PLAIN = {
    b"{\\rtf": _RICH_TEXT,
    b"PK\x03\x04": _OFFICE_DOCUMENT,
    b"\xd0\xcf\x11\xe0": _OFFICE_DOCUMENT,
    b"%PDF-": later("{file} is a PDF. Save it as plain text"),
}
_NOT_UTF_8 = later("{file}, line {line}: this is not UTF-8. Save it as plain text, in UTF-8")
# A run of returns is searched for its \n only once, or a long one would make the pattern crawl.
_LINE_END = re.compile("(?<!\r)\r+\n|[\r\x85\u2028\u2029]")
_CURLY = str.maketrans({"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "\xa0": " "})
_BOOLEAN = re.compile(r"(?im)^([\w\t -]+=[ \t]*)(true|false)\b")


def decode(data: bytes, name: str, limit: int) -> str:
    """The bytes as text with Unix line ends. `name` is used in error messages."""
    for start, kind in _NOT_PLAIN.items():
        if data.startswith(start):
            raise BadInput(tr(kind, file=name))
    if len(data) > limit:
        raise too_large(name, f"{number(limit // 1024)} KiB")
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(tr(_NOT_UTF_8, file=name, line=line)) from None
    if "\0" in text:  # as it is in UTF-16 with no mark, and in UTF-32
        line = text.count("\n", 0, text.index("\0")) + 1
        raise BadInput(tr(_NOT_UTF_8, file=name, line=line))
    return _LINE_END.sub("\n", text).rstrip("\x1a")


def read_text(path: Path, limit: int) -> str:
    if path.suffix.lower() == ".rtfd":  # TextEdit makes a folder of a text that holds a picture
        raise BadInput(tr(_RICH_TEXT, file=path))
    try:
        with path.open("rb") as file:
            return decode(file.read(limit + 1), str(path), limit)
    except OSError as error:
        raise unreadable(path, error) from None


def read_toml(path: Path) -> dict[str, Any]:
    """The file's top-level table, with its keys in their standard spelling."""
    text = read_text(path, MAX_TEXT_BYTES)
    text = _BOOLEAN.sub(lambda match: match[1] + match[2].lower(), text)
    # Curly quotes are straightened only if need be, since one may be part of a name.
    straight_doubles = text.translate({code: to for code, to in _CURLY.items() if to != "'"})
    for attempt in (text, straight_doubles, text.translate(_CURLY)):
        try:
            table = tomllib.loads(attempt)
            break
        except (ValueError, RecursionError) as error:
            failure = error
    else:
        raise BadInput(f"{path}: {_explained(failure, text)}")
    keys: dict[str, Any] = {}
    for key, value in table.items():
        if spelled(key) in keys:
            raise BadInput(f"{path}: {quoted(key)} is set twice")
        keys[spelled(key)] = value
    return keys


def _explained(error: Exception, text: str) -> str:
    """A TOML error in plain words, with the line that caused it."""
    if not isinstance(error, tomllib.TOMLDecodeError):
        return "a value is too long, or nested too deeply"
    lines = text.rstrip("\n").split("\n")
    place = re.search(r"at line (\d+)", str(error))
    line = min(int(place[1]), len(lines)) if place else len(lines)
    reason = str(error).partition(" (at ")[0]
    if reason == "Invalid value":
        reason = 'Words need quotes, as in dice = "always_two"'
    elif reason.startswith("Cannot overwrite"):
        reason = "This key is set twice"
    return f"line {line}, {quoted(lines[line - 1].strip())}, is not valid TOML. {reason}"
