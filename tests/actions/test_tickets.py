import json

import pytest

from bokbulbok.actions.keeping import keep_tickets
from bokbulbok.official.archive import Archive
from bokbulbok.wallet import keeping

from support import LINK, SERIAL, data_file, keep, korean, read_tickets, result


@pytest.mark.parametrize(
    ("now", "round"),
    [("2026-08-22 19:59", 1238), ("2026-08-22 20:00", 1238), ("2026-08-24 00:00", 1239)],
)
def test_a_ticket_with_no_round_is_kept_for_the_one_on_sale(now, round):
    [held] = keep_tickets(
        read_tickets("1 2 3 4 5 7"), Archive(data_file(), None), korean(now)
    ).added
    assert held.round == round


W = "2 13 18 32 38 45"
TWO_GAMES = "https://m.dhlottery.co.kr/?v=1238m021318323845q0103050709110000000000"


@pytest.mark.parametrize(
    ("first", "then", "prizes"),
    [
        (f"[가] [오후 3:12] {W}", f"2026. 8. 21. 오후 3:12, 가 : {W}", 1),
        (f"[김 대리] [오후 3:12] 저는 {W} 할게요", f"2026년 8월 21일 오후 3:12, 김대리 : {W}", 1),
        *(
            (f"Kim {W}", form.format(W), 1)
            for form in ["kim {}", "• Kim {}", "Kim {} 1,000원", "Kim (8/22) {}"]
        ),
        (f"회원명,번호,입금\n가,{W},미납", f"회원명,번호,입금\n가,{W},완료", 1),
        (
            '[{"round": 1238, "claimed": false, "games": '
            '[{"numbers": [2,13,18,32,38,45], "label": "가 미납"}]}]',
            f"가 {W}",
            1,
        ),
        (f"Kim {W}", f"Lee {W}", 2),
        (f"Team 7: {W}", f"Team 8: {W}", 2),
        (*(json.dumps([{"name": name, "games": [W.split()]}]) for name in ("kim", "lee")), 2),
        (f"영업 B {TWO_GAMES}", f"영업 C {TWO_GAMES}", 1),
    ],
)
def test_one_ticket_is_counted_once_and_what_is_unsure_is_said(first, then, prizes):
    keep(result())
    for text in first, then:
        kept = keep_tickets(
            read_tickets(text),
            Archive(data_file(), None),
            korean("2026-08-24 09:00"),
            range(1238, 1239),
        )
    assert len(keeping.slips_in(data_file())) == prizes
    assert (len(kept.left_out), [each.kind for each in kept.cautions]) == (
        (1, []) if prizes == 1 else (0, ["repeated"])
    )


@pytest.mark.parametrize(("other", "slips"), [(SERIAL, 1), ("9876501235", 2)])
def test_a_link_counts_once_only_with_the_same_serial(other, slips):
    reading = read_tickets(f"가 {LINK}\n나 {LINK.replace(SERIAL, other)}")
    assert (len(reading.slips), len(reading.notes)) == (slips, 2 - slips)


def test_a_link_with_no_serial_matches_any_and_the_repeat_is_said():
    reading = read_tickets(f"{TWO_GAMES}\n{TWO_GAMES}")
    assert (len(reading.slips), len(reading.notes)) == (1, 1)
