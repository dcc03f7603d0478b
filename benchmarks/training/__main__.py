from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click

from gofish_server.bots import learned

from .schooling import COURSES
from .stages import train


@click.command(context_settings={"show_default": True})
@click.argument("families", nargs=-1, type=click.Choice(list(COURSES)))
@click.option(
    "--to",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default=Path(learned.__file__).with_name("weights"),
    help="The folder for the weights.",
)
@click.option("--seed", type=click.IntRange(0), default=0)
@click.option(
    "--length", type=click.FloatRange(0, min_open=True), default=1.0, help="As a multiple."
)
def main(families: tuple[str, ...], folder: Path, seed: int, length: float) -> None:
    """Train the networks of these families, or of all, from nothing."""
    with ProcessPoolExecutor(2) as pool:
        train(dict.fromkeys(families or COURSES), folder, seed, length, pool)


if __name__ == "__main__":
    main()
