"""The screen and sound: the only code that imports pygame."""
