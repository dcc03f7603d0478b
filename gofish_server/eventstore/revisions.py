"""The schemas that this version knows, from the migrations' names, since Alembic is slow to load."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
SCRIPTS = (
    _PACKAGE / "migrations"
    if (_PACKAGE / "migrations").is_dir()
    else _PACKAGE.parent / "migrations"
)
REVISIONS = sorted(path.name.partition("_")[0] for path in SCRIPTS.glob("versions/[0-9]*.py"))
