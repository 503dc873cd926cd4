"""The count in words: how it is made under some rules, and how it comes out for a hand."""

from __future__ import annotations

from engine import Rules
from engine.rules.count import Row, Term, recipe_for
from tutor.coach.words import listing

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


def help_name(rules: Rules) -> str:
    return recipe_for(rules).helper.lower()


def term_rule(name: str, points: int, rules: Rules) -> str:
    return f"{points} {_TERMS[name].format(short_trumps=recipe_for(rules).short_trumps)}"


def tricks_rule(rules: Rules) -> str:
    return listing(term_rule(*each, rules) for each in recipe_for(rules).tricks.items())


def help_rule(rules: Rules) -> str:
    terms = [term_rule(*each, rules) for each in recipe_for(rules).help.items()]
    if free_set := recipe_for(rules).free_set:
        terms.append(f"{free_set} because a set costs nothing")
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
    """How a row's terms add up, such as "60 for 3 trumps beyond the first 2, plus 40 for 2 aces"."""
    return ", plus ".join(term_held(term, rules) for term in row.terms)


def term_held(term: Term, rules: Rules) -> str:
    if term.name not in _HELD:
        return term_rule(term.name, term.times * term.each, rules)
    held = _HELD[term.name].format(s="s" * (term.times > 1), short_trumps=recipe_for(rules).short_trumps)
    return f"{term.times * term.each} for {term.times} {held}"
