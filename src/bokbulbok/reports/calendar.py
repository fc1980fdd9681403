"""A prize's deadline as a calendar file (RFC 5545), since a page cannot remind anyone."""

import re
from datetime import UTC, datetime, timedelta

from bokbulbok.messages import Language, word
from bokbulbok.messages.phone import PhoneText
from bokbulbok.official.rounds import claim_by
from bokbulbok.reports.wallet import claiming, prize_of
from bokbulbok.wallet.holdings import Holding

# Google Calendar takes no reminder more than 28 days ahead.
_ALARM_DAYS = 28, 7, 1
_LINE_OCTETS = 75


def calendar_file(held: Holding, now: datetime, language: Language) -> str:
    """Return an all-day event on the last day to claim, with alarms on some mornings before it."""
    day = claim_by(held.round)
    title = _escaped(word(PhoneText.EVENT(round=held.round, prize=prize_of(held.wins)), language))
    about = _escaped("\n".join(word(text, language) for text in claiming(held)))
    numbers = "-".join(map(str, held.wins[0].game.ticket))
    lines = [
        *("BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//bokbulbok//wallet//EN", "BEGIN:VEVENT"),
        f"UID:bokbulbok-{held.round}-{held.slip.id}-{numbers}",
        f"DTSTAMP:{now.astimezone(UTC):%Y%m%dT%H%M%SZ}",
        f"DTSTART;VALUE=DATE:{day:%Y%m%d}",
        f"DTEND;VALUE=DATE:{day + timedelta(days=1):%Y%m%d}",
        f"SUMMARY:{title}",
        f"DESCRIPTION:{about}",
    ]
    for days in _ALARM_DAYS:
        at_nine = f"TRIGGER:-P{days - 1}DT15H"
        lines += ["BEGIN:VALARM", "ACTION:DISPLAY", f"DESCRIPTION:{title}", at_nine, "END:VALARM"]
    return "".join(f"{_folded(line)}\r\n" for line in [*lines, "END:VEVENT", "END:VCALENDAR"])


def _escaped(text: str) -> str:
    return re.sub(r"[\\;,]", r"\\\g<0>", text).replace("\n", r"\n")


def _folded(line: str) -> str:
    parts = [""]
    for letter in line:
        if len((parts[-1] + letter).encode()) > _LINE_OCTETS:
            parts.append(" ")
        parts[-1] += letter
    return "\r\n".join(parts)
