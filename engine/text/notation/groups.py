"""Give each run of ranks its suit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.basics.cards import SUITS
from engine.errors import NotationError
from engine.text.notation.source import Source
from engine.text.notation.tokens import Kind, Token

_NAMES = ("ace", "king", "queen", "jack")


@dataclass(frozen=True, slots=True)
class Group:
    """A suit and the ranks written with it, which may be none."""

    suit: Token
    ranks: Sequence[Token]
    line: int
    suit_first: bool
    stated: bool  # "of", a colon, "void" or a dotted hand leaves no doubt about what belongs to the suit

    @property
    def dotted(self) -> bool:
        return self.suit.spelling == "."

    @property
    def tokens(self) -> tuple[Token, ...]:
        return (self.suit, *self.ranks) if self.suit_first else (*self.ranks, self.suit)


def read_groups(source: Source, lines: list[list[Token]]) -> list[Group]:
    if [[token.kind for token in line] for line in lines] == [[Kind.VOID]]:
        return []
    groups: list[Group] = []
    for number, line in enumerate(lines):
        kinds = {token.kind for token in line}
        last = groups[-1] if groups else None
        after_heading = [t.kind for t in lines[number - 1] if t.kind is not Kind.DOT] == [Kind.SUIT]
        if Kind.DOT in kinds and kinds <= {Kind.DOT, Kind.RANK, Kind.VOID}:
            groups += _dotted(source, line, number)
        elif last and not last.ranks and after_heading and kinds in ({Kind.RANK}, {Kind.VOID}):
            # A suit alone on its line is the heading of the next.
            groups[-1] = replace(last, ranks=line if Kind.RANK in kinds else (), stated=True)
        else:
            groups += _named(source, _without_dots(source, line), number)
    return groups


def no_suit(source: Source, ranks: Sequence[Token]) -> NotationError:
    problem = "has no suit: write one with each card, like KS, or with each group, like A K Q of spades"
    return source.error(ranks[0].start, ranks[-1].end, problem)


def _dotted(source: Source, line: list[Token], number: int) -> Iterator[Group]:
    fields: list[list[Token]] = [[]]
    for token in line:
        if token.kind is Kind.DOT:
            fields.append([])
        else:
            fields[-1].append(token)
    if not any(fields[len(SUITS) :]):  # a closing full stop
        del fields[len(SUITS) :]
    for token in (line[0], line[-1]):
        if token.spelling in _NAMES and sum(len(each.spelling) > 2 for each in line) == 1:
            raise source.error(
                token.start, token.end, "could be a name or a card: put a name first, with a colon"
            )
    if len(fields) != len(SUITS):
        problem = "needs four suits with three dots between them, like AKQ.T9..J9, or a suit for each card"
        raise source.error(line[0].start, line[-1].end, problem)
    for suit, field in zip(SUITS, fields, strict=True):
        ranks = [token for token in field if token.kind is Kind.RANK]
        if ranks and len(ranks) < len(field):
            raise source.error(field[0].start, field[-1].end, "is both an empty suit and cards")
        yield Group(replace(line[0], kind=Kind.SUIT, value=suit, spelling="."), ranks, number, True, True)


def _without_dots(source: Source, line: list[Token]) -> list[Token]:
    """Where suits are named, a dot is only a separator."""
    first = line[0]
    numbered = len(line) > 1 and (line[1].kind is Kind.DOT or first.after.startswith((")", ":")))
    if first.spelling == "1" and numbered:
        raise source.error(first.start, first.end + 1, "could be a ten or a list number: write 10 or omit it")
    kept: list[Token] = []
    for before, token, after in zip([None, *line], line, [*line[1:], None], strict=False):
        if before and before.kind is Kind.DOT:
            token = replace(token, before="." + token.before)
        if after and after.kind is Kind.DOT:
            token = replace(token, after=token.after + ".")
        if token.kind is not Kind.DOT:
            kept.append(token)
    return kept


def _named(source: Source, line: list[Token], number: int) -> Iterator[Group]:
    def kind(at: int) -> Kind | None:
        return line[at].kind if at < len(line) else None

    at = 0
    while at < len(line):
        token = line[at]
        end = at + 1
        while kind(end) is Kind.RANK and token.kind is not Kind.VOID:
            end += 1
        if token.kind is Kind.LINK:
            raise source.error(token.start, token.end, "needs a rank before it, like king of spades")
        if token.kind is not Kind.SUIT:
            linked, void = kind(end) is Kind.LINK, token.kind is Kind.VOID
            if kind(end + linked) is not Kind.SUIT:
                if void:
                    raise source.error(token.start, token.end, "does not say which suit is empty")
                raise no_suit(source, line[at:end])
            yield Group(line[end + linked], () if void else line[at:end], number, False, linked or void)
            at = end + linked + 1
        elif kind(at + 1) is Kind.VOID:
            yield Group(token, (), number, True, True)
            at += 2
        else:
            end = _own_ranks_end(line, at + 1, end)
            yield Group(token, line[at + 1 : end], number, True, ":" in token.after or "=" in token.after)
            at = end


def _own_ranks_end(line: list[Token], start: int, end: int) -> int:
    """Of the ranks after a suit, give up those that plainly belong to the next: the K in "♠A K♥"."""
    if end == len(line):
        return end
    following = line[end]
    if following.kind is Kind.LINK:
        return start
    if following.kind is Kind.SUIT and not following.before and following.after[:1] not in ("", ":"):
        word = end - 1
        while word >= start and not line[word].before:
            word -= 1
        if word >= start:
            return word
    return end
