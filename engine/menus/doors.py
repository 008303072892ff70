"""The ways into the menus. Their pages load when one is first opened, not at start-up."""

from engine.inputs import Tiles
from engine.menus.navigator import Navigator, Page, PageMaker


def main(menu: Navigator) -> Page:
    from engine.menus import home

    return home.main(menu)


def keep_or_new(menu: Navigator, put_back: Tiles | None = None) -> Page:
    from engine.menus import home

    return home.keep_or_new(menu, put_back)


def how_to_play(menu: Navigator) -> Page:
    from engine.menus import learn

    return learn.how_to_play(menu)


def service(menu: Navigator) -> PageMaker:
    from engine.menus import lock, service

    return lock.asking_code(menu, service.service)
