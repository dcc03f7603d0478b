"""Who is acting. Routes, commands and jobs call the same services, and differ only in this."""

from typing import Literal, NamedTuple

from ..support.problems import Forbidden, Unauthorized

Role = Literal["player", "arbiter", "reader"]


class Actor(NamedTuple):
    player: str | None = None
    name: str = ""
    token_id: str | None = None
    scope: str = "account"
    role: Role = "player"
    suspended: int = 0
    manager: str | None = None
    language: str | None = None
    only_game: str | None = None
    invite: str | None = None
    address: str = ""
    is_operator: bool = False

    @property
    def me(self) -> str:
        """The player's id, for what only a player can do."""
        if self.player is None:
            raise token_required()
        return self.player

    @property
    def counted_as(self) -> str:
        """Whose limits this draws on."""
        return self.player or self.address

    @property
    def is_arbiter(self) -> bool:
        in_office = self.role == "arbiter" and self.scope == "account" and not self.suspended
        return self.is_operator or in_office

    def require_arbiter(self) -> None:
        if not self.is_arbiter:
            raise not_arbiter()

    def require_unsuspended(self) -> None:
        """A suspended player may still ask, or their clocks would run while they couldn't."""
        if self.suspended:
            raise Forbidden("suspended", "You are suspended. You can only finish your games.")

    def require_unmanaged(self) -> None:
        if self.manager:
            raise managed_account("Your teacher looks after this account, so it can't do that.")

    def require_operator(self) -> None:
        if not self.is_operator:
            raise Forbidden("not_operator", "Only the server's operator can do that.")


def token_required() -> Unauthorized:
    detail = "Send `Authorization: Bearer <token>`. POST /api/v1/players gives you a token."
    return Unauthorized("token_required", detail)


def managed_account(detail: str) -> Forbidden:
    return Forbidden("managed_account", detail)


def not_arbiter() -> Forbidden:
    return Forbidden("not_arbiter", "Only an arbiter can do that.")


# The `gofish` command, and the server's own jobs. They may see every game and every card.
OPERATOR = Actor(is_operator=True)
