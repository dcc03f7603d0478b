"""Running the app on gunicorn with gevent.

`launch` has a child process check the set-up, binds the port, and becomes the `master`. So that
imports little, and each `worker` loads SQLAlchemy, Flask and psycopg after gevent has patched.
"""
