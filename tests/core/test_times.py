from datetime import UTC, datetime, timedelta, timezone

import pytest

from gofish_server.support.times import stamp


@pytest.mark.parametrize("microsecond", [0, 1, 999, 1000, 120_000, 999_999])
@pytest.mark.parametrize("hours", [0, -7])
def test_stamp_has_whole_milliseconds_in_utc(microsecond, hours):
    moment = datetime(2027, 1, 2, 23, 4, 5, microsecond, timezone(timedelta(hours=hours)))
    true = moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
    assert stamp(moment) == true
