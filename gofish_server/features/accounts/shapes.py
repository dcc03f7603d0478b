"""The bodies and answers of the routes."""

from typing import Literal

from pydantic import BaseModel, Field

from ...api.fields import Body, Name


class NewPlayer(Body):
    name: Name
    device: Name | None = Field(None, description="A label for this token")


class Rename(Body):
    name: Name


class SignIn(Body):
    code: str = Field(
        max_length=500, description="A recovery code, or a device's or a mailed link, or its code"
    )
    device: Name | None = Field(None, description="A label for this token")


class NewToken(Body):
    scope: Literal["play"]
    device: Name | None = Field(None, description="A label for this token")


class Player(BaseModel):
    id: str
    name: str


class Players(BaseModel):
    players: list[Player]


class Session(BaseModel):
    player: Player | None


class SignedIn(Player):
    token: str


class SignedUp(SignedIn):
    recovery_code: str


class RecoveryCode(BaseModel):
    recovery_code: str


class Link(BaseModel):
    code: str
    url: str
    expires_at: str


class Token(BaseModel):
    id: str
    label: str
    created_at: str
    current: bool
    scope: Literal["account", "play"]


class IssuedToken(BaseModel):
    id: str
    token: str
    scope: Literal["play"]


class Tokens(BaseModel):
    tokens: list[Token]
