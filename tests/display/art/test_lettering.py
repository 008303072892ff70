"""Words are drawn without the long calls into C that would keep the pin sampler waiting."""

import unicodedata
from types import SimpleNamespace

import pytest
from pygame import freetype, image

from display.art import lettering
from display.art.theme import WHITE


def alpha(surface):
    return image.tobytes(surface, "RGBA")[3::4]


@pytest.mark.parametrize("words", ["Shut the box!", "45", "Åsa fj"])
def test_large_words_go_straight_onto_their_image_and_lose_no_ink(words, monkeypatch):
    font = lettering._font(True)
    expected = font.render(words, WHITE, size=301)[0]
    without_render = SimpleNamespace(get_rect=font.get_rect, render_raw=font.render_raw)
    monkeypatch.setattr(lettering, "_font", lambda bold: without_render)
    drawn = lettering.lettering(words, 301, WHITE)
    assert drawn.get_size() == expected.get_size()
    assert alpha(drawn) == alpha(expected)


def test_the_first_words_open_both_weights(monkeypatch):
    lettering._weights.cache_clear()
    bold = lettering.extent("First", 302, bold=True)
    monkeypatch.setattr(freetype, "Font", lambda *_, **__: pytest.fail("a font was opened late"))
    assert lettering.extent("First", 302, bold=False).w < bold.w


def test_each_alphabet_is_studied_as_the_font_is_opened(monkeypatch):
    class Watched(freetype.Font):
        def get_metrics(self, letter, size):
            studied.append(unicodedata.name(letter).split()[0])

    studied = []
    monkeypatch.setattr(freetype, "Font", Watched)
    lettering._weights.__wrapped__()
    assert studied == ["LATIN", "GREEK", "CYRILLIC"] * 2
