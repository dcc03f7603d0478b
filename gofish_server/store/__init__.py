"""Tables, transactions, appending and reading. The same behaviour on SQLite and Postgres."""
