"""A winning ticket planted anywhere is found with its round, or the input is refused."""

import json
import random
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bokbulbok import IllegalArgumentError
from bokbulbok.actions.tickets import check_tickets
from bokbulbok.lotto import Draw
from bokbulbok.messages import Language
from bokbulbok.official.archive import Archive
from bokbulbok.painting import plain_text
from bokbulbok.readers import sources
from bokbulbok.readers.grammar import json_tables, meanings
from bokbulbok.reports.check import blocks, brief

from support import LINK, data_file, flat, keep, korean, read_tickets, result, xlsx

WINNER, ROUND = (2, 13, 18, 32, 38, 42), 1238
NAMES = [
    "가",
    "영업2팀",
    "Team 7",
    "Total Wine",
    "김 대리",
    "user_17",
    "Kim",
    "A",
    "X",
    "회차",
    "장",
]
NOISE = [
    "1등 되면 2차 갑시다",
    "입금 5,000원 완료 010-0000-0000",
    "2026-08-21 18:02:11",
    "로또 6/45 (8/22)",
    "98765 43210 98765 43210",
    '그건 "비밀',
    "제3회 공동구매, 7 명",
]
NOTATIONS = [
    *(
        separator.join
        for separator in [" ", ",", ", ", "-", " | ", ";", ".", "/", "\u200b ", "~", ""]
    ),
    lambda balls: f"[{', '.join(balls)}]",
    lambda balls: " ".join(f"{ball}번" for ball in balls),
    lambda balls: " ".join(f"({ball})" for ball in balls),
    lambda balls: "A 자동 " + " ".join(balls),
    lambda balls: "저는 " + " ".join(balls) + " 할게요",
]
SEEDS = range(400)


def loser(chance):
    return chance.sample([n for n in range(1, 46) if n not in WINNER], 6)


def written(chance, numbers):
    """Mostly a usual notation, so that most inputs are read and not refused."""
    if tuple(numbers) != WINNER:
        return chance.choice([" ", ", ", "-"]).join(map(str, numbers))
    notation = chance.choice(NOTATIONS)
    padded = notation("12") == "12" or chance.random() < 0.5
    return notation([f"{n:02}" if padded else str(n) for n in chance.sample(numbers, 6)])


def chat(chance, tickets, decoy):
    messages = [f"{ROUND}회 {written(chance, each)}" for each in tickets]
    for extra in [*chance.sample(NOISE, 3), "지난 1237회는 꽝", f"당첨번호 {decoy}"]:
        messages.insert(chance.randint(0, len(messages)), extra)
    form = chance.choice(["[{}] [오후 3:12] {}", "2026. 8. 21. 오후 3:12, {} : {}"])
    return "\n".join(form.format(chance.choice(NAMES[:7]), message) for message in messages)


def listing(chance, tickets, decoy):
    lines = []
    for number, each in enumerate(tickets, 1):
        start = chance.choice(["", f"{number}) ", f"({number}) ", f"{chance.choice(NAMES)}: "])
        lines.append(start + written(chance, each))
    for extra in [*chance.sample(NOISE, 3), "", f"당첨번호\n{decoy}", f"합계 {decoy}"]:
        lines.insert(chance.randint(0, len(lines)), extra)
    title = chance.choice(["제 1238 회", "[1238회]", "회차: 1,238", "Round 1238 (8/22)"])
    return "\n".join(["1237회", written(chance, loser(chance)), title, *lines])


def sheet(chance, tickets, decoy):
    in_one_cell = chance.random() < 0.4
    rows = []
    for each in tickets:
        balls = [written(chance, each)] if in_one_cell else list(each)
        rows.append([chance.choice(NAMES[:7]), *balls, chance.choice(["", '"', "입금", 1000])])
    for extra in [["나"], ["당첨번호", *([decoy] if in_one_cell else WINNER)], [NOISE[0]]]:
        rows.insert(chance.randint(0, len(rows)), extra)
    stem = chance.choice(["번호", "선택", "n"])
    balls = ["번호"] if in_one_cell else [f"{stem}{n}" for n in range(1, 7)]
    rows.insert(0, ["이름", *balls, "비고"])
    if chance.random() < 0.5:
        rows.insert(0, [f"{ROUND}회 공동구매"])
    else:
        rounds = ["회차", ROUND, *(chance.choice([ROUND, ""]) for _ in rows)]
        rows = [[round, *row] for round, row in zip(rounds, rows, strict=False)]
    if chance.random() < 0.15:
        return xlsx(rows)
    return "\n".join("\t".join(map(str, row)) for row in rows)


def dated_chat(chance, tickets, decoy):
    """Round 1238 is on sale from 2026-08-15 20:00 to 08-22 20:00."""
    form = chance.choice(["pc", "phone", "csv"])
    days = sorted(chance.randint(16, 22) for _ in tickets)
    sent = [
        (14, written(chance, loser(chance))),
        (16, "지난 1237회는 꽝"),
        (16, f"당첨번호 {decoy}"),
    ]
    for day, each in zip(days, tickets, strict=True):
        sent += [(day, chance.choice([*NOISE, "24 25 26 중 언제"]))]
        sent += [
            (day, chance.choice(["", "이번 주 번호\n", "1238회 구매\n"]) + written(chance, each))
        ]
    lines = ["Date,User,Message"] * (form == "csv")
    for day, text in sent:
        name, text = chance.choice(NAMES[:7]), text.replace('"', "")
        lines += {
            "pc": [f"----- 2026년 8월 {day}일 -----", f"[{name}] [오후 3:12] {text}"],
            "phone": [f"2026년 8월 {day}일 오후 3:12, {name} : {text}"],
            "csv": [f'2026-08-{day} 15:12:00,"{name}","{text}"'],
        }[form]
    return "\n".join(lines)


def dated_sheet(chance, tickets, decoy):
    form = chance.choice(["%Y-%m-%d", "%Y. %m. %d.", "%Y%m%d", "%Y년 %m월 %d일", "%d/%m/%Y 09:00"])
    rows = [[chance.choice(["날짜", "구입일", "purchase date"]), "가입일", "이름", "번호"]]
    for day, each in [(14, loser(chance)), *((chance.randint(16, 22), each) for each in tickets)]:
        rows.append([date(2026, 8, day).strftime(form), "2020-01-01", "가", written(chance, each)])
    return "\n".join(map("\t".join, rows))


def with_a_footer(chance, tickets, decoy):
    footer = chance.choice(["이상 1238회 구매분", "Round 1238", "구입일: 2026-08-19", "2026/08/21"])
    lines = [chance.choice(NOISE[:2]), *(written(chance, each) for each in tickets)]
    return "\n".join([*lines, f"합계 {decoy}", footer])


def document(chance, tickets, decoy):
    when = chance.choice([{"round": ROUND}, {"targetDrawNo": ROUND}, {"date": "2026-08-20"}])
    key = chance.choice(["numbers", "번호", "picks"])
    games = [{key: chance.choice([list(each), written(chance, each)]), "id": 7} for each in tickets]
    items = [
        {"round": 1237, "numbers": loser(chance)},
        {"round": ROUND, "numbers": WINNER, "bonus": 22},
    ]
    items += chance.choice([[when | game for game in games], [when | {"games": games}]])
    if chance.random() < 0.3:
        return "\n".join(map(json.dumps, items))
    return json.dumps(chance.choice([items, {"data": {"page": 1, "list": items}}]), indent=1)


def generated(make, seed, plant):
    """The tickets that were written down, and the games read; None if the input was refused."""
    chance = random.Random(seed)
    tickets = [loser(chance) for _ in range(chance.randint(1, 4))]
    if plant:
        tickets.insert(chance.randint(0, len(tickets)), WINNER)
    try:
        reading = read_tickets(make(chance, tickets, " ".join(map(str, WINNER))))
        reading.refuse_doubtful_rounds()
    except IllegalArgumentError:
        return tickets, None
    return tickets, [(ticket, round) for ticket, _, round in flat(reading) if round != 1237]


@pytest.mark.parametrize(
    "make", [chat, listing, sheet, dated_chat, dated_sheet, with_a_footer, document]
)
@pytest.mark.parametrize("plant", [True, False], ids=["planted", "none planted"])
def test_exactly_the_tickets_written_are_found_or_the_input_is_refused(make, plant):
    read = 0
    for seed in SEEDS:
        tickets, found = generated(make, seed, plant)
        assert found in (None, [(tuple(sorted(each)), ROUND) for each in tickets]), seed
        read += found is not None
    assert read > len(SEEDS) * (0.7 if plant else 0.95)  # Refusing everything is no answer.


def outcome(text):
    try:
        return flat(read_tickets(text))
    except IllegalArgumentError as error:
        return str(error)


def test_the_fast_path_reads_as_the_grammar_does(monkeypatch):
    chance, texts = random.Random(0), []
    for name in [
        *NAMES,
        "합계",
        "x2",
        "두장",
        "가 자동",
        "Round 1238",
        "B팀",
        "회원7",
        "다음 주",
        "가 A",
        "A",
        "가-7",
        "가 7",
        "A 자동",
        "",
    ]:
        for joint in [",", " ", "\t"]:
            balls = joint.join(map(str, loser(chance)))
            header = joint.join(["회차", "No", "이름", *(f"n{n}" for n in range(1, 7))])
            texts += [f"{name}{joint}{balls}", f"{balls}{joint}{name}", f"{name}: {balls}"]
            spaced = balls.replace(joint, " ")
            texts += [f"{name} {balls}", f"{name},{spaced}", f"이름,번호\n{name},{spaced}"]
            texts += [f"[{balls}]", f"{header}\n" + joint.join(["1238", "7", name, balls])]
            game = {"numbers": loser(chance), "label": name}
            texts += [json.dumps({"claimed": False, "games": [game, loser(chance)]})]
    texts += [
        LINK,
        f"{LINK}\n{LINK[:-1]}",
        f"11/5\n{LINK}\n{loser(chance)}",
        f"[가] [3:12] 요\n{LINK}",
    ]
    by_the_fast_path = dict(zip(texts, map(outcome, texts), strict=True))
    monkeypatch.setattr(sources, "fast_list", lambda text: None)
    monkeypatch.setattr(json_tables, "fast_row", lambda header, cells: None)
    monkeypatch.setattr(meanings, "fast_line", lambda text: None)
    monkeypatch.setattr(meanings, "fast_row", lambda header, cells: None)
    assert dict(zip(texts, map(outcome, texts), strict=True)) == by_the_fast_path


@given(
    st.integers(1186, 1240).filter(lambda round: round != ROUND),
    st.sampled_from(
        ["{}회\n{}", "{}회 {}", "회차,번호\n{},{}", '{{"round": {}, "numbers": "{}"}}']
    ),
)
@settings(suppress_health_check=list(HealthCheck))
def test_a_third_prize_under_any_wrong_claimable_round_is_pointed_to_the_right_one(wrong, form):
    keep(result(wrong, Draw([1, 3, 5, 7, 9, 11], 20)), result())
    reading, now = read_tickets(form.format(wrong, "2 13 18 32 38 45")), korean("2026-09-07 09:00")
    verdict = check_tickets(reading, Archive(data_file(), None), now)
    for report in blocks(verdict, now, {}), brief(verdict, now.date()):
        assert "3rd prize if for round 1238" in "".join(
            plain_text(block, Language.ENGLISH) for block in report
        )
