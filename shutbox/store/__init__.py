"""The SQLite store: its format, its upkeep, and the thread that writes to it."""
