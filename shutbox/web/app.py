"""The routes of the live pages. They only read."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.resources import files

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import (
    HTMLResponse,
    JSONResponse,
    PlainTextResponse,
    Response,
    StreamingResponse,
)
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from display.art.theme import THEMES
from engine.contests.honours import HONOURS
from engine.contests.league.seasons import Season
from engine.contests.registry import CONTESTS
from engine.language import later, tr
from shutbox.markup.render import colours, font, render, shared_styles
from shutbox.messages.bad_input import BadInput
from shutbox.sharing.tables import as_plain_data, table_of
from shutbox.web.address import is_private
from shutbox.web.feed import MAX_VIEWERS, Feed
from shutbox.web.pages import Pages

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_KEEP_FOR_A_DAY = {"Cache-Control": "max-age=86400"}  # their addresses hold the version
_TYPES = {
    "live.css": "text/css",
    "tv.css": "text/css",
    "live.js": "text/javascript",
    "stream.js": "text/javascript",
    "tv.js": "text/javascript",
    "icon.svg": "image/svg+xml",
    "serif.ttf": "font/ttf",
}
_FOR_PROGRAMS = ("/api/", "/events")
_REFUSALS = {
    403: later("These pages are only for the local network."),
    404: later("There is no such page."),
    405: later("These pages can only be read."),
    500: later("The box could not show this page."),
    503: later("The box is not ready. Wait a moment."),
}
_WITH_STATUS = {405: {"Allow": "GET, HEAD"}, 503: {"Retry-After": "5", "Refresh": "5"}}


class _NoNumber(Exception):
    """Its message names the part of the address that is wrong."""


async def _refusal(feed: Feed, request: Request, status: int, words: str = "") -> Response:
    """A page in the box's language and colours, or for a program only its words."""
    with suppress(BadInput):
        await feed.latest()  # it sets the language
    words, headers = words or tr(_REFUSALS[status]), _WITH_STATUS.get(status)
    if request.url.path.startswith(_FOR_PROGRAMS):
        return PlainTextResponse(words, status, headers)
    own = feed.pages.public.site.colours if feed.pages else colours(THEMES["baize"])
    page = render("error.html", words=words, colours=own, way_back=status != 403)
    return HTMLResponse(page, status, headers)


class _Door:
    """Refuses every method but GET and HEAD, on any path.

    With `only_nearby` it refuses every address that is not private, as a box's unit does.
    """

    def __init__(self, app: ASGIApp, feed: Feed, only_nearby: bool) -> None:
        self._app, self._feed, self._only_nearby = app, feed, only_nearby

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        host, _ = scope.get("client") or ("", 0)
        answer = self._app
        if self._only_nearby and not is_private(host):
            answer = await _refusal(self._feed, Request(scope), 403)
        elif scope.get("method", "GET") not in ("GET", "HEAD"):
            answer = await _refusal(self._feed, Request(scope), 405)
        await answer(scope, receive, send_with_headers)


class _Viewing(StreamingResponse):
    """A viewer's stream. It gives up its place however it ends."""

    def __init__(self, feed: Feed) -> None:
        super().__init__(feed.events(), media_type="text/event-stream")
        self._feed = feed

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._feed.leave()


@cache
def _static(name: str) -> bytes:
    if name == "serif.ttf":
        return font()
    own = (files(__package__) / "static" / name).read_bytes()
    return shared_styles().encode() + own if name == "live.css" else own


def _number(request: Request, key: str) -> int | None:
    text = request.query_params.get(key)
    if text is not None and not (text.isascii() and text.isdecimal() and len(text) < 6):
        raise _NoNumber(tr("In the address, {key} must be a number, counted from 1.", key=key))
    return None if text is None else int(text)


def make_app(feed: Feed, *, only_nearby: bool = False) -> Starlette:
    def route(path: str, answer: Callable[[Pages, Request], Response]) -> Route:
        async def endpoint(request: Request) -> Response:
            try:
                pages = await feed.latest()
            except BadInput:  # its message is not shown, since it may hold a path
                return await _refusal(feed, request, 503)
            try:
                return answer(pages, request)
            except _NoNumber as mistake:
                return await _refusal(feed, request, 400, str(mistake))
            except BadInput as mistake:
                return await _refusal(
                    feed, request, 404, tr("Not found: {reason}.", reason=mistake)
                )

        return Route(path, endpoint)

    def page(path: str, name: str) -> Route:
        return route(path, lambda pages, _: HTMLResponse(pages.page(name)))

    def league(pages: Pages, request: Request) -> Response:
        season, night = _number(request, "season"), _number(request, "night")
        return HTMLResponse(pages.page("league", season, night))

    def contest(pages: Pages, request: Request) -> Response:
        kind = request.url.path.strip("/")
        return HTMLResponse(pages.page("contest", kind, _number(request, "number")))

    def regular(pages: Pages, request: Request) -> Response:
        return HTMLResponse(pages.page("regular", request.query_params.get("name", "")))

    def table(pages: Pages, request: Request) -> Response:
        if (kind := request.query_params.get("of", Season.KIND)) not in (*CONTESTS, HONOURS):
            raise HTTPException(404)
        number = _number(request, "number" if "number" in request.query_params else "season")
        chosen = table_of(pages.public.contests, kind, number, _number(request, "night"))
        return JSONResponse(as_plain_data(chosen))

    async def events(request: Request) -> Response:
        if request.method == "HEAD":
            return Response(media_type="text/event-stream")
        if feed.admit():
            return _Viewing(feed)
        full = tr("The box already has its {most} viewers.", most=MAX_VIEWERS)
        return PlainTextResponse(full, 503, {"Retry-After": "10", "Connection": "close"})

    async def static(request: Request) -> Response:
        if (name := request.path_params["name"]) not in _TYPES:
            raise HTTPException(404)
        return Response(_static(name), 200, _KEEP_FOR_A_DAY, _TYPES[name])

    async def nowhere(request: Request, _: Exception) -> Response:
        return await _refusal(feed, request, 404)

    async def broken(request: Request, _: Exception) -> Response:
        return await _refusal(feed, request, 500)

    routes = [
        page("/", "home"),
        page("/tv", "tv"),
        page("/regulars", "regulars"),
        route("/regular", regular),
        *(route(f"/{kind}", league if kind == Season.KIND else contest) for kind in CONTESTS),
        route("/api/table", table),
        route("/api/state", lambda pages, _: JSONResponse(pages.public.game.state)),
        Route("/events", events),
        Route("/static/{name}", static),
    ]
    return Starlette(
        routes=routes,
        middleware=[Middleware(_Door, feed, only_nearby)],
        exception_handlers={404: nowhere, 500: broken},
    )
