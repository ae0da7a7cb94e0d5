"""Warming up gives way to play."""

from app.cli import lulls


def test_a_step_waits_for_as_long_as_the_server_is_busy(monkeypatch):
    happened, busy = [], iter([True, True, False, False])
    monkeypatch.setattr(lulls, "_is_busy", lambda: next(busy))
    monkeypatch.setattr(lulls, "time", type("Clock", (), {"sleep": lambda _seconds: happened.append("wait")}))
    lulls._take(happened.append(step) for step in ("first", "second"))
    assert happened == ["first", "wait", "wait", "second"]
