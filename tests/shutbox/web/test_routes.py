"""The live pages' routes, without a browser."""

import json
import re
from threading import Thread

import httpx
import pytest

from shutbox.settings.layers import Sources
from shutbox.store.folder import Folder
from shutbox.web import live_folder, sources
from shutbox.web.feed import Feed
from shutbox.web.server import listen, serve
from tests.engine.contests.club import Club, table_command
from tests.shutbox.store.helpers import MID_GAME, SlowDisk
from tests.shutbox.web.helpers import Landing, publishing

PAGES = ("/", "/tv", "/league", "/league?night=1", "/cup", "/regulars", "/regular?name=ann")
PAGES += ("/teams", "/open")
ALL = (*PAGES, "/api/table", "/api/state")
STATIC = [f"/static/{name}" for name in ("live.css", "tv.css", "live.js", "stream.js", "tv.js")]
ODD = '<i>"&{{7*7}}'


@pytest.fixture
def client(tmp_path):
    stored = sources.Stored(Folder(tmp_path), Sources({}, {}))
    feed, listener = Feed(sources.Published(live_folder(tmp_path)), stored), listen("127.0.0.1", 0)
    address = f"http://127.0.0.1:{listener.getsockname()[1]}"
    with httpx.Client(base_url=address, trust_env=False, timeout=None) as client:
        rule = {"only_nearby": False}
        Thread(
            target=serve, args=(feed, listener, lambda: not client.is_closed), kwargs=rule
        ).start()
        yield client


@pytest.fixture
def box(tmp_path):
    box = publishing(tmp_path, players=["Ann", "Bob", ODD], league=True).turns(19, 43, 36)
    box.contests("Draw a cup").pick("Everybody").press()
    return box.choose("Draw").leave_menu()


def everything(client, paths=ALL):
    return "\n".join(client.get(path).text for path in paths)


def test_every_route_answers_get_and_head_and_refuses_the_rest(box, client):
    for path in (*ALL, *STATIC, "/static/serif.ttf"):
        assert (client.get(path).status_code, client.head(path).status_code) == (200, 200)
    for path in (*ALL, "/events", "/nowhere"):
        for method in ("POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE"):
            answer = client.request(method, path)
            assert (answer.status_code, answer.headers["allow"]) == (405, "GET, HEAD")


@pytest.mark.parametrize(
    ("path", "status"),
    [
        *(("/nowhere", 404), ("/static/app.py", 404), ("/regular?name=Nobody", 404)),
        *(("/league?season=2", 404), ("/api/table?night=0", 404), ("/api/table?night=x", 400)),
    ],
)
def test_what_there_is_not_is_refused(tmp_path, client, path, status):
    publishing(tmp_path, players="Ann", league=True).turns(43)
    assert client.get(path).status_code == status


def test_the_table_is_that_of_the_command(box, client, tmp_path):
    for query, options in (("", ()), ("?night=1", ("--night", 1)), ("?of=cup", ("--of", "cup"))):
        command = json.loads(table_command(tmp_path, "--format", "json", *options))
        assert client.get(f"/api/table{query}").json() == command and len(command["rows"]) == 3


def test_the_state_follows_the_tiles(tmp_path, client):
    box = publishing(tmp_path, players="Ann,Bob").play(f"{MID_GAME}; down 3")
    state = client.get("/api/state").json()
    assert state.pop("players") == ["Ann", "Bob"] and state["selected"] == [3]
    assert state.items() < box.state().items()
    page = client.get("/").text
    assert "Ann needs 4" in page
    assert re.findall(r'"(shut|chosen)"><span>(\d)', page) == [
        ("shut", "2"),
        ("chosen", "3"),
        ("shut", "9"),
    ]


def test_turtle_dice_shows_its_card(tmp_path, client):
    box = publishing(tmp_path, game="turtle_dice", players="Ann", columns=1)
    box.play("dice 2 3 4 5 6  1 1 1 1 2; press; touch box large_straight 1; press")
    page = client.get("/tv").text
    assert re.search(r"Large straight</th>\s*<td>40<", page) and "2 rolls left" in page


def test_names_stay_text(box, client):
    for path in ("/", "/tv", "/league", "/cup", "/regulars", "/regular?name=%3Ci%3E%22%26{{7*7}}"):
        page = client.get(path).text
        assert "&lt;i&gt;" in page and "{{7*7}}" in page and '<i>"' not in page


def test_nothing_is_loaded_from_elsewhere(box, client):
    text = everything(client, (*PAGES, *STATIC))
    assert not re.search(r"https?:|[\"'(]//|@import", text)
    assert client.get("/").headers["content-security-policy"].startswith("default-src 'self'")


def test_a_removed_name_is_nowhere(box, client, tmp_path):
    assert "Bob" in everything(client)
    box.through_menu("Landlord", "Regulars", "Bob", "Remove", "Remove").leave_menu()
    assert "bob" not in everything(client).lower()
    assert client.get("/regular?name=Bob").status_code == 404
    assert "bob" not in repr(box.landing.files.latest).lower()


@pytest.mark.parametrize(
    ("settings", "steps"),
    [
        ({}, ""),
        ({}, MID_GAME),
        ({}, "dice 1 1  1 1; press; down 2; press; wait 3"),
        ({"throw": "hand"}, "down 9"),
        ({"game": "turtle_dice"}, "dice 1 2 3 4 5; press"),
    ],
)
def test_the_code_cannot_be_told_from_anything_that_is_published(tmp_path, settings, steps):
    def published_with(code):
        box, seen = publishing(tmp_path / code, **settings).play(steps), []
        box.landing.watch = lambda: seen.append(box.landing.files.latest)
        box.through_menu("Landlord", "Choose a code").play(
            f"up all; down {code}; up all; down {code}"
        )
        box.wait(70)  # the menu closes, and the code's tiles still lie there
        assert box.loop.house.lock.code and not box.menu
        return [
            public for before, public in zip([None, *seen], seen, strict=False) if public != before
        ]

    assert published_with("1 3 4 2") == published_with("6 5 2 3")


@pytest.mark.parametrize("disk_seconds", [0.0, 2.0])
def test_a_roll_and_what_it_decides_come_no_sooner_than_on_the_screen(tmp_path, disk_seconds):
    landing, disk = Landing(tmp_path), SlowDisk(disk_seconds)
    disk.watch = landing.show
    rig = {"board": disk, "writer": disk}
    box = landing.box = Club(tmp_path, players="Ann", league=True, league_turns=1, rig=rig)
    box.play("wait 9; dice 1 1  1 1; press; wait 9; down 2")
    before, moments = landing.files.latest, []
    landing.watch = lambda: moments.append((box.view.phase.value, landing.files.latest))
    box.play("press; wait 9")
    assert [phase for phase, _ in moments].count("rolling") > 0
    for phase, public in moments:
        if phase == "rolling":
            assert public.game.state["dice"] == [] and public.game.state["totals"] == [0]
            assert (public.contests, public.people) == (before.contests, before.people)
    assert moments[-1][1].game.state["totals"] == [43] and moments[-1][1].people != before.people


def test_with_no_game_publishing_it_reads_the_store_and_holds_a_new_roll_back(
    tmp_path, client, monkeypatch
):
    assert client.get("/api/table").json() == {"season": 1, "nights": 0, "rows": []}
    box, waits = Club(tmp_path, players="Ann", league=True).play(MID_GAME), []
    written = (tmp_path / "shutbox.db-wal").stat().st_mtime
    monkeypatch.setattr(
        sources, "time", type("Time", (), {"time": lambda: written, "sleep": waits.append})
    )
    state = client.get("/api/state").json()
    assert [state[key] for key in ("phase", "dice", "open")] == [
        "choose",
        [2, 2],
        box.state()["open"],
    ]
    assert waits == [pytest.approx(1.2, abs=0.01)]
    assert client.get("/api/table").json()["rows"][0]["player"] == "Ann"


def test_what_a_killed_game_has_left_does_not_outlast_the_next_start(tmp_path, client):
    publishing(tmp_path).play("dice 5 6; press").close()
    Club(tmp_path).play("dice 2 2; down 9 2; press")
    assert client.get("/api/state").json()["dice"] == [2, 2]


def test_a_damaged_store_gives_a_plain_page_with_no_path(tmp_path, client):
    (tmp_path / "shutbox.db").write_bytes(b"junk" * 999)
    answer = client.get("/tv")
    assert (answer.status_code, answer.headers["refresh"]) == (503, "5")
    assert "The box is not ready. Wait a moment." in answer.text and "shutbox.db" not in answer.text


@pytest.mark.parametrize(
    ("method", "path", "status", "words"),
    [
        ("GET", "/nowhere", 404, "Diese Seite gibt es nicht."),
        ("GET", "/static/app.py", 404, "Diese Seite gibt es nicht."),
        ("GET", "/teams?number=2", 404, "Teamspiel 2"),
        ("GET", "/league?night=x", 400, "night eine Zahl"),
        ("POST", "/", 405, "nur lesen"),
    ],
)
def test_an_error_is_a_page_in_the_boxs_language_with_a_way_back(
    tmp_path, client, method, path, status, words
):
    publishing(tmp_path, language="de")
    answer = client.request(method, path)
    assert (answer.status_code, words in answer.text) == (status, True)
    assert '<a href="/"><b>Zurück zum Spiel' in answer.text and "--felt:#" in answer.text


def test_nothing_is_used_that_is_known_to_be_too_new_for_a_television(box, client):
    """`make test-old-tv` asks the old browser itself."""
    styles, scripts = everything(client, STATIC[:2]), everything(client, STATIC[2:])
    too_new = r"#([0-9a-f]{4}){1,2}\b|\b(grid|gap|anywhere|inset|clamp)\b|\b(min|max)\(|:(is|has)\("
    assert not re.search(too_new, styles)
    assert not re.search(r"\b(async|await)\b|\?\.|\?\?|catch \{", scripts)


def test_the_roll_of_honour_is_that_of_the_command(box, client, tmp_path):
    box.contests("New season", "Start it").leave_menu()
    command = json.loads(table_command(tmp_path, "--format", "json", "--of", "honours"))
    assert command["rows"] and client.get("/api/table?of=honours").json() == command
