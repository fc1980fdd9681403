"""In a true diary, however it is written, no win is passed over in silence."""

import random
from datetime import date, timedelta

import pytest

from bokbulbok import IllegalArgumentError
from bokbulbok.actions.tickets import check_tickets
from bokbulbok.lotto import Draw
from bokbulbok.official.archive import Archive

from support import data_file, keep, korean, read_tickets, result

NOW = korean("2026-12-25 12:00")
# Round 1238 was drawn on this Saturday. Each of these rounds can be claimed at NOW.
SATURDAY, ROUNDS = date(2026, 8, 22), range(1204, 1256)
WEEKS = ["첫째", "둘째", "셋째", "넷째", "다섯째"]

KNOWN = [
    "{round}회",
    "(제 {round} 회)",
    "Round {round}",
    "{day:%Y-%m-%d}",
    "구매일: {day:%Y.%m.%d}",
    "{day:%y.%m.%d}",
    "{day.month}/{day.day}",
    "{day.month}/{day.day}({weekday})",
    "{day.month}.{day.day}({weekday})",
    "{day.month}월 {day.day}일",
    "{day.month}월 {day.day}일 {weekday}요일",
    "{day:%b} {day.day}",
    "{day:%a, %B} {day.day}",
    "{day.day} {day:%b %Y}",
    "{day.month}/{day.day}/{day:%y}",
    "{day:%d/%m/%Y}",
]
UNKNOWN = [
    "{day.month}월 {week} 주",
    "{day.month}월 {nth}주차",
    "{day:%B}, week {nth}",
    "{day.month}월 {day.day}일에 샀어요",
    "로또 ({day.month}/{day.day})",
    "판매점 {day.month}/{day.day}",
    "{day.month}.{day.day}",
    "{day.month}-{day.day}",
    "{day:%y%m%d}",
    "{day:%m%d}",
    "#{round}",
    "{round}차",
    "{round}",
]
LAYOUTS = ["{when}\n{games}", "{games}\n{when}", "{when}: {games}"]


def draw_of(round):
    *numbers, bonus = random.Random(round).sample(range(1, 46), 7)
    return Draw(numbers, bonus)


def game_for(chance, round, wins):
    drawn = draw_of(round).numbers
    hits = chance.sample(drawn, 4 if wins else 0)
    misses = [number for number in range(1, 46) if number not in drawn]
    return tuple(sorted([*hits, *chance.sample(misses, 6 - len(hits))]))


def diary(chance, forms):
    """A text, and the wins that it truly holds as (numbers, round)."""
    layout = chance.choice(LAYOUTS)
    first, parts, won = chance.choice(ROUNDS[:-8]), [], set()
    for round in sorted(chance.sample(range(first, first + 8), chance.randint(1, 4))):
        day = SATURDAY + timedelta(weeks=round - 1238, days=-chance.randint(0, 6))
        nth = (day.day - 1) // 7 + 1
        weekday = "월화수목금토일"[day.weekday()]
        when = chance.choice(forms).format(
            round=round, day=day, weekday=weekday, nth=nth, week=WEEKS[nth - 1]
        )
        winner, loser = game_for(chance, round, True), game_for(chance, round, False)
        won.add((winner, round))
        games = [winner] if ":" in layout else chance.sample([winner, loser], 2)
        lines = "\n".join(" ".join(map(str, game)) for game in games)
        parts.append(layout.format(when=when, games=lines))
    title = chance.choice(["", "내 로또 기록\n"])
    return title + chance.choice(["\n", "\n\n"]).join(parts), won


def wins_shown(text):
    """The wins that are counted, and those that are said to be possible; None for a refusal."""
    try:
        verdict = check_tickets(read_tickets(text, NOW.date()), Archive(data_file(), None), NOW)
    except IllegalArgumentError:
        return None
    counted = {
        (checked.games[at].ticket, checked.round)
        for checked in verdict.outcome.checks
        for places in checked.winners.values()
        for at in places
    }
    return counted, {(each.game.ticket, each.round) for each in verdict.cautions}


@pytest.fixture(autouse=True)
def draws():
    keep(*(result(round, draw_of(round)) for round in ROUNDS))


@pytest.mark.parametrize("form", KNOWN + UNKNOWN)
def test_each_true_win_is_counted_or_possible_or_the_text_is_refused(form):
    for seed in range(20):
        text, won = diary(random.Random(f"{form}{seed}"), [form])
        if shown := wins_shown(text):
            assert won <= shown[0] | shown[1], text


def test_so_it_is_where_the_writer_changes_form_halfway():
    forms = KNOWN + UNKNOWN
    for seed in range(400):
        chance = random.Random(seed)
        text, won = diary(chance, chance.sample(forms, 2))
        if shown := wins_shown(text):
            assert won <= shown[0] | shown[1], text


def test_a_diary_in_a_known_form_is_nearly_always_counted():
    diaries = [diary(random.Random(seed), [KNOWN[seed % len(KNOWN)]]) for seed in range(200)]
    shown = [(won, wins_shown(text)) for text, won in diaries]
    # A few are rightly refused, such as one whose only date is 03/04/2026.
    assert sum(bool(each and won <= each[0]) for won, each in shown) >= 180
