"""Does the level tell the computer players apart, as pupils? python -m tests.benchmarks.level

Every player's pupil number n has the same deals, none of which the anchors were measured on.
"""

import argparse
import statistics
from itertools import pairwise, product
from pathlib import Path

from tutor.data.progress.level_scale import choices_in, level_of
from tutor.practice.level.pupils import Journal, PupilHand

PLAYERS = ("random", "random+standard", "standard", "standard+veteran", "veteran", "expert")


def pupils(journal, game, player, how_many, hands):
    for first in range(0, how_many * hands, hands):
        played = (PupilHand(game, player, "validation", index) for index in range(first, first + hands))
        yield level_of(choices_in(game, journal.losses(hand)) for hand in played)


def share_in_order(*groups):
    """Over every way of taking one pupil from each group. A tie is out of order."""
    return statistics.fmean(
        all(low.value < high.value for low, high in pairwise(each)) for each in product(*groups)
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default="partnership")
    parser.add_argument("--hands", type=int, default=20)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--blends", type=int, default=30, help="pupils of each blend")
    parser.add_argument("--experts", type=int, default=30, help="pupils who are Expert")
    parser.add_argument("--journal", type=Path, help="a file that lets a stopped run carry on")
    options = parser.parse_args()
    journal, found = Journal(options.journal), {}
    for player in PLAYERS:
        how_many = (
            options.blends if "+" in player else options.experts if player == "expert" else options.pupils
        )
        levels = found[player] = list(pupils(journal, options.game, player, how_many, options.hands))
        values = [each.value for each in levels]
        line = f"{player}: {how_many} pupils, mean {statistics.fmean(values):.0f}, from {min(values)} to {max(values)}"
        if "+" not in player:
            covered = sum(each.low <= each.players[player] <= each.high for each in levels)
            mark = statistics.fmean(each.players[player] for each in levels)
            line += f"; its mark, {mark:.0f}, is in the range given for {covered}"
        print(line, flush=True)
    for players in (("random", "standard", "veteran"), ("veteran", "expert")):
        print(f"{' < '.join(players)}: {share_in_order(*map(found.get, players)):.1%}")


if __name__ == "__main__":
    main()
