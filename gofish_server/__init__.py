"""An event-sourced Go Fish server. docs/python.md lists the public Python API."""

__version__ = "1.2.0"
