"""When the flight recorder's file makes way for a new one."""

import pytest

from shutbox.store.flight_log import FILE_BYTES, FILES, append_to_log


def test_only_a_full_file_is_set_aside_and_only_where_a_stretch_begins(tmp_path):
    old, log = (tmp_path / name for name in FILES)
    for lines in (["load 1", "press"], ["load 2", "x" * FILE_BYTES], ["down 1"]):
        append_to_log(tmp_path, lines)
    full = log.read_text()
    assert not old.exists() and full.startswith("\nload 1\npress\n\nload 2\n")
    append_to_log(tmp_path, ["load 3"])
    assert (old.read_text(), log.read_text()) == (full, "\nload 3\n")


@pytest.mark.parametrize(("size", "set_aside"), [(256 * 1024, False), (256 * 1024 + 1, True)])
def test_a_file_is_full_once_it_is_past_256_kib(tmp_path, size, set_aside):
    old, log = (tmp_path / name for name in FILES)
    log.write_text("x" * size)
    append_to_log(tmp_path, ["load 1"])
    assert old.exists() == set_aside
