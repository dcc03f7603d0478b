"""One game as a log: its events, the state that they fold into, and what may be added next. Pure."""
