"""Generated rule sets, and hands played under them by chance or by Standard."""

import random

import engine
from engine import Cards, Phase, RulesError
from engine.play import choices
from engine.rules.games import MELD_FIGURES, PRESETS

GAMES = tuple(PRESETS)

_OPTIONS = {
    "trick_points": ["counters", "classic", "fives"],
    "deals": [0, 1, 4],
    "widow": [0, 4],
    "pass_cards": [0, 1, 2, 3, 4],
    "all_pass": ["dealer-stuck", "dealer-stuck-under", "first-must-open", "redeal"],
    "must_beat": ["always", "suit", "trump-leads", "never"],
    "trump_needs_marriage": [False, True],
    "first_lead": ["any", "trump"],
    "run_extras": [False, True],
    "double_bonus": [False, True],
    "save_meld": ["points", "trick", "always"],
    "both_out": ["bidder", "higher", "raise-target"],
    "throw_in": [False, True],
    "redeal_nines": [0, 5, 6],
    "one_bid": [True],
    "meld_bids": [False, True],
    "first_leader": ["dealers-left"],
    "set_scores": ["nothing", "to-defenders"],
    "no_marriage_meld": [True],
    "moon_wins": [True],
    "round_tricks": [True],
}
_FIGURES = {
    "min_bid": [100, 200, 300],
    "bid_step": [10, 20],
    "last_trick": [0, 10, 50],
    "target": [300, 1000],
    "min_meld": [0, 40, 200],
    "min_trick_points": [0, 50],
    "moon": [0, 500],
    "unplayed_bonus": [50, 250],
    "lose_at": [-300, -1000],
}


def generated_rules(game, seed):
    """The game itself for seed 0, else the game with whichever of some drawn house rules agree."""
    if not seed:
        return PRESETS[game]
    dice = random.Random(f"{game} {seed}")
    rules = engine.make_rules(game, scale=dice.choice(["tens", "tens", "ones"]))
    house = [(key, dice.choice(values)) for key, values in _OPTIONS.items()]
    house += [(key, rules.scaled(dice.choice(values))) for key, values in _FIGURES.items()]
    melds = dice.sample(list(MELD_FIGURES), 2)
    house += [("meld_values", {name: rules.scaled(dice.choice([0, 20, 40, 150])) for name in melds})]
    house += [("meld_values", {"roundhouse": rules.scaled(320), "run_and_marriage": rules.scaled(230)})]
    house += [("bid_steps", [[rules.scaled(300), rules.scaled(20)], [rules.scaled(700), rules.scaled(100)]])]
    # In their order here, since some rules need an earlier one.
    house.sort(key=lambda rule: rule[0] in ("no_marriage_meld", "moon_wins"))
    for key, value in (rule for rule in house if dice.random() < 0.5):
        try:
            rules = engine.make_rules(rules, **{key: value})
        except RulesError:
            continue
    return rules


def any_action(state, dice):
    """A legal action by chance. Actions that end a hand at once are rarer, so that most hands are played."""
    actions, words = state.legal_actions(), choices.announcements(state)
    if words and dice.random() < (0.005 if words == ("declare out",) else 0.3):
        return dice.choice(words)
    usual = [action for action in actions if action not in words]
    if state.phase is Phase.AUCTION and dice.random() < 0.98:
        usual = usual[:1] * 2 + usual[:4]
    return dice.choice(usual)


def uniform_action(state, dice):
    return dice.choice(state.legal_actions())


def standard_action(state, dice=None):
    return engine.decide(state.view(state.to_act)).action


def course(state, choose=standard_action, seed=0):
    """Every state from this one to the end of the hand."""
    dice, states = random.Random(seed), [state]
    while states[-1].to_act:
        states.append(states[-1].apply(choose(states[-1], dice)))
    return states


def dealt_around(rules="partnership", seed=0, **given):
    """The `hands` of a record: the given seats hold these cards, and the rest is dealt by chance."""
    rules = engine.make_rules(rules)
    hands = {seat: engine.parse(given.get(seat, ()), rules) for seat in rules.seats}
    rest = list(rules.pack.without(card for hand in hands.values() for card in hand))
    random.Random(seed).shuffle(rest)
    return {
        seat: str(Cards([*hand, *(rest.pop() for _ in range(rules.hand_size - len(hand)))]))
        for seat, hand in hands.items()
    }


EXAMPLE_RECORD = {
    "format": 1,
    "rules": {"base": "partnership", "pass_cards": 4},
    "dealer": "W",
    "scores": {"NS": 0, "EW": 0},
    "hands": {"N": "AS TS KS QS JS 9S AH 9H JD 9D KC 9C"},
    "auction": [250, 260, "pass", "pass", 270, "pass"],
    "trump": "S",
    "passed": "AS KS AD AC",
    "returned": "9H 9D KC 9C",
    "shown": {"E": "9S KH QH", "S": "", "W": "KD QD"},
    "play": "AS 9S JS QS",
}
