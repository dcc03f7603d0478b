"""Today's code beside the last release, which is taken from git."""

import compileall
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from tests.support.postgres import Postgres
from tests.support.variants import released_copy

from .asks import Contender, race
from .games import on_gofish
from .load import spread
from .processes import Running, Storage, gofish, storage

VERSION, _COMMIT = "1.1.0", "9bef6cb"
_STARTS = 9


@contextmanager
def _sources() -> Iterator[dict[str, Path | None]]:
    """Both with their bytecode, as an installed package has."""
    with tempfile.TemporaryDirectory() as folder:
        released = released_copy(Path(folder, "released"), _COMMIT)
        for root in (released, Path(__file__).parents[2]):
            compileall.compile_dir(root / "gofish_server", quiet=1)
        yield {"today": None, VERSION: released}


@contextmanager
def _from(source: Path | None, where: Storage) -> Iterator[Running]:
    with gofish(where, source) as running:
        yield running


def signed_asks(postgres: Postgres | None) -> Iterator[str]:
    with _sources() as sources:
        contenders = {
            name: Contender(partial(_from, source), on_gofish, signs=True)
            for name, source in sources.items()
        }
        results = race(postgres, contenders, rounds=15, games_each=2)
    pairs = list(zip(results["today"], results[VERSION], strict=True))
    yield f"signed asks against {VERSION}: {spread([a.timing.rate / b.timing.rate for a, b in pairs])}"
    yield f"  the worker's CPU for each: {spread([a.cpu_ms / b.cpu_ms for a, b in pairs])}"


def start(postgres: Postgres | None) -> Iterator[str]:
    """From `gofish serve` to the first answer, on a database that an earlier start has made."""
    with _sources() as sources, ExitStack() as stack:
        stored = {name: stack.enter_context(storage(postgres)) for name in sources}
        seconds: dict[str, list[float]] = {name: [] for name in sources}
        for number in range(_STARTS + 1):
            for name in list(sources)[:: 1 if number % 2 else -1]:
                with gofish(stored[name], sources[name]) as running:
                    seconds[name].append(running.seconds_to_start)
    (first, *ours), (their_first, *theirs) = seconds.values()
    ratios = [a / b for a, b in zip(ours, theirs, strict=True)]
    yield f"to the first answer: {spread(ours)} s; against {VERSION}: {spread(ratios)}"
    yield f"  with no database yet, once: {first:.2f} s; against {VERSION}: {first / their_first:.2f}"
