"""`python -m tutor.practice.level.anchors` measures the computer players, and rewrites the level's anchors."""

from __future__ import annotations

import argparse
import json
import statistics
from collections import defaultdict
from pathlib import Path

from engine import make_rules
from engine.rules.games import PRESETS
from tutor.data.progress.level_scale import ANCHORS_FILE, ANCHORS_FORMAT, PARTS, PLAYERS, Anchor, choices_in
from tutor.practice.level.pupils import Journal, PupilHand

HANDS, OPENINGS = 40, 200


def measured(journal: Journal, game: str, player: str, hands: int, openings: int) -> dict[str, Anchor]:
    """A hand has few calls and passes, so `openings` more are played as far as the first lead."""
    played = [PupilHand(game, player, "anchors", index) for index in range(hands)]
    if make_rules(game).has_auction:
        played += [
            PupilHand(game, player, "anchors before the lead", index, False) for index in range(openings)
        ]
    costs = defaultdict(list)
    for hand in played:
        for choice in choices_in(game, journal.losses(hand)):
            costs[choice.part].append(choice.cost)
    return {
        part: Anchor(round(statistics.fmean(each), 2), round(statistics.pvariance(each), 1), len(each))
        for part in PARTS
        if (each := costs[part])
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--hands", type=int, default=HANDS, help="of each game; partnership gets twice as many"
    )
    parser.add_argument("--openings", type=int, default=OPENINGS, help="more hands, as far as the first lead")
    parser.add_argument("--journal", type=Path, help="a file that lets a stopped run carry on")
    options = parser.parse_args()
    journal, games = Journal(options.journal), {}
    for game in PRESETS:
        hands = options.hands * (2 if game == "partnership" else 1)
        by_player = {player: measured(journal, game, player, hands, options.openings) for player in PLAYERS}
        parts = [part for part in PARTS if all(part in each for each in by_player.values())]
        if not parts or any(by_player["random"][part].mean <= 0 for part in parts):
            parser.error(f"too few hands to tell Random from Veteran in {game}")
        games[game] = {
            part: {player: by_player[player][part]._asdict() for player in PLAYERS} for part in parts
        }
        for part in parts:
            print(game, part, {player: by_player[player][part].mean for player in PLAYERS}, flush=True)
    ANCHORS_FILE.write_text(
        json.dumps({"format": ANCHORS_FORMAT, "games": games}, indent=1) + "\n", encoding="utf-8"
    )


if __name__ == "__main__":
    main()
