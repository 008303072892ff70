"""The screen and sound: the only code that imports pygame."""

import os

# pygame greets standard output as it is imported, and that belongs to the program's results.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
