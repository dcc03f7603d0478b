"""${message}"""

import sqlalchemy as sa
from alembic import op

revision = ${repr(up_revision)}
down_revision = ${repr(down_revision)}


# The last release must keep serving on this: see "Changing the schema" in docs/architecture.md.
# A batch migration on SQLite rebuilds the table and drops its triggers: create them again.
def upgrade() -> None:
    ${upgrades if upgrades else "pass"}
