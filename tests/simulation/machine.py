"""Hypothesis chooses the steps and their seeds, and shrinks a run that fails."""

import shutil
import time
import traceback
from contextlib import ExitStack, contextmanager

import hypothesis
from hypothesis import HealthCheck, Phase
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from .acts import coincidences, judging, leagues, looking, people, playing, trouble
from .run import Run
from .site import START, Site

ACTS = {
    act.__name__: act
    for module in (playing, trouble, looking, people, judging, leagues, coincidences)
    for act in module.ACTS
}
SEEDS = st.integers(0, 255)
_MOST_STEPS_SHRUNK = 50
_SHORTENING_SECONDS = 300


def populate(run):
    for _ in range(run.random.randint(3, 6)):
        people.sign_up(run)
    people.sign_up(run, "arbiter")


def on_sqlite(migrated_file):
    @contextmanager
    def new_database(folder, empty):
        if not empty:
            shutil.copy(migrated_file, folder / "gofish.db")
        yield f"sqlite:///{folder}/gofish.db"

    return new_database


def on_postgres(cluster, template):
    return lambda _, empty: cluster.database("template0" if empty else template)


@contextmanager
def life(new_database, population):
    with Site(new_database) as site:
        run = Run(site)
        run.step(populate, population)
        yield run
        run.wind_down()


def tell(new_database, population, *steps):
    """Take these steps, each an act's name and a seed, as a failing run printed them."""
    with life(new_database, population) as run:
        for name, seed in steps:
            run.step(ACTS[name], seed)
    return run


def shorten(new_database, population, steps, failure):
    """Leave out ever smaller stretches of steps, for as long as the same check fails."""
    give_up = time.monotonic() + _SHORTENING_SECONDS

    def fails_alike(fewer):
        if time.monotonic() > give_up:
            return False
        try:
            tell(new_database, population, *fewer)
        except Exception as other:
            return _origin(other) == _origin(failure)
        return False

    endings = (steps[-count:] for count in (1, 4, 16))  # They are quick to try, and often enough.
    steps = next(filter(fails_alike, endings), steps)
    size = len(steps)
    while size > 1:
        size, at = (size + 1) // 2, 0
        while at < len(steps):
            if fails_alike(fewer := steps[:at] + steps[at + size :]):
                steps = fewer
            else:
                at += size
    return steps


def _origin(failure):
    last = traceback.extract_tb(failure.__traceback__)[-1]
    return type(failure), last.filename, last.lineno


def simulate(new_database, seed, runs, steps, tally):
    """What the runs come to is added to `tally`."""
    # Hypothesis gives up after five minutes, in which it hardly shrinks a long run.
    is_long = steps > _MOST_STEPS_SHRUNK
    chosen = hypothesis.settings(
        max_examples=runs,
        stateful_step_count=steps,
        phases=[Phase.generate] if is_long else [Phase.generate, Phase.shrink],
        derandomize=False,
        deadline=None,
        database=None,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    machine = hypothesis.seed(seed)(_machine_on(new_database, tally, taken := []))
    try:
        run_state_machine_as_test(machine, settings=chosen)
    except Exception as failure:
        (_, population), *story = taken
        if is_long:
            story = shorten(new_database, population, story, failure)
        failure.add_note(f"The fewest steps: tell(new_database, {population}, *{story})")
        raise


def _machine_on(new_database, tally, taken):
    """`taken` is kept to the steps of the latest run."""
    # Where each failure came. While one from a step is shrunk, winding down would be wasted.
    failed_in = []

    class Life(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.stack, self.run, self.is_sound = ExitStack(), None, False

        @initialize(seed=SEEDS)
        def populate(self, seed):
            self.run = Run(self.stack.enter_context(Site(new_database)))
            taken.clear()
            self.take(populate, seed)

        def take(self, act, seed):
            taken.append((act.__name__, seed))
            with self.noting_failure("a step"):
                self.run.step(act, seed)

        @contextmanager
        def noting_failure(self, where):
            self.is_sound = False
            try:
                yield
            except Exception as failure:
                if not failed_in:
                    print(f"Shrinking: {failure}"[:500], flush=True)
                failed_in.append(where)
                raise
            self.is_sound = True

        def teardown(self):
            with self.stack:
                if self.is_sound and failed_in[:1] != ["a step"]:
                    with self.noting_failure("the end"):
                        self.run.wind_down()
                    tally.update(self.run.tally, runs=1, days=(self.run.now - START) / 86400)

    for name, act in ACTS.items():
        setattr(Life, name, _rule_for(act))
    return Life


def _rule_for(act):
    def take(self, seed):
        self.take(act, seed)

    take.__name__ = act.__name__
    return rule(seed=SEEDS)(take)
