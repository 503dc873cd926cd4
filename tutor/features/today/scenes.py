"""The table's scene, as today's deals show it."""

from __future__ import annotations

from dataclasses import replace

from engine.analysis.match import net_score
from tutor.coach.figures import signed
from tutor.coach.rules import rules_title
from tutor.features.today.deals import DEALS
from tutor.features.today.scorecard import Scorecard
from tutor.features.today.wording import against_both
from tutor.table.game import TableState
from tutor.table.names import sides_in_order
from tutor.table.scene import Choice, Scene, Turn
from tutor.table.scenes import CARRY_ON, scene_of

_ON_YOUR_OWN = (
    "No hints and no undo here. Veteran and Expert play the same cards from your seat, so a poor hand costs "
    "you nothing: just do more with it than they do."
)


def todays_scene(table: TableState, card: Scorecard, place: int) -> Scene:
    scene = replace(
        scene_of(table),
        goal=f"{rules_title(card.day.rules)} · deal {place + 1} of {DEALS}",
        can_hint=False,
        can_undo=False,
        has_hint=False,
        has_undo=False,
        no_notes=_ON_YOUR_OWN,
    )
    if not scene.outcome:
        return scene
    onward = Choice("See the day’s score" if card.is_complete else "Next deal", CARRY_ON, primary=True)
    assert table.hand.result
    nets = [signed(net_score(table.hand.result.scores, side)) for side in sides_in_order(table.view)]
    # Each deal stands alone, so the sheet's last row and last reason, which are about the game, do not apply.
    outcome = replace(
        scene.outcome,
        title=f"You are {against_both(card.deals[place])} on this deal",
        rows=[*scene.outcome.rows[:-1], ("Net points", nets)],
        reasons=scene.outcome.reasons[:-1],
        footnote="Where you parted from them is shown under the table.",
    )
    return replace(scene, outcome=outcome, turn=Turn("", choices=[onward]))
