"""The game in Chromium, beside a page that only starts Pyodide. Run `make site` first."""

import json
import math
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from benchmarks.lines import Line, report
from browser.building.packs import PYODIDE
from browser.building.site import SITE
from tools.hosting import Host, hosted
from tools.site_gallery import chromium

LOADS, TAPS, SLOWED = 7, 100, 4
FRAME_MS, MOST_MEGABYTES = 1000 / 60, 9

_BARE_PAGE = """<!doctype html><body><script>
const worker = new Worker("bare.js", { type: "module" });
worker.onmessage = () => (document.body.innerHTML = "<p id=roll>Ready");
</script>"""
_BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'
_NOTE_WHEN_READY = """new MutationObserver(() => {
    if (document.getElementById("roll")) window.readyAt ??= performance.now();
}).observe(document, { subtree: true, childList: true });"""
# The words are timed by a message that is posted in an animation frame, and so follows its paint.
_TIME_TAPS = """window.answered = []; window.swings = 0;
let liftedAt = 0;
addEventListener("touchend", (event) => (liftedAt = event.timeStamp), true);
new MutationObserver((changes) => {
    const isSwing = changes.some((one) => one.attributeName === "aria-pressed");
    if (isSwing && window.event?.type === "touchend") swings += 1;
    if (liftedAt && changes.some((one) => document.getElementById("spoken").contains(one.target))) {
        const since = liftedAt, channel = new MessageChannel();
        channel.port1.onmessage = () => answered.push(performance.now() - since);
        requestAnimationFrame(() => channel.port2.postMessage(0));
        liftedAt = 0;
    }
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });"""


def _first_visit(browser: Browser, host: Host) -> Page:
    context = browser.new_context(
        viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True
    )
    context.add_init_script(_NOTE_WHEN_READY)
    host.sent.clear()
    page = context.new_page()
    page.goto(host.address)
    page.wait_for_selector("#roll", timeout=120_000)
    return page


def _load(browser: Browser, host: Host) -> tuple[float, float, float]:
    """The seconds until ROLL works, those until the first paint, and the megabytes fetched."""
    page = _first_visit(browser, host)
    began, ready, painted = page.evaluate(
        """[performance.timeOrigin, readyAt,
            performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? readyAt]"""
    )
    page.context.close()
    size = sum(sent.size for sent in host.sent if sent.at <= (began + ready) / 1000)
    return ready / 1000, painted / 1000, size / 1e6


def _loads(browser: Browser, host: Host) -> Iterator[Line]:
    with TemporaryDirectory() as folder, hosted(Path(folder)) as bare:
        shutil.copytree(PYODIDE, folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(_BARE_PAGE, "utf-8")
        Path(folder, "bare.js").write_text(_BARE_WORKER, "utf-8")
        # The host compresses each file at its first request, so the first pair does not count.
        pairs = [(_load(browser, host), _load(browser, bare)) for _ in range(LOADS + 1)][1:]
    ready, painted, size = (median(ours[n] for ours, _ in pairs) for n in range(3))
    baseline = median(theirs[0] for _, theirs in pairs)
    yield Line("The first roll is possible", ready, baseline, "s", 1.4)
    yield Line("The table is on the screen", painted, baseline, "s", 0.25)
    yield Line("Fetched before the first roll", size, MOST_MEGABYTES, "MB", 1)


def _until_shown(trace: bytes) -> list[float]:
    """The milliseconds from each lifted finger until its frame was on the screen.

    A tile swings inside the event, so that frame shows the swing. A page can ask for these times
    too, but gets them only to the nearest 8 ms.
    """
    begun = (event for event in json.loads(trace)["traceEvents"] if event["ph"] == "b")
    timed = (event["args"]["data"] for event in begun if event["name"] == "EventTiming")
    return [one["duration"] for one in timed if one["type"] == "touchend"]


def _taps(browser: Browser, host: Host, game: str, controls: list[str]) -> Iterator[Line]:
    page = _first_visit(browser, host)
    for button in ("#tools >> text=New game", f"b:text-is('{game}')", "#roll"):
        page.wait_for_timeout(600)
        page.tap(button)
    page.tap("text=Hint")
    page.wait_for_selector(".is-hinted, .hinted", timeout=120_000)  # so the coach has finished
    page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    page.evaluate(f"() => {{ {_TIME_TAPS} }}")
    places = [page.locator(f"[data-control='{one} ']").bounding_box() for one in controls]
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    for tap in range(TAPS):
        place = places[tap // 2 % len(places)]
        assert place
        page.touchscreen.tap(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)
        page.wait_for_timeout(400 + tap % 17)
    shown = _until_shown(browser.stop_tracing())
    answered, swings = page.evaluate("[answered, swings]")
    page.context.close()
    if swings != TAPS or len(shown) != TAPS:
        raise SystemExit(f"{swings} of {TAPS} taps showed at once, and {len(shown)} were timed")
    name = controls[0].split()[0]
    yield Line(f"A tapped {name} moves, p95", quantiles(shown, n=20)[18], FRAME_MS, "ms", 3)
    yield Line("  the words follow, p95", quantiles(answered, n=20)[18], FRAME_MS, "ms", math.inf)


def _lines() -> Iterator[Line]:
    with hosted(SITE) as host, chromium() as browser:
        yield from _loads(browser, host)
        yield from _taps(browser, host, "Shut the Box", [f"tile {n}" for n in range(1, 10)])
        yield from _taps(browser, host, "Turtle Dice: long", [f"die {n}" for n in range(1, 6)])


if __name__ == "__main__":
    raise SystemExit(report(_lines()))
