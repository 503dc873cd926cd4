"""The computer players, in plain words."""

from __future__ import annotations

from typing import NamedTuple


class PlayerDescription(NamedTuple):
    name: str
    summary: str
    habits: tuple[str, ...]


DESCRIPTIONS = {
    "random": PlayerDescription(
        "Random",
        "Knows the rules and nothing else. A gentle first opponent.",
        (
            "Bids up to a limit that it draws by chance, whatever it holds.",
            "Names the suit with the most high cards.",
            "Sends its partner any cards, and plays any legal card.",
        ),
    ),
    "standard": PlayerDescription(
        "Standard",
        "Follows a few rules that you can use at a real table. It is sound but timid, and can be beaten.",
        (
            "Bids a step at a time, up to what the hand makes five times in six.",
            "Sends the bidder trumps, then high cards. Passes back losers, emptying a suit if it can.",
            "Leads its top trump when nobody can beat it, and otherwise its highest other card.",
            "Wins a trick when it can. If not, it gives partner a counter, or an opponent its lowest card.",
            "In two-handed it keeps cards for melds, and wins a trick when it has a meld to lay.",
        ),
    ),
    "veteran": PlayerDescription(
        "Veteran",
        "Plays like a good regular at a club, by named principles that you can learn. It remembers every card.",
        (
            "Bids to its count: meld, plus its tricks, plus partner's help. It does not fight partner for the bid.",
            "Sends the bidder trumps, even out of a marriage, then aces. Keeps both when it passes back.",
            "Cashes bare aces, draws trump as the bidder, and makes the bidder trump when it defends.",
            "Gives counters to partner's tricks and none to yours, and throws in a hopeless hand.",
            "Uses and reads the conventions that the rules switch on.",
        ),
    ),
    "expert": PlayerDescription(
        "Expert",
        "Has learned from millions of hands against itself, and checks each idea. It sees only its own cards.",
        (
            "Imagines hundreds of deals that fit the bids, the meld and the cards played, and plays each one out.",
            "Has learned when bidding is worth more than passing, which is often well past a safe bid.",
            "Plays to make its bid or to set yours, and throws in a hopeless hand.",
            "Near the end of a game, plays to win the game rather than for points.",
            "In two-handed, works out the last twelve tricks exactly.",
            "Uses and reads the conventions that the rules switch on.",
        ),
    ),
}
