"""Asks once how the dice board is. It blocks, so it is for commands and not for the loop."""

import time

from firmware_bridge.board import ports
from firmware_bridge.board.config import OFF, BoardConfig
from firmware_bridge.board.finding import Finding, State
from firmware_bridge.board.protocol import Conversation

PATIENCE_SECONDS = 1.0  # a kiosk that gets no answer lets go of the port for a moment this often


def _greet(path: str) -> Finding:
    try:
        with ports.opened(path) as port:
            talk = Conversation(time.monotonic())
            while not talk.agreed and not talk.over(now := time.monotonic()):
                ports.exchange(port, talk, b"", now)
                time.sleep(0.01)
    except ports.PORT_ERRORS as error:
        return ports.refusal(path, error)
    return Finding(State.OK, path) if talk.agreed else ports.verdict(path, talk)


def probe_port(path: str, patience: float = PATIENCE_SECONDS) -> Finding:
    give_up_at = time.monotonic() + patience
    while (finding := _greet(path)).state is State.BUSY and time.monotonic() < give_up_at:
        time.sleep(0.05)
    return finding


def probe(config: BoardConfig, listing: ports.Listing | None = None) -> Finding:
    """Of several Picos, the one most like a dice board. The LEDs do not change."""
    if config.port == OFF:
        return Finding(State.OFF)
    likeness = (State.OK, State.OLD_FIRMWARE, State.BUSY, State.NO_PERMISSION, State.NO_FIRMWARE)
    findings = [probe_port(path) for path in ports.candidates(config, listing)]
    ranked = [finding for state in likeness for finding in findings if finding.state is state]
    return (*ranked, *findings, Finding(State.ABSENT))[0]
