"""The screen redraws all that changed, and no more."""

from dataclasses import replace
from itertools import combinations, count

import pygame
import pytest
from pygame import Surface, image

from display.art import die
from display.art.cache import Cache
from display.art.theme import THEMES
from display.window.screen import Screen, screenshot
from engine.view.view import ButtonView, Mark, TileView
from tests.display.checks import drawn
from tests.display.views import CHEER, CHOOSE, NOW, ROLLING, START, VIEWS, thrown, tiles
from tools import scenes

SIZE = (800, 480)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_a_still_screen_is_not_redrawn():
    screen, surface = drawn(START, SIZE, NOW)
    assert not screen.moving(START, NOW)
    assert screen.draw(surface, replace(START), NOW + 1) == []
    assert screen.draw(surface, replace(START, volume=1), NOW + 2) == []


def test_a_flipped_tile_swings_and_only_its_slot_is_redrawn():
    screen, surface = drawn(START, SIZE, NOW)
    flipped = replace(START, tiles=tiles(selected=[4]))
    frames = set()
    for step in range(5):
        first, *rest = screen.draw(surface, flipped, NOW + step / 30)
        assert first.unionall(rest).w < SIZE[0] / 7
        assert screen.moving(flipped, NOW + step / 30)
        frames.add(pixels(surface))
    assert len(frames) == 5
    assert not screen.moving(flipped, NOW + 0.3)


def test_redrawing_parts_leaves_the_same_picture_as_drawing_afresh():
    screen, surface = drawn(START, SIZE, NOW)
    copy = surface.copy()
    for name, view in VIEWS.items():
        for now in (NOW, NOW + 0.05, NOW + 0.12, NOW + 0.5):
            for part in screen.draw(surface, view, now):
                copy.blit(surface, part, part)
        assert pixels(copy) == pixels(drawn(view, SIZE, NOW + 0.5)[1]), name


def test_confetti_leaves_no_trail_over_what_moves_under_it():
    screen, surface = drawn(CHEER, SIZE, NOW)
    copy, pieces = surface.copy(), []
    for frame in range(1, 36):
        now = NOW + frame / 10
        for part in screen.draw(surface, CHEER, now):
            copy.blit(surface, part, part)
        assert pixels(copy) == pixels(drawn(CHEER, SIZE, now)[1]), now
        pieces.append(len(list(screen.compose(CHEER, now).flying(now))))
    assert max(pieces) == 50 + 11 and pieces[-1] == 0  # with a third of the sign's lamps


def test_every_movement_but_a_tumble_ends():
    for name, view in VIEWS.items():
        screen, surface = drawn(replace(view, nudged_at=NOW), SIZE, NOW)
        screen.draw(surface, replace(view, nudged_at=NOW), NOW + 4)
        assert screen.moving(view, NOW + 4) == (view is ROLLING), name
        assert pixels(surface) == pixels(drawn(view, SIZE, NOW + 4)[1]), name


def test_dice_kept_waiting_by_a_slow_disk_spin_on():
    screen, surface = drawn(ROLLING, SIZE, NOW + 3)
    assert screen.draw(surface, ROLLING, NOW + 3.1)


def test_roll_answers_as_it_is_pressed():
    screen, surface = drawn(START, SIZE, NOW)
    assert screen.draw(surface, replace(START, button=ButtonView("Throw", pressed_at=NOW)), NOW)


def test_each_face_has_its_own_picture():
    views = [replace(CHOOSE, dice=thrown(face)) for face in range(1, 7)]
    assert len({pixels(drawn(view, SIZE, NOW)[1]) for view in views}) == 6


def test_marks_differ_in_shape_and_not_only_in_colour():
    def shape(mark):
        down = mark in (Mark.SELECTED, Mark.SHUT, Mark.RAISE)
        view = replace(START, tiles=(TileView(1, down, mark), *tiles()[1:]), theme="contrast")
        slot = drawn(view, SIZE, NOW)[1].subsurface(20, 55, 90, 145)
        return pygame.mask.from_threshold(slot, (255, 255, 0), (110, 110, 255))

    for (a, first), (b, second) in combinations([(mark, shape(mark)) for mark in Mark], 2):
        unshared = first.count() + second.count() - 2 * first.overlap_area(second, (0, 0))
        assert unshared > 100, (a, b)


def test_art_is_prepared_a_little_at_a_time_until_there_is_none_left(monkeypatch):
    ticks = count()
    monkeypatch.setattr("display.window.screen.perf_counter", lambda: next(ticks) / 1000)
    screen, _ = drawn(START, (810, 490), NOW)
    calls = next(n for n in range(1, 5000) if not screen.prepare())
    assert calls > 1
    assert not screen.prepare()


def test_the_cache_drops_what_was_used_longest_ago():
    cache = Cache()
    cache.limit = 130_000
    image = cache(lambda name: pygame.Surface((100, 100), 0, 32))
    first, second = image("first"), image("second")
    for name in ("third", "first", "fourth"):
        image(name)
    assert cache.used <= cache.limit
    assert image("first") is first
    assert image("second") is not second


def test_a_screenshot_is_a_png_whatever_its_name(tmp_path):
    screenshot(START, NOW, SIZE, tmp_path / "shot")
    assert (tmp_path / "shot").read_bytes().startswith(b"\x89PNG")
    assert pixels(pygame.image.load(tmp_path / "shot")) == pixels(drawn(START, SIZE, NOW)[1])
    with pytest.raises(OSError, match="missing"):
        screenshot(START, NOW, SIZE, tmp_path / "missing" / "shot.png")


def test_the_pubs_name_and_logo_are_shown_and_a_bad_logo_is_skipped(tmp_path):
    def picture(logo):
        themes = {"baize": replace(THEMES["baize"], pub_name="The Red Lion", logo=logo)}
        lines = Screen(SIZE, themes=themes).compose(START, NOW).written
        assert "The Red Lion" in [line.words for line in lines]
        return drawn(START, SIZE, NOW, themes=themes)[1]

    logo = pygame.Surface((300, 200))
    logo.fill((255, 0, 255))
    pygame.image.save(logo, tmp_path / "logo.png")
    data = (tmp_path / "logo.png").read_bytes()
    magenta = pygame.mask.from_threshold(picture(data), (255, 0, 255), (9, 9, 9))
    assert len(magenta.connected_components(500)) == 2  # on the rail, and on the cloth
    assert pixels(picture(data[:40])) == pixels(picture(b""))


def test_the_cache_holds_a_whole_turn_so_no_die_is_drawn_twice(monkeypatch):
    screen, surface = Screen(size := (1024, 600), buttons=False), Surface(size, 0, 32)

    def turn():
        for name in ("holding", "tumble", "choose", "sum-right", "turn-over"):
            screen.draw(surface, *scenes.shown(name))
            while screen.prepare():
                pass

    turn()
    renders = []
    monkeypatch.setattr(die, "_render", lambda *how: renders.append(how) or Surface((1, 1)))
    turn()
    assert [faces for _, _, faces, _ in renders if faces] == []  # the blanks show only at the start


def test_dimming_darkens_every_row_alike_and_needs_little_new_art():
    screen, surface = Screen(size := (1010, 590)), Surface(size, 0, 32)
    dimmed, now = scenes.shown("attract-dimmed")
    awake = screen.compose(replace(dimmed, idle=dimmed.idle._replace(dimmed=False)), now)
    ready = set(awake.sprites(now))
    veil = [sprite for sprite in screen.compose(dimmed, now).sprites(now) if sprite not in ready]
    surface.fill("white")
    surface.blits([(sprite.image, sprite.rect) for sprite in veil])
    assert set(image.tobytes(surface, "RGB")) == {85}
    assert sum(art.get_height() for art in {sprite.image for sprite in veil}) < size[1] / 2
