"""What each kind of contest has to show on a box that has never held one."""

import json

import pytest

from engine.contests.registry import CONTESTS
from engine.ledger.contests import Contests
from shutbox import cli
from tests.engine.contests.club import table_command


@pytest.mark.parametrize(
    ("options", "facts"),
    [
        ("--season 1", {"season": 1, "nights": 0}),
        ("--of cup", {"number": 0, "winner": None}),
        ("--of teams", {"number": 0, "winner": None}),
        ("--of open", {"number": 0, "closed": False}),
    ],
)
def test_its_table_is_empty(tmp_path, options, facts):
    written = table_command(tmp_path, "--format", "json", *options.split())
    assert json.loads(written) == {**facts, "rows": []}


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--night 1", "there is no season 1: the box has had 0 seasons"),
        ("--season 0", "there is no season 0: the box has had 0 seasons"),
        ("--of cup --number 0", "there is no cup 0: the box has had 0 cups"),
    ],
)
def test_any_other_table_is_refused(tmp_path, capsys, options, said):
    assert cli.main(["table", "--data-dir", str(tmp_path), *options.split()]) == 2
    assert said in capsys.readouterr().err


@pytest.mark.parametrize("kind", CONTESTS)
def test_it_is_not_running(kind):
    assert not CONTESTS[kind].is_running(Contests())
