"""What the engine raises."""


class IllegalAsk(ValueError):
    """An ask that the rules refuse. `code` is stable; the message is for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class InvalidSetup(ValueError):
    """Rules, cards or seats that no game can be dealt from."""
