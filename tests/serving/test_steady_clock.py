from types import SimpleNamespace

import pytest

from gofish_server.serving.steady_clock import DOUBT_SECONDS, SteadyClock

START, YEAR = 1_800_000_000, 365 * 86400


@pytest.fixture
def after():
    """Lets seconds pass, steps the system clock, and gives the steady time since the start."""
    machine = SimpleNamespace(wall=START, uptime=50)
    clock = SteadyClock(lambda: machine.wall, lambda: machine.uptime)

    def after(seconds, step=0):
        machine.wall += seconds + step
        machine.uptime += seconds
        return clock().timestamp() - START

    return after


@pytest.mark.parametrize("leap", [60, 86400, YEAR])
def test_leap_ahead_that_does_not_last_is_never_seen(after, leap):
    assert [after(1), after(1, leap), after(30), after(1, -leap)] == [1, 2, 32, 33]
    assert [after(DOUBT_SECONDS, leap), after(1, -leap)] == [DOUBT_SECONDS + 33, DOUBT_SECONDS + 34]


def test_leap_that_lasts_is_believed(after):
    assert [after(0, YEAR), after(DOUBT_SECONDS - 1)] == [0, DOUBT_SECONDS - 1]
    assert after(1) == YEAR + DOUBT_SECONDS


def test_step_back_and_its_undoing_are_believed_at_once(after):
    assert [after(1, -YEAR), after(1, YEAR), after(1, 1)] == [1 - YEAR, 2, 4]
