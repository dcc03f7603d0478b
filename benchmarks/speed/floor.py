"""The floor: a bare Flask route with one durable insert."""

import os
from typing import Any

from flask import Flask, request
from sqlalchemy import Column, Integer, MetaData, Table, Text, create_engine, event, insert

engine = create_engine(os.environ["PEER_URL"], isolation_level="AUTOCOMMIT", pool_size=16)
moves = Table("moves", MetaData(), Column("id", Integer, primary_key=True), Column("body", Text))
_INSERT = insert(moves)

if engine.name == "sqlite":

    @event.listens_for(engine, "connect")
    def durable(connection: Any, _: Any) -> None:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")


moves.create(engine, checkfirst=True)
app = Flask(__name__)


@app.post("/api/v1/games/<game>/asks")
def ask(game: str) -> tuple[dict[str, bool], int]:
    with engine.connect() as connection:
        connection.execute(_INSERT, {"body": request.get_data(as_text=True)})
    return {"ok": True}, 201
