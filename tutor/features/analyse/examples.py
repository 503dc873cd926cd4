"""The hand that the analysis pages show before anything is typed."""

from engine import Rules

EXAMPLES = {
    "partnership": "♠ A 10 K Q 9  ♥ A K Q  ♦ A J  ♣ 10 9",
    "two-handed": "♠ K Q 9  ♥ A 10 K Q 9  ♦ A J  ♣ A J",
    "three-handed": "♠ A Q 9  ♥ A A 10 K Q J 9  ♦ A J  ♣ K Q J",
    "double-deck": "♠ A A 10 10 K K Q J  ♥ A K Q J  ♦ A A J J  ♣ A 10 Q J",
}
EXAMPLE_TURNED = "J♥"

# With a kitty, and with no widow.
_BY_SIZE = {11: "♠ A 10 K Q 9  ♥ A K Q  ♦ A J  ♣ 10", 16: "♠ A Q 9  ♥ A A 10 K Q J 9  ♦ A J 9  ♣ K Q J"}


def example_hand(rules: Rules) -> str:
    return _BY_SIZE.get(rules.hand_size, EXAMPLES[rules.base])
