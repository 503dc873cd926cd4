"""The stages of a hand, by which decisions are grouped."""

from engine import Phase

BIDDING, PASSING, PLAYING, MELDING = STAGES = ("Bidding", "Passing", "Card play", "Melding")
STAGE_OF = {
    Phase.AUCTION: BIDDING,
    Phase.TRUMP: BIDDING,
    Phase.PASS: PASSING,
    Phase.RETURN: PASSING,
    Phase.BURY: PASSING,
    Phase.PLAY: PLAYING,
    Phase.MELD: MELDING,
}
