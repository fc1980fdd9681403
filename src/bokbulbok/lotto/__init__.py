"""Lotto 6/45: its rules, and tickets picked by chance."""

from bokbulbok.lotto.picks import quick_picks
from bokbulbok.lotto.rules import Draw, Rank, ReturnRate, Tally, Ticket

__all__ = ["Draw", "Rank", "ReturnRate", "Tally", "Ticket", "quick_picks"]
