import pytest

from tests.factories import PlayerFactory
from tests.support.push_service import PushService


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
def with_push(service):
    """Signs someone up on a device that gets push."""

    def sign_up(world, name="Bob"):
        player = PlayerFactory(api=world.api, name=name)
        player.subscription = service.subscription()
        player.post("/me/push", player.subscription)
        return player

    return sign_up
