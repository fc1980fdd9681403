"""A member's name, and the words that may stand with it."""

import re
from collections.abc import Sequence

from bokbulbok.quoting import printable
from bokbulbok.readers.grammar.tokens import Kind

ROLE = "총무|부?회장|간사|관리자|운영진|treasurer|leader|admin|organi[sz]er"
KIN = re.compile(
    r"[큰외]?(?:엄마|아빠|어머니|아버지|할머니|할아버지|삼촌|이모부?|고모부?|형|누나|언니|오빠|아들|딸)"
    r"|[남여]?동생|남편|아내|와이프|사위|며느리|조카|사촌|막내|형[수부]|처[제형남]|매[형제]|장[인모]"
    r"|본인|(?i:mom|mum|dad|mother|father|brother|sister|son|daughter|wife|husband|aunt|uncle)"
)
# A role, a rank, a team, a word for kin, or a way to reach someone.
_IDENTITY = re.compile(
    rf"(?i)(?:{ROLE}|회원|member|사원|인턴|주임|대리|[선책]임|수석|이사|[상전]무|대표|부사장"
    r"|(?:본부|센터|파트|그룹|지점|[계과차부실팀사원소국반조공점])장|연구원|매니저|프로|팀원"
    r"|[주사]무관|선생|교수|[교박기]사|님|씨|manager|director|engineer|intern|staff"
    r"|\w+(?:팀|본부|센터|파트|지점|사업부)|sales|marketing|finance|engineering|hr|it"
    r"|(?:영업|총무|인사|회계|재무|경리|개발|기획|마케팅|디자인|생산|품질|관리|연구|홍보)\d?[부과실]?"
    rf"|{KIN.pattern}|{Kind.PHONE.value}|[\w.+-]+@[\w.-]+)님?"
)
_FULL_NAME = re.compile(
    "[김이박최정강조윤장임한오서신권황송전홍유고문양손배백허남심노하곽성차][가-힣]{2}"
)
# What may be a further member, in words that stand with a name.
SOMEONE = re.compile(rf"\b(?:{_FULL_NAME.pattern}|{KIN.pattern}|[A-Z][a-z]+|각[각자]?|each)\b")
_BRACKETED = re.compile(r"[(\[]([^)\]]*)[)\]]?")
# A word, or a run of signs such as a tick.
_WORD = re.compile(r"(?a:#?[^\W_][\w@.+'’-]*+)(?!\w)|[^\W_]+|[^\w\s,;:/|·.-]+")


def name_and_notes(name: str) -> tuple[str, str]:
    """Return the name proper, and the words with it that do not say who someone is.

    Those are what stands in brackets, further words beside a Korean name, signs, and words in
    lower case beside a capitalised one. `박철호 과장 (미납)` gives `박철호` and `미납`.
    """
    words = _WORD.findall(_BRACKETED.sub(" ", name := printable(name)))
    lettered = [word for word in words if re.search(r"\w", word)] or [""]
    first = next(filter(_FULL_NAME.fullmatch, lettered), lettered[0])
    proper: list[str] = []
    notes = _WORD.findall(" ".join(_BRACKETED.findall(name)))
    for word in words:
        is_further = re.search("[가-힣]", name) or (word.islower() and not name.islower())
        is_a_note = word not in lettered or (is_further and word != first)
        (notes if is_a_note else proper).append(word)
    return " ".join(proper), " ".join(word for word in notes if not _IDENTITY.fullmatch(word))


def is_identity(cell: str) -> bool:
    """Return whether the cell only says who someone is."""
    words = _WORD.findall(re.sub(r"[()\[\]]", " ", cell))
    return bool(words) and all(map(_IDENTITY.fullmatch, words))


def speaks_of(title: str, names: Sequence[str]) -> bool:
    """Return whether a title names a member, and says more than who that is."""
    proper, notes = name_and_notes(title)
    words = f"{proper} {notes}".split()
    return len(words) > 1 and any(word.startswith(n) for word in words for n in names if n[1:])
