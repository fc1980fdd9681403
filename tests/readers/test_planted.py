"""A winning ticket planted anywhere is found with its round, or the input is refused."""

import random

import pytest

from bokbulbok import IllegalArgumentError
from bokbulbok.readers import sources
from bokbulbok.readers.grammar import meanings

from support import flat, read_tickets, xlsx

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


@pytest.mark.parametrize("make", [chat, listing, sheet])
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
    by_the_fast_path = dict(zip(texts, map(outcome, texts), strict=True))
    monkeypatch.setattr(sources, "fast_list", lambda text: None)
    monkeypatch.setattr(meanings, "fast_line", lambda cells, delimiter: None)
    monkeypatch.setattr(meanings, "fast_row", lambda header, cells: None)
    assert dict(zip(texts, map(outcome, texts), strict=True)) == by_the_fast_path
