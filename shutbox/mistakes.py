"""A user's mistake: one clear message and exit code 2, never a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class Mistake(Exception):
    pass


def quoted(value: object) -> str:
    """Part of the user's input, short and safe to print."""
    try:
        text = str(value)
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        text = "…"
    return repr(text if len(text) <= 40 else text[:40] + "…")


def unknown(what: str, word: str, known: Iterable[str]) -> Mistake:
    names = list(known)
    nearest = get_close_matches(word[:40], names, n=1, cutoff=0.5)
    guess = f" Did you mean {nearest[0]}?" if nearest else ""
    choices = f" The choices are {', '.join(names)}." if len(names) <= 15 or not nearest else ""
    return Mistake(f"unknown {what} {quoted(word)}.{guess}{choices}")


def spelled(word: str) -> str:
    """Keys and choices ignore letter case, and - is the same as _."""
    return word.strip().lower().replace("-", "_")
