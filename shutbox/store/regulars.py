"""Who played. A regular has an id for life, so a change of name touches none of their games.

A seat of a game points to a row of `names`, which holds the name as it was spelt then, and the
regular whose it is. All guests belong to regular 0, and a computer to nobody.
"""

import sqlite3

from engine.play import players

GUESTS_ID = 0


def id_of(db: sqlite3.Connection, name: str) -> int | None:
    sql = "SELECT id FROM regulars WHERE identity = ?"
    row = db.execute(sql, (players.identity(name),)).fetchone()
    return int(row[0]) if row else None


def _enrolled(db: sqlite3.Connection, name: str) -> int | None:
    sql = "INSERT OR IGNORE INTO regulars (identity, name) VALUES (?, ?)"
    db.execute(sql, (players.identity(name), name))
    return id_of(db, name)


def _removed(db: sqlite3.Connection, stand_in: str) -> int | None:
    number = players.stand_in_number(stand_in)
    row = db.execute("SELECT id FROM regulars WHERE stand_in = ?", (number,)).fetchone()
    sql = "INSERT INTO regulars (stand_in) VALUES (?)"
    return int(row[0]) if row else db.execute(sql, (number,)).lastrowid


def name_id(db: sqlite3.Connection, name: str) -> int:
    """The row of `names` for a seat, made if need be. It is none that a merge has brought."""
    regular = None if players.level_of(name) else GUESTS_ID
    if players.is_removed(name):
        regular, name = _removed(db, name), ""
    elif players.is_regular(name):
        regular = _enrolled(db, name)
    sql = "SELECT id FROM names WHERE regular IS ? AND text = ?"
    sql += " AND id NOT IN (SELECT name FROM merged_names)"
    if row := db.execute(sql, (regular, name)).fetchone():
        return int(row[0])
    return db.execute("INSERT INTO names VALUES (NULL, ?, ?)", (regular, name)).lastrowid or 0


def present_names(db: sqlite3.Connection) -> dict[int, str]:
    """For each row of `names`, what its player is called now."""
    rows = db.execute(
        "SELECT names.id, CASE WHEN regular > 0 THEN name ELSE text END, stand_in FROM names"
        " LEFT JOIN regulars ON regulars.id = regular"
    )
    return {row: name or players.stand_in(stand_in or 0) for row, name, stand_in in rows}


def seen(db: sqlite3.Connection, name: str) -> None:
    db.execute(
        "UPDATE regulars SET name = ?, seen = (SELECT coalesce(max(seen), 0) + 1 FROM regulars)"
        " WHERE id = ?",
        (name, _enrolled(db, name)),
    )


def most_recent(db: sqlite3.Connection) -> tuple[str, ...]:
    sql = "SELECT name FROM regulars WHERE seen IS NOT NULL ORDER BY seen DESC"
    return tuple(name for (name,) in db.execute(sql))


def remove(db: sqlite3.Connection, regular: int, stand_in: str) -> None:
    """Erases a regular's name, and any merged into it. The id stays, for their seats and turns."""
    sql = "UPDATE regulars SET identity = NULL, name = NULL, seen = NULL, stand_in = ? WHERE id = ?"
    db.execute(sql, (players.stand_in_number(stand_in), regular))
    db.execute("UPDATE names SET text = '' WHERE regular = ?", (regular,))
    own = "SELECT id FROM names WHERE regular = ?"
    db.execute(f"UPDATE corrections SET old_name = '' WHERE name IN ({own})", (regular,))


def erase_left_behind(db: sqlite3.Connection, name: str) -> None:
    """Format 1 took a removed name off the leaderboard, but left it on its games."""
    removed = "SELECT id FROM regulars WHERE identity IS NULL"
    rows = db.execute(f"SELECT id, text FROM names WHERE text != '' AND regular IN ({removed})")
    own = [(row,) for row, text in rows if players.plainly(text) == players.plainly(name)]
    db.executemany("UPDATE names SET text = '' WHERE id = ?", own)


def every_name(db: sqlite3.Connection) -> list[str]:
    """Those on the list, and those whom only past games know."""
    return [name for (name,) in db.execute("SELECT name FROM regulars WHERE name != ''")]


def with_merged(db: sqlite3.Connection, name: str) -> list[str]:
    """A regular's name, and any that were merged into it."""
    own = "SELECT id FROM names WHERE regular = ?"
    sql = f"SELECT old_name FROM corrections WHERE old_name != '' AND name IN ({own})"
    return [name, *(old for (old,) in db.execute(sql, (id_of(db, name),)))]


def note_merge(db: sqlite3.Connection, regular: int, correction: int) -> None:
    """Notes which rows of `names` are that regular's, before they become another's."""
    sql = "INSERT OR IGNORE INTO merged_names SELECT id, ? FROM names WHERE regular = ?"
    db.execute(sql, (correction, regular))


def part(db: sqlite3.Connection, correction: int, name: str) -> None:
    """Gives the rows that were merged to a regular of that name again."""
    db.execute(
        "UPDATE names SET regular = ?, text = ?"
        " WHERE id IN (SELECT name FROM merged_names WHERE correction = ?)",
        (_enrolled(db, name), name, correction),
    )
    db.execute("DELETE FROM merged_names WHERE correction = ?", (correction,))
    db.execute("UPDATE corrections SET old_name = '' WHERE number = ?", (correction,))


def rename(db: sqlite3.Connection, regular: int, name: str) -> int | None:
    """Renames a regular. Anybody else of that name is merged in, and their old id is returned."""
    other = id_of(db, name)
    if other not in (None, regular):
        sql = "UPDATE regulars SET seen = (SELECT max(seen) FROM regulars WHERE id IN (?, ?))"
        db.execute(f"{sql} WHERE id = ?", (regular, other, regular))
        db.execute("DELETE FROM regulars WHERE id = ?", (other,))
    sql = "UPDATE regulars SET identity = ?, name = ? WHERE id = ?"
    db.execute(sql, (players.identity(name), name, regular))
    db.execute("UPDATE names SET text = ? WHERE regular = ?", (name, regular))
    db.execute("UPDATE names SET regular = ? WHERE regular = ?", (regular, other))
    return None if other == regular else other


def never_seated(db: sqlite3.Connection) -> list[str]:
    """The regulars who have had no seat in a game or a contest."""
    seated = "SELECT 1 FROM names WHERE regular = regulars.id"
    sql = f"SELECT name FROM regulars WHERE seen IS NOT NULL AND NOT EXISTS ({seated})"
    return [name for (name,) in db.execute(sql)]
