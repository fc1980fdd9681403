"""Each suite yields (work, figure, relation, target)."""

import json
import random
import sys
from datetime import date, timedelta
from pathlib import Path

from measure import costs, run_once

from bokbulbok.official.rounds import korean_time, latest_round

HERE = Path(__file__).parent
WORDS = ["입금", "완료", "영업팀", "좋아요", "오늘도", "점심", "확인했습니다", "OK"]
PROGRAM = Path(sys.executable).with_name("bokbulbok")


def python(code):
    return [sys.executable, "-c", code], ""


def bokbulbok(*arguments, typed=""):
    return [PROGRAM, *map(str, arguments)], typed


def lotto_answers(tickets):
    return f"{tickets * 1000}\n1,2,3,4,5,6\n7\n"


def games(folder):
    bare, lotto, bridge = costs(
        folder,
        21,
        python("pass"),
        bokbulbok("lotto", typed=lotto_answers(8)),
        bokbulbok("bridge", "--randoms", "1,0,0", typed="3\nU\nD\nD\n"),
    )
    yield "8-ticket game / bare Python", lotto.seconds / bare.seconds, "<=", 6
    yield "3-pane bridge / bare Python", bridge.seconds / bare.seconds, "<=", 5

    plain, million, ten_million = costs(
        folder,
        3,
        ([sys.executable, HERE / "plain_lotto.py"], lotto_answers(10**6)),
        bokbulbok("lotto", typed=lotto_answers(10**6)),
        bokbulbok("lotto", typed=lotto_answers(10**7)),
    )
    yield "plain way / 1,000,000-ticket game", plain.seconds / million.seconds, ">=", 12
    yield "10,000,000 / 1,000,000 tickets", ten_million.seconds / million.seconds, "<=", 11
    yield "  peak memory, as a ratio", ten_million.megabytes / million.megabytes, "<=", 1.2
    yield "  peak memory, MB", ten_million.megabytes, "<=", 150


def ticket_file(folder, count):
    chance = random.Random(count)
    path = folder / f"{count}.csv"
    rows = (",".join(map(str, chance.sample(range(1, 46), 6))) for _ in range(count))
    path.write_text("\n".join(rows))
    return path


def store_draws(folder, last=1250):
    chance, rounds = random.Random(0), []
    for number in range(1, last + 1):
        bonus, *numbers = chance.sample(range(1, 46), 7)
        prizes = [2 * 10**9, 5 * 10**7, 1_500_000, 50_000, 10_000 if number <= 87 else 5_000]
        rounds.append({"round": number, "numbers": numbers, "bonus": bonus, "prizes": prizes})
    (folder / "draws.json").write_text(json.dumps(rounds))
    run_once(folder, *bokbulbok("draws", "import", folder / "draws.json"))


def check(folder):
    link = "https://m.dhlottery.co.kr/?v=1238" + "q010203040506" * 5 + "0" * 10
    bare, slip = costs(folder, 21, python("pass"), bokbulbok("check", link))
    yield "check: one slip, a built-in round / bare Python", slip.seconds / bare.seconds, "<=", 15
    store_draws(folder)
    bare, slip = costs(folder, 21, python("pass"), bokbulbok("check", link))
    yield "check: one slip, a stored round / bare Python", slip.seconds / bare.seconds, "<=", 15

    numpy, many, most = costs(
        folder,
        5,
        python("import numpy"),
        bokbulbok("check", ticket_file(folder, 10_000), "--round", "all"),
        bokbulbok("check", ticket_file(folder, 100_000), "--round", "all"),
    )
    yield (
        "check: 10,000 tickets x 1,250 rounds / import numpy",
        many.seconds / numpy.seconds,
        "<=",
        6,
    )
    yield "check: 100,000 / 10,000 tickets", most.seconds / many.seconds, "<=", 11
    yield "  peak memory, MB", most.megabytes, "<=", 300

    every_game = [PROGRAM, "check", ticket_file(folder, 100_000), "--round", "1238"]
    numpy, piped, coloured = costs(
        folder, 7, python("import numpy"), (every_game, ""), (every_game, [])
    )
    yield "check: 100,000 games printed / import numpy", piped.seconds / numpy.seconds, "<=", 10
    yield "  peak memory, MB", piped.megabytes, "<=", 300
    yield "  in colour on a terminal / piped", coloured.seconds / piped.seconds, "<=", 1.5

    roundless = every_game[:3]
    store_draws(folder, latest_round(korean_time()))
    given, looked_at = costs(folder, 7, (every_game, ""), (roundless, ""))
    work = "check: 100,000 with no round, cautions included / --round"
    yield work, looked_at.seconds / given.seconds, "<=", 1.5


def wide_table(folder):
    """10,000 rows of 50 columns: a date, a name, six balls, and figures, amounts and words."""
    chance, path = random.Random(0), folder / "wide.csv"
    rows = [
        ["날짜", "이름", *(f"번호{n}" for n in range(1, 7)), *(f"항목{n}" for n in range(11, 53))]
    ]
    for number in range(10_000):
        day = date(2026, 1, 1) + timedelta(days=number // 50)
        others = (
            [chance.randint(50, 999), f"{chance.randint(1, 99)}000원", chance.choice(WORDS)][n % 3]
            for n in range(42)
        )
        rows.append([day, f"회원{number}", *chance.sample(range(1, 46), 6), *others])
    path.write_text("\n".join(",".join(map(str, row)) for row in rows), encoding="utf-8")
    return path


def long_chat(folder):
    """10,000 messages over 200 days, of which every fifth is a game."""
    chance, path, lines = random.Random(0), folder / "chat.txt", []
    for number in range(10_000):
        day = date(2026, 1, 1) + timedelta(days=number // 50)
        said = chance.sample(WORDS, 4) if number % 5 else chance.sample(range(1, 46), 6)
        sent = f"{day.year}. {day.month}. {day.day}. 오후 3:{number % 50:02}"
        lines.append(f"{sent}, 회원{number % 9} : {' '.join(map(str, said))}")
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def reading(folder):
    store_draws(folder)
    numpy, table, chat = costs(
        folder,
        3,
        python("import numpy"),
        bokbulbok("check", wide_table(folder), "--brief"),
        bokbulbok("check", long_chat(folder), "--brief"),
    )
    yield "check: 10,000 rows x 50 columns / import numpy", table.seconds / numpy.seconds, "<=", 150
    yield "check: a chat of 10,000 messages / import numpy", chat.seconds / numpy.seconds, "<=", 60


def wallet(folder):
    """Ten years of weekly slips, and then ten slips a week."""
    store_draws(folder)
    times = []
    for slips_a_week in 1, 9:
        lines = ticket_file(folder, 2600 * slips_a_week).read_text().splitlines()
        games = [{"numbers": json.loads(f"[{line}]"), "label": None} for line in lines]
        # As a backup, since a few of so many typed games would have their rounds asked about.
        slips = [
            {"round": 731 + at // 5 % 520, "claimed": False, "games": games[at : at + 5]}
            for at in range(0, len(games), 5)
        ]
        run_once(folder, *bokbulbok("wallet", "add", typed=json.dumps(slips)))
        bare, shown = costs(folder, 11, python("pass"), bokbulbok("wallet"))
        times.append(shown.seconds / bare.seconds)
    yield "wallet: 2,600 games / bare Python", times[0], "<=", 12
    yield "wallet: 26,000 / 2,600 games", times[1] / times[0], "<=", 10


def photos(folder):
    store_draws(folder)
    # In a process of its own, since a child's peak memory starts from its parent's.
    run_once(folder, [sys.executable, HERE / "make_photos.py", folder / "photos", "40"])
    paths = sorted((folder / "photos").iterdir())
    plain, ten, forty = costs(
        folder,
        3,
        ([sys.executable, HERE / "plain_scan.py", *paths[:10]], ""),
        bokbulbok("check", *paths[:10]),
        bokbulbok("check", *paths),
    )
    yield "check: ten 12-megapixel photos / a plain scan", ten.seconds / plain.seconds, "<=", 2
    yield "  peak memory of 40 / of 10", forty.megabytes / ten.megabytes, "<=", 1.2


def chances(folder):
    numpy, five, hundred, most, lives, spread = costs(
        folder,
        7,
        python("import numpy"),
        *(bokbulbok("odds", ticket_file(folder, count)) for count in (5, 100, 10_000)),
        bokbulbok("simulate"),
        bokbulbok("spread", 100),
    )
    yield "odds: 5 tickets / import numpy", five.seconds / numpy.seconds, "<=", 4
    yield "odds: 100 tickets / import numpy", hundred.seconds / numpy.seconds, "<=", 4
    yield "odds: 10,000 tickets / import numpy", most.seconds / numpy.seconds, "<=", 10
    yield "  peak memory, MB", most.megabytes, "<=", 300
    yield "simulate: 100,000 lives / import numpy", lives.seconds / numpy.seconds, "<=", 3
    yield "spread: 100 tickets / import numpy", spread.seconds / numpy.seconds, "<=", 10


def buying(games):
    """Until the last ticket and the exact chance are both on the screen."""
    steps = [("", "구입금액"), (f"{games * 1000}\r", "스페이스"), ("a", "추첨기")]
    return bokbulbok("play", "lotto", typed=[*steps, ("\x1b[F", "%", f"{games:>5} ")])


def screen(folder):
    textual, menu = costs(
        folder, 11, python("import textual.app"), bokbulbok("play", typed=[("", "끝내기", "연속")])
    )
    yield "play: first frame / import textual.app", menu.seconds / textual.seconds, "<=", 2
    five, most = costs(folder, 5, buying(5), buying(10_000))
    yield "play: buy 10,000 and jump to the last / buy 5", most.seconds / five.seconds, "<=", 2
