"""A small typed client for the HTTP API, for bots and scripts."""

from .api import Client
from .connection import ApiError, Unreachable
from .shapes import Line, Listing, View

__all__ = ["ApiError", "Client", "Line", "Listing", "Unreachable", "View"]
