"""The value of every option at a decision, from one seat's view."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from engine.basics.cards import Seat
from engine.basics.version import VERSION
from engine.play import referee
from engine.play.position import DECLARE_OUT, GIVING, Action
from engine.play.referee import ActionLike
from engine.play.view import View, check_turn
from engine.simulation.evidence import Evidence
from engine.simulation.plans import Plan, actions_worth_a_thought, plans_for
from engine.simulation.pool import check_budget
from engine.simulation.results import Results
from engine.simulation.simulator import Simulation
from engine.strategies import standard, veteran
from engine.strategies.networks import network_choice
from engine.strategies.policy import PolicyLike, make_policy, players_for

SAMPLES = 2000
# A bid made less often than this is a sacrifice or a bluff. It can pay against the players assumed, but
# rests so much on them that nobody is told to make it, or marked down for not doing so.
LEAST_CHANCE = 1 / 3
_BEST_PASSES = 10


@dataclass(frozen=True)
class Option:
    action: Action
    value: float  # `points`, unless the analysis is `for_game`
    stderr: float  # of the difference from the best option
    samples: int
    points: float  # our score on this hand less theirs, on average
    win_chance: float | None  # of the whole game, if the analysis is `for_game`
    evidence: Evidence

    @property
    def is_long_shot(self) -> bool:
        """With the game at stake no bid is one: there may be nothing left to lose."""
        return (
            isinstance(self.action, int)
            and self.win_chance is None
            and (self.make_chance or 0) < LEAST_CHANCE
        )

    @property
    def make_chance(self) -> float | None:
        """That the contract is made: ours after a bid, else that of the side likelier to have it."""
        facts = self.evidence
        if isinstance(self.action, int) or facts.we_bid > facts.they_bid:
            return 1 - facts.we_are_set / facts.we_bid if facts.we_bid else None
        return 1 - facts.they_are_set / facts.they_bid if facts.they_bid else None


@dataclass(frozen=True)
class Analysis:
    seat: Seat
    options: tuple[Option, ...]  # best first
    for_game: bool  # the hand may end the game, so values follow the chance of winning it
    policy: str  # the players assumed
    version: str = VERSION

    @property
    def best(self) -> Option:
        return self.options[0]

    def option(self, action: Action) -> Option:
        return next(option for option in self.options if option.action == action)


def analyze(
    view: View,
    *,
    samples: int = SAMPLES,
    seed: int = 0,
    policy: PolicyLike = "expert",
    also: Iterable[ActionLike] = (),
    threads: int | None = None,
) -> Analysis:
    """Value every legal card, suit or meld, the calls worth a thought or the ten best passes, and `also`."""
    check_turn(view)
    check_budget(samples, threads)
    asked = [referee.checked(view, action) for action in also]
    simulation = Simulation(view, players_for(view.rules, view.seat, policy), seed, threads)
    giving = view.phase in GIVING
    results = simulation.run(
        finalists(simulation, asked, _BEST_PASSES if giving else 24, samples), samples, explain=True
    )
    best = int(results.means.argmax())
    rows = sorted(range(len(results.plans)), key=lambda row: -results.means[row])
    if giving:
        rows = [
            row for rank, row in enumerate(rows) if rank < _BEST_PASSES or results.plans[row].action in asked
        ]
    options = options_of(simulation, results, best)
    return Analysis(
        view.seat, tuple(options[row] for row in rows), simulation.for_game, str(make_policy(policy))
    )


def finalists(simulation: Simulation, asked: list[Action], places: int, samples: int) -> list[Plan]:
    """Race all the options, and return a plan for each of the leaders and each action `asked` about."""
    view = simulation.view
    favourites = [standard.decide(view).action, veteran.decide(view).action, network_choice(view)]
    # Declaring out is always legal and nearly always absurd.
    actions = [each for each in actions_worth_a_thought(view) if each != DECLARE_OUT]
    actions = list(dict.fromkeys([*asked, *favourites, *actions]))
    plans = plans_for(view, actions, simulation.players)
    simulation.weigh_the_game(plans)
    if len(actions) > 100:
        # The first cut rests on few deals, so the passes that good players would think of are spared it.
        return simulation.race(plans, places, max(samples // 160, 2), samples // 4 + 1, [*asked, *favourites])
    return simulation.race(plans, places, samples // 8 + 1, samples // 2 + 1, asked)


def options_of(simulation: Simulation, results: Results, best: int) -> list[Option]:
    return [
        _option(results, row, float(stderr), simulation.for_game)
        for row, stderr in enumerate(results.stderr_against(best))
    ]


def _option(results: Results, row: int, stderr: float, for_game: bool) -> Option:
    (evidence, wins), value = results.evidence(row), float(results.means[row])
    points = evidence.points if for_game else value
    return Option(
        results.plans[row].action, value, stderr, results.deals, points, wins if for_game else None, evidence
    )
