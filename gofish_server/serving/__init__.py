"""Running the app on gunicorn with gevent.

`launch` checks the set-up and binds the port, then replaces the process with `master`. That
imports almost nothing, so each `worker` loads ssl and psycopg after gevent has patched them.
"""

HANDOVER_VARIABLE = "_GOFISH_HANDOVER"
