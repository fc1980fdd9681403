"""In a true diary, however it is written, no win is passed over in silence."""

import random
from datetime import date, timedelta

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from bokbulbok import IllegalArgumentError
from bokbulbok.actions.tickets import check_tickets
from bokbulbok.lotto import Draw
from bokbulbok.official.archive import Archive

from support import data_file, keep, korean, read_tickets, result

NOW = korean("2026-12-25 12:00")
# Round 1238 was drawn on this Saturday. Each of these rounds can be claimed at NOW.
SATURDAY, ROUNDS = date(2026, 8, 22), range(1204, 1256)
WEEKS = ["첫째", "둘째", "셋째", "넷째", "다섯째"]

# These must be read, and their wins counted.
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
    "{day.month}월 {day.day}일에 샀어요",
    "로또 ({day.month}/{day.day})",
]
# These must be read, and their wins counted or called possible.
POSSIBLE = [
    "{day:%d/%m/%Y}",
    "{round}회 영업팀 몫",
    "{previous}회 낙첨, 다시 도전",
    "판매점 {day.month}/{day.day}",
    "{day.month}.{day.day}",
]
# Only these may be refused.
UNREAD = [
    "{day.month}월 {week} 주",
    "{day.month}월 {nth}주차",
    "{day:%B}, week {nth}",
    "{day.month}-{day.day}",
    "{day:%y%m%d}",
    "{day:%m%d}",
    "#{round}",
    "{round}차",
    "{round}",
]
ABOVE, BELOW, BESIDE = "{when}\n{games}", "{games}\n{when}", "{when}: {games}"


def draw_of(round):
    *numbers, bonus = random.Random(round).sample(range(1, 46), 7)
    return Draw(numbers, bonus)


def game_for(chance, round, wins):
    drawn = draw_of(round).numbers
    hits = chance.sample(drawn, 4 if wins else 0)
    misses = [number for number in range(1, 46) if number not in drawn]
    return tuple(sorted([*hits, *chance.sample(misses, 6 - len(hits))]))


def diary(chance, forms, layout):
    """A text, and the wins that it truly holds as (numbers, round)."""
    first, parts, won = chance.choice(ROUNDS[:-8]), [], set()
    for round in sorted(chance.sample(range(first, first + 8), chance.randint(1, 4))):
        day = SATURDAY + timedelta(weeks=round - 1238, days=-chance.randint(0, 6))
        nth = (day.day - 1) // 7 + 1
        weekday = "월화수목금토일"[day.weekday()]
        when = chance.choice(forms).format(
            round=round, previous=round - 1, day=day, weekday=weekday, nth=nth, week=WEEKS[nth - 1]
        )
        winner, loser = game_for(chance, round, True), game_for(chance, round, False)
        won.add((winner, round))
        games = [winner] if ":" in layout else chance.sample([winner, loser], 2)
        lines = "\n".join(" ".join(map(str, game)) for game in games)
        parts.append(layout.format(when=when, games=lines))
    title = chance.choice(["", "내 로또 기록\n"])
    return title + chance.choice(["\n", "\n\n"]).join(parts), won


def wins_shown(text):
    """The wins that are counted, and those that are said to be possible."""
    verdict = check_tickets(read_tickets(text, NOW), Archive(data_file(), None), NOW)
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


def diaries(form, layouts):
    for seed in range(4):
        yield from (diary(random.Random(f"{form}{seed}"), [form], layout) for layout in layouts)


@pytest.mark.parametrize("form", KNOWN)
def test_each_win_under_a_known_form_is_counted(form):
    for text, won in diaries(form, [ABOVE, BELOW, BESIDE]):
        assert won <= wins_shown(text)[0], text


@pytest.mark.parametrize("form", POSSIBLE)
def test_each_win_under_an_uncertain_form_is_counted_or_possible(form):
    for text, won in diaries(form, [ABOVE, BESIDE]):
        assert won <= set.union(*wins_shown(text)), text


@pytest.mark.parametrize("form", UNREAD)
def test_a_form_that_is_not_read_is_refused(form):
    for text, _ in diaries(form, [ABOVE]):
        with pytest.raises(IllegalArgumentError):
            wins_shown(text)


def test_the_writer_may_change_between_known_forms():
    for seed in range(60):
        chance = random.Random(seed)
        text, won = diary(chance, chance.sample(KNOWN, 2), chance.choice([ABOVE, BESIDE]))
        assert won <= set.union(*wins_shown(text)), text


WORDS = st.lists(st.text("가나다꽝낙첨직전기준은는의abcXYZ", min_size=1, max_size=4), max_size=3)


@given(WORDS, WORDS, st.sampled_from(["1237회", "제 1237 회차", "회차: 1237", "round 1237"]))
@settings(max_examples=60, suppress_health_check=list(HealthCheck))
def test_any_words_around_the_previous_round_leave_the_next_possible(before, after, previous):
    assume(before or after)
    winner = game_for(random.Random(0), 1238, wins=True)
    text = " ".join([*before, previous, *after]) + "\n" + " ".join(map(str, winner))
    assert (winner, 1238) in wins_shown(text)[1]
