"""Pages that explain: how to play, the review of a game, and a long message."""

from engine.house import reviewing
from engine.language import tr
from engine.menus.page import Back, Close, Content, Entry, Page, Seen, Swap
from engine.play import lessons
from engine.view.pictures import Message
from engine.view.view import TUMBLE_SECONDS


class HowToPlay(Page):
    slide: int = 0

    def content(self, seen: Seen) -> Content:
        kind = seen.house.kind
        last = self.slide == len(kind.lesson) - 1
        following = Entry(tr("Next"), [Swap(HowToPlay(self.slide + 1))])
        return Content(
            tr("How to play {game}", game=tr(kind.title)),
            picture=lessons.as_shown(
                kind.slides(seen.moment)[self.slide], seen.opened_at, seen.moment
            ),
            prompt=tr("Press ROLL to play") if last else tr("Press ROLL for the next step"),
            roll=Entry(tr("Play"), [Close()]) if last else following,
            changes_at=[seen.opened_at + TUMBLE_SECONDS],
        )


class GameReview(Page):
    """The review of the game on the table, which must be over and have a coach."""

    def content(self, seen: Seen) -> Content:
        review = reviewing.finished(seen.reviewing, seen.house)
        return Content(
            tr("Luck or skill?"),
            picture=review or Message((tr("The coach is still working it out…"),)),
            prompt=tr("Press ROLL when you are done"),
            roll=Entry(tr("Done"), [Close()]),
        )


class LongMessage(Page):
    title: str
    paragraphs: tuple[str, ...]

    def content(self, seen: Seen) -> Content:
        return Content(
            self.title,
            picture=Message(self.paragraphs),
            prompt=tr("Press ROLL to play on"),
            roll=Entry(tr("Play on"), [Back()]),
        )
