"""The kinds of error, by which practice is sorted. The keys are stored with the learner's record."""

from __future__ import annotations

from typing import NamedTuple

from engine.strategies.principles import PRINCIPLES


class Theme(NamedTuple):
    name: str
    lesson: str


THEMES: dict[str, Theme] = {
    **{name: Theme(each.title, each.sentence) for name, each in PRINCIPLES.items()},
    "overbid": Theme("Overbid", "Stop when being set would cost more than the contract is likely to bring."),
    "underbid": Theme("Underbid", "Naming trump is worth a lot, so do not give up the contract cheaply."),
    "bid-over-partner": Theme("Bid over partner", "Outbid your partner only with a much better hand."),
    "bid-size": Theme("Size of the bid", "Raise by one step, unless a jump shows meld or shuts others out."),
    "trump-choice": Theme("Choice of trump", "Weigh a suit's length and top cards as well as its meld."),
    "broke-meld": Theme("Broke meld", "Count your meld before and after you part with a card."),
    "missed-meld": Theme("Missed meld", "Look for the melds that one or two more cards would complete."),
    "kept-trump": Theme("Kept trump from the bidder", "The bidder needs your trumps more than you do."),
    "gave-up-strength": Theme(
        "Gave up a winner", "As bidder, keep your trumps and aces and part with losers."
    ),
    "missed-void": Theme("Missed a void", "Empty a side suit, and you can trump when it is led."),
    "pass-choice": Theme(
        "Choice of cards to give", "Put the winners in the bidder's hand, and the losers out of it."
    ),
    "missed-counter": Theme("Missed counter", "When your side is taking the trick, put points on it."),
    "fed-counter": Theme(
        "Fed a counter", "When the trick is going to an opponent, give it as little as you can."
    ),
    "missed-trick": Theme("Missed a trick", "Take a trick that is worth having while you can."),
    "losing-lead": Theme("Losing lead", "Lead a card that is likely to win, or one that is cheap to lose."),
    "wasted-winner": Theme("Wasted a high card", "Keep a high card for a trick where it makes a difference."),
    "ace-trumped": Theme("Ace trumped", "Cash a side ace while the opponents can still follow suit."),
    "led-into-trump": Theme("Led into a trump", "Notice who is out of a suit before you lead it."),
    "trump-lead": Theme(
        "When to lead trump", "Lead trump when that draws the opponents' trumps and leaves yours."
    ),
    "card-choice": Theme("Planning the play", "Think of the tricks to come as well as this one."),
    "lead-to-partner": Theme(
        "Lead to partner", "Lead the suit in which partner can win, with a top card or a trump."
    ),
    "discard": Theme(
        "Choice of discard", "Discard the card that is least likely to win a trick, or to guard a winner."
    ),
    "bury-counters": Theme(
        "Bury counters", "Bury counters that are likely to be caught: buried points count for you."
    ),
    "keep-the-side-suit": Theme(
        "Keep the side suit",
        "As bidder, keep a second long suit whole: once trump is drawn, its small cards can win.",
    ),
    "deny-the-save": Theme(
        "Keep them from saving",
        "A defender's meld counts only once it is saved in the play, so note who has not saved yet.",
    ),
    "deny-meld": Theme(
        "Keep them from melding", "Only a trick's winner may meld, so winning can cost your opponent a meld."
    ),
    "meld-order": Theme(
        "Choice of meld", "One trick allows one meld, so choose the order that scores most in all."
    ),
    "throw-in": Theme("Throwing in", "Throw in only when the contract is all but hopeless."),
    "moon": Theme("Shooting the moon", "Shoot the moon only when you expect to win every trick."),
    "redeal": Theme("Asking for a redeal", "Ask for a redeal when the hand is worse than an average one."),
    "declaring": Theme(
        "Declaring out", "Keep count, and declare out as soon as you reach the target, never before."
    ),
    "game-score": Theme(
        "Playing to the score", "Near the end, play to win the game and not for the most points."
    ),
}
