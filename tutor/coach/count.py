"""The count in words: how it is made under some rules, and how it comes out for a hand."""

from __future__ import annotations

from engine import Cards, Rules
from engine.play.choices import trump_suits
from engine.rules.count import Count, Row, Term, recipe_for
from tutor.coach.words import capital, listing

# Each follows its figure: "20 for each ace".
_TERMS = {
    "long_trump": "for each trump beyond the first {short_trumps}",
    "top_trump": "for each ace or ten of trump",
    "ace": "for each ace, trump or not",
    "help": "with any hand",
    "run_less_one": "for being one card short of a run",
    "run_less_two": "for being two cards short of a run",
    "three_aces": "for aces in just three suits",
    "pinochles_less_one": "for being one card short of a double pinochle",
    "shown": "for partner's bidding",
}
_HELD = {
    "long_trump": "trump{s} beyond the first {short_trumps}",
    "top_trump": "ace{s} or ten{s} of trump",
    "ace": "ace{s}",
}


def count_in_words(count: Count) -> str:
    """Such as "Meld 60, your tricks 110, partner's help 150: 320"."""
    return f"{capital(', '.join(f'{row.label.lower()} {row.points}' for row in count.rows))}: {count.total}"


def help_name(rules: Rules) -> str:
    return "partner's help" if rules.has_partners else "the widow's help"


def term_rule(name: str, points: int, rules: Rules) -> str:
    return f"{points} {_TERMS[name].format(short_trumps=recipe_for(rules).short_trumps)}"


def tricks_rule(rules: Rules) -> str:
    return listing(term_rule(*each, rules) for each in recipe_for(rules).tricks.items())


def help_rule(rules: Rules) -> str:
    terms = [term_rule(*each, rules) for each in recipe_for(rules).help.items()]
    return f"{terms[0]}, plus {listing(terms[1:])}" if len(terms) > 1 else listing(terms) or "nothing"


def calls_rule(rules: Rules) -> str:
    """What partner's calls add. Empty where they add nothing."""
    recipe, adds = recipe_for(rules), []
    if recipe.partner_bid:
        adds.append(f"{recipe.partner_bid} more if partner has bid")
    if rules.has_partners and (rules.meld_bids or rules.aces_bid):
        adds.append(f"whatever meld partner has shown beyond {recipe.usual_meld}")
    return f"Add {', and '.join(adds)}." if adds else ""


def working(row: Row, rules: Rules) -> str:
    """How a row's terms add up, such as "60 for 3 trumps beyond the first 2 and 40 for 2 aces"."""
    return listing(term_held(term, rules) for term in row.terms)


def term_held(term: Term, rules: Rules) -> str:
    if term.name not in _HELD:
        return term_rule(term.name, term.times * term.each, rules)
    held = _HELD[term.name].format(s="s" * (term.times > 1), short_trumps=recipe_for(rules).short_trumps)
    return f"{term.times * term.each} for {term.times} {held}"


def why_no_bid(hand: Cards, count: Count, rules: Rules) -> str:
    """Why a hand passes whatever it adds up to."""
    if not rules.widow_size and not trump_suits(hand, rules):
        return "trump needs a marriage, and you have none"
    if rules.min_meld > count.rows[0].points:
        return f"your side needs {rules.min_meld} meld to play the hand, and you have only {count.rows[0].points}"
    return "you have no ace, no long suit and next to no meld, so it would all be up to the others"
