"""The dice board's firmware, for MicroPython on a Pico. All but `main` runs under CPython too.

MicroPython has no `typing`, `enum` or `dataclasses`, and never evaluates an annotation.
"""
