"""What can be wrong with input. Every message is a sentence fit to show a player."""


class PinochleError(ValueError):
    """Input that the engine cannot accept."""


class NotationError(PinochleError):
    """Text that does not spell cards, or spells cards that the pack cannot supply."""


class RulesError(PinochleError):
    """An unknown, impossible or contradictory house rule."""


class IllegalActionError(PinochleError):
    """A well-formed action that the rules forbid here. The message names the rule."""


class RecordError(PinochleError):
    """A record that is malformed, or that describes a hand which cannot have happened."""
