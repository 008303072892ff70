"""Runs Python in a process of its own, from the project's root."""

import subprocess
import sys

from tests.paths import ROOT


def python(*words, **options):
    command = [sys.executable, *map(str, words)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, timeout=120, **options)
