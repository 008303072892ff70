"""When the flight recorder's file makes way for a new one."""

from shutbox.store.flight_log import FILE_BYTES, FILES, append_to_log


def test_only_a_full_file_is_set_aside_and_only_where_a_stretch_begins(tmp_path):
    old, log = (tmp_path / name for name in FILES)
    for lines in (["load 1", "press"], ["load 2", "x" * FILE_BYTES], ["down 1"]):
        append_to_log(tmp_path, lines)
    full = log.read_text()
    assert not old.exists() and full.startswith("\nload 1\npress\n\nload 2\n")
    append_to_log(tmp_path, ["load 3"])
    assert (old.read_text(), log.read_text()) == (full, "\nload 3\n")
