"""A paste and files that are read together."""

import pytest

from support import LINK, ask, file_of, keep, result

LOSER = "1238회 1 3 4 5 6 7".encode()


def checked(content, text):
    keep(result())
    batch = ask("tickets.read_files", file_of(content), [], text)
    return ask("checker.check", batch, 50, "")


@pytest.mark.parametrize("content", [LOSER, b"no tickets"])
def test_a_pasted_winner_counts_whatever_the_file_has(content):
    assert checked(content, LINK)["amount"] == "54,641,807 won"


def test_a_paste_that_cannot_be_read_costs_only_its_own():
    assert checked(LOSER, "no tickets")["verdict"]["text"] == "No prize in the 1 checked"


def test_a_blank_paste_is_not_left_out():
    assert checked(LOSER, " \n")["verdict"]["text"] == "no prize"
