import json

import pytest

from bokbulbok.wallet.backup import dump, slips_of
from bokbulbok.wallet.keeping import dated

from support import LINK, SERIAL, read_tickets, refusal

# As versions 1.1.0 to 1.3.0 wrote a removed slip.
RELEASED = (
    '[{"id": 4, "round": 1238, "claimed": true, "told": true, "games": '
    '[{"numbers": [2, 13, 18, 22, 32, 38], "label": "\\ud569\\uacc4 x2"}]}]'
)


def test_a_released_backup_loads_whole_and_is_dumped_as_it_was():
    assert dump(slips_of(RELEASED), with_notified=True) == RELEASED


def test_a_scanned_slip_keeps_its_fingerprint_and_not_its_serial():
    text = dump(dated(read_tickets(LINK).slips))
    assert SERIAL not in text
    assert slips_of(text)[0].fingerprint == read_tickets(LINK).slips[0].fingerprint


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(json.loads(RELEASED), indent=2, sort_keys=True).replace("\n", "\r\n"),
        f"\ufeff {RELEASED}\n",
        RELEASED.encode("utf-16"),
    ],
    ids=["tidied by an editor", "byte-order mark", "as PowerShell saves it"],
)
def test_a_backup_that_was_saved_again_reads_the_same(text):
    [slip] = read_tickets(text).slips
    assert slip.stored.claimed
    assert slip.games[0].label == "합계 x2"


@pytest.mark.parametrize(
    "text",
    [
        RELEASED.replace("}]}]", "},]}]"),
        RELEASED[:-2],
        RELEASED[:32],
        RELEASED[12:],
        RELEASED.replace("true", '"yes"', 1),
        RELEASED.replace("1238", "0"),
        RELEASED.replace("38]", "46]"),
        RELEASED.replace("38]", "38.5]"),
        RELEASED.replace('"told"', '"copies"'),
        RELEASED.replace('"told": true', '"scanned": true, "stand_in": 7'),
        RELEASED.replace('"told": true', '"told_of": "1 1 1 1 1 1 1"'),
        f"{RELEASED}\n1 2 3 4 5 6",
    ],
)
def test_a_damaged_backup_is_refused_as_that(text):
    assert "백업이 손상" in refusal(read_tickets, text)[0]
