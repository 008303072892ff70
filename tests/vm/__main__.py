"""Tests the installed box in a virtual machine. docs/install.md says what each stage shows."""

import argparse
import sys
import time
import traceback
from contextlib import suppress
from random import Random

from tests.vm import image, pub_night, setting_up
from tests.vm.machine import Machine

STAGES = {
    stage.__name__.replace("_", "-"): stage
    for stage in (
        *(setting_up.install, pub_night.game, pub_night.watchdog, pub_night.power_cuts),
        *(pub_night.sound, pub_night.idle, pub_night.bad_start, pub_night.boot_files),
        *(setting_up.failed_upgrade, setting_up.read_only, setting_up.uninstall),
    )
}


def _arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.vm", description=__doc__)
    parser.add_argument("stages", nargs="*", metavar="STAGE", help=", ".join(STAGES))
    parser.add_argument("--suite", choices=image.PYTHONS, default="trixie")
    parser.add_argument("--seed", type=int, default=1, help="of the moves and the moments of cuts")
    args = parser.parse_args()
    if unknown := [name for name in args.stages if name not in STAGES]:
        parser.error(f"no stage is called {unknown[0]}. Choose from: {', '.join(STAGES)}")
    if lacking := image.lacking():
        parser.exit(2, f"{lacking}\n")
    return args


def _passes(name, out, card, seed):
    print(name, flush=True)
    box, began = Machine(out), time.monotonic()
    image.copy_card(card, box.card)
    try:
        for finding in STAGES[name](box, Random(seed)):
            print(f"  {finding}", flush=True)
    except Exception:
        traceback.print_exc()
        with suppress(Exception):  # the machine may be past asking
            box.screen(f"failed-{name}")
            (out / f"failed-{name}.log").write_text(box.attempt("journalctl --boot", 30)[1])
        print(f"  FAILED: see failed-{name}.png and the logs in {out}", flush=True)
        return False
    finally:
        box.switch_off()
    print(f"  passed in {time.monotonic() - began:.0f} s", flush=True)
    return True


def main():
    args = _arguments()
    out = image.REPO / "build/vm" / args.suite
    fresh, installed = image.fresh_card(args.suite, out), out / "installed.img"
    image.run("git", "archive", "--output", out / "source.tar", "HEAD", cwd=image.REPO)
    names = args.stages or list(STAGES)
    # Every other stage starts from a copy of the card that `install` left.
    if "install" in names or not installed.exists():
        print("commit", image.run("git", "rev-parse", "--short", "HEAD", cwd=image.REPO), end="")
        installed.unlink(missing_ok=True)
        if not _passes("install", out, fresh, args.seed):
            return "failed: install"
    rest = (name for name in names if name != "install")
    failed = [name for name in rest if not _passes(name, out, installed, args.seed)]
    return f"failed: {', '.join(failed)}" if failed else 0


sys.exit(main())
