"""A line with no header, such as `가 2,000원, 나 1만원`, becomes the cells of a table."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.pool import DuesText
from bokbulbok.parsing import narrow
from bokbulbok.pool.cells import LIKE_AN_AMOUNT, UNPAID
from bokbulbok.pool.dues import Basis
from bokbulbok.pool.headers import ROUND_HEADING, Header
from bokbulbok.pool.names import KIN, is_identity
from bokbulbok.readers.grammar.tokens import Kind
from bokbulbok.readers.grammar.vocabulary import plain_name

_OWN_ROUNDS = re.compile(
    rf"(?i)(?<![^\s,;|])(?:{Kind.ROUNDS.value}|{Kind.ROUND.value})(?![^\s,;:|])"
)
# A number or a list's mark before a name.
_BULLET = re.compile(r"^(?:\d{1,3}[.)\t,;]|[-•·*]) ?(?=[^\W\d])")
_ENDS_UNPAID = re.compile(rf"(.*?[^ (:=-])[ (:=-]+({UNPAID.pattern})\)?", re.IGNORECASE)


class _Payer(NamedTuple):
    name: str
    amount: str = ""
    other: str = ""


def as_table_rows(
    line: str, is_list: bool, has_amounts: bool
) -> Iterator[tuple[list[str], Header]]:
    """Yield each name on the line as a row of cells, with the header that the row would have.

    An amount goes with the name before it, and a round may stand anywhere. `is_list` says that
    the sheet has several such lines, and `has_amounts` that some of them have an amount.
    """
    line = _BULLET.sub("", narrow(line))
    if line.startswith(("{", "[")):
        raise IllegalArgumentError(DuesText.NO_ROUND, DuesText.LAYOUT)
    round = " ".join(found[0] for found in _OWN_ROUNDS.finditer(line))
    names_alone = Header((), 0, 1 if round else None, {}, Basis.NAMES)
    with_amount = names_alone._replace(stakes={3: ()}, basis=Basis.MONEY)
    for payer in _payers(_OWN_ROUNDS.sub(" ", line), is_list):
        name, amount, other = _unpaid_as_amount(payer) if has_amounts else payer
        yield [name, round, other, amount], with_amount if amount else names_alone


def _payers(line: str, is_list: bool) -> Iterator[_Payer]:
    """Yield the line's names. In a list, a line with at most one amount is one member."""
    pieces = LIKE_AN_AMOUNT.split(line)
    groups, amounts = [_labels(words) for words in pieces[::2]], pieces[1::2]
    labels = [label for group in groups for label in group]
    if labels[1:] and any(ROUND_HEADING.fullmatch(plain_name(label)) for label in labels):
        raise IllegalArgumentError(DuesText.NO_NAMES, DuesText.TURN_IT)
    if is_list and len(amounts) <= 1 and groups[0]:
        yield _one_member(groups[0], labels, "".join(amounts))
        return
    for names, amount in zip(groups, amounts, strict=False):
        if not names:
            raise IllegalArgumentError(DuesText.NO_NAME, DuesText.LAYOUT)
        yield from (*map(_Payer, names[:-1]), _Payer(names[-1], amount))
    yield from map(_Payer, groups[-1])


def _one_member(before_amount: list[str], labels: list[str], amount: str) -> _Payer:
    """Return the first label that is no team or rank as the name, and the rest as another cell."""
    kin = len([*filter(KIN.fullmatch, labels)])
    if labels[1:] and kin > (1 if amount else 0):  # `김민수, 아빠, 2000` is one person.
        raise IllegalArgumentError(DuesText.ONE_A_LINE)
    labels.remove(name := min(before_amount, key=is_identity))
    return _Payer(name, amount, " ".join(labels))


def _unpaid_as_amount(payer: _Payer) -> _Payer:
    """Return the payer with a closing `미납` as the amount, if there is no other."""
    if not payer.amount and UNPAID.fullmatch(payer.other):
        return _Payer(payer.name, payer.other)
    if not payer.amount and (unpaid := _ENDS_UNPAID.fullmatch(payer.name)):
        return _Payer(unpaid[1], unpaid[2], payer.other)
    return payer


def _labels(text: str) -> list[str]:
    """Return the pieces of text between commas and the like, without what leads to an amount."""
    labels = (each.strip(" :=(-").lstrip(") ") for each in re.split(r"[,;/|\t]", text))
    return [label for label in labels if label.strip(" .")]
