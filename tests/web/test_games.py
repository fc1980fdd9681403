"""The two games, through the page's calls."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bokbulbok import daily
from bokbulbok.bridge import Bridge

from support import ask, data_file, weeks_by_the_manual

TODAY, TOMORROW = "2026-08-24", "2026-08-25"
SIDES = "".join(Bridge.random(12, TODAY))
OTHER = {"U": "D", "D": "U"}
FALL = OTHER[SIDES[0]]


def today(moves="", begun=(), **settings):
    return ask("bridge.today", list(begun), **settings) | {"moves": moves}


def saved(moves="", opened=(), sent=(), **walk):
    sent = None if sent is None else list(sent)
    return {"walk": today(moves) | walk, "opened": list(opened), "sent": sent}


@given(st.lists(st.sampled_from([*"UDRQ", SIDES[:3], f"R{SIDES[:7]}"]), max_size=12), st.booleans())
def test_no_view_holds_a_side_that_was_not_stepped_on(moves, with_learned):
    at = furthest = 0
    has_fallen = False
    for move in "".join(moves):
        if (has_fallen and move == "Q") or at == 12:
            break
        if has_fallen and move == "R":
            at, has_fallen = 0, False
        elif not has_fallen and move in "UD":
            furthest, has_fallen = max(furthest, at + 1), move != SIDES[at]
            at += not has_fallen
    view = ask("bridge.show", saved("".join(moves), aided=with_learned), with_learned, "")
    assert "".join(view.pop("sides")) == SIDES[: furthest if with_learned else at]
    assert view.pop("broken") == (OTHER[SIDES[at]] if has_fallen else None)
    assert not {"U", "D"} & set(json.dumps(view).split('"'))


def test_a_link_to_todays_bridge_is_todays_game():
    begun = today(SIDES[:2])
    assert ask("bridge.linked", "12", TODAY, [begun]) == begun
    assert ask("bridge.linked", "11", TODAY, [begun])["day"] is None
    assert ask("bridge.linked", "12", "2026-08-23", [begun])["day"] is None


def test_a_future_days_bridge_opens_only_on_that_day():
    assert ask("bridge.linked", "12", TOMORROW, [], now=f"{TODAY} 23:59") is None
    assert ask("bridge.linked", "12", TOMORROW, [], now=f"{TOMORROW} 00:00")["day"] == TOMORROW
    assert ask("bridge.linked", "11", TOMORROW, [])["seed"] == TOMORROW


@pytest.mark.parametrize(("moves", "kept"), [(SIDES, SIDES), (f"{FALL}Q", FALL)])
def test_a_bridge_that_release_2_played_ahead_of_its_day_opens_and_becomes_that_days(moves, kept):
    early = today(moves) | {"day": None}
    assert ask("bridge.linked", "12", TODAY, [early], now="2026-08-23 09:00") == early
    assert ask("bridge.today", [early]) == today(kept)


@pytest.mark.parametrize(("length", "seed"), [("2", "a"), ("21", "a"), ("x", "a"), ("8", "")])
def test_a_broken_link_is_refused(length, seed):
    assert set(ask("bridge.linked", length, seed, [])) == {"title", "lines"}


def test_the_first_finish_is_the_one_recorded():
    ask("bridge.streak", today(OTHER[SIDES[0]]))
    assert daily.records(data_file()) == {}
    ask("bridge.streak", today(f"{OTHER[SIDES[0]]}R{SIDES}"))
    ask("bridge.streak", today(SIDES))
    assert list(daily.records(data_file()).values()) == [(True, 2, False)]


def test_a_game_begun_before_midnight_stays_that_days():
    begun, later = today(SIDES[:5], now=f"{TODAY} 23:59"), {"now": f"{TOMORROW} 00:01"}
    assert ask("bridge.today", [begun], **later)["day"] == TOMORROW
    assert ask("bridge.overdue", [begun], **later) == begun
    finished = begun | {"moves": SIDES}
    ask("bridge.streak", finished, **later)
    assert list(map(str, daily.records(data_file()))) == [TODAY]
    assert ask("bridge.overdue", [finished], **later) is None


def test_the_result_says_that_learned_panes_were_shown():
    moves = f"{SIDES[0]}{OTHER[SIDES[1]]}R{SIDES}"
    plain, aided = (ask("bridge.result", saved(moves, aided=x), "") for x in (False, True))
    assert plain["grid"] == aided["grid"] == ["🟩🟥", "🟩" * 12]
    assert plain["text"] != aided["text"]
    assert plain["lines"][-1] != aided["lines"][-1]


@pytest.mark.parametrize(("amount", "games"), [("8000", 8), ("1만원", 10), ("10,000,000", 10_000)])
def test_an_amount_as_it_is_typed(amount, games):
    assert ask("lotto.order", amount, "")["games"] == games


@pytest.mark.parametrize("amount", ["1500", "0", "abc", "10001000"])
def test_an_amount_that_is_refused(amount):
    assert set(ask("lotto.order", amount, "")) == {"title", "lines"}


def test_a_race_and_then_any_earlier_week():
    order = ask("lotto.fill", ask("lotto.order", "100000", "2026"), [1, 2, 3])
    balls = [1, 2, 3, 5, 7, 9, 10]
    games = ask("lotto.week", order, balls, 1, 100)["games"]
    tickets = [[ball["number"] for ball in game["balls"]] for game in games]
    balances = list(weeks_by_the_manual(tickets, balls, "2026"))
    view = {"number": 1, "is_racing": True}
    while view["is_racing"]:
        view = ask("lotto.race", order, balls, view["number"])
    assert (view["number"], view["balance"]) == (len(balances), balances[-1])
    assert ask("lotto.week", order, balls, 3, 0)["balance"] == balances[2]


def test_a_game_that_takes_a_removed_ones_place_has_other_numbers():
    order = ask("lotto.fill", ask("lotto.fill", ask("lotto.order", "3000", "2026"), []), [])
    first, second = order["picked"]
    assert ask("lotto.fill", order | {"picked": [second]}, [])["picked"][1] not in (first, second)


def test_the_headline_has_the_best_ranks_own_prize():
    order = {"games": 2, "seed": "", "picked": [[1, 2, 3, 4, 10, 11], [1, 2, 3, 10, 11, 12]]}
    view = ask("lotto.week", order, [1, 2, 3, 4, 5, 6, 7], 1, 0)
    assert view["amount"] == "50,000 won"
    assert "55,000 won in all" in view["total"]


def test_a_win_is_shared_with_its_cost_and_as_a_game():
    order = {"games": 1, "seed": "", "picked": [[1, 2, 3, 4, 5, 11]]}
    assert ask("lotto.week", order, [1, 2, 3, 4, 5, 6, 7], 1, 0, language="ko")["shared"] == (
        "복불복 로또 게임: 매주 1게임, 1주째에 3등 1,500,000원\n"
        "쓴 돈 1,000원 · 총 당첨금 1,500,000원 · 손익 +1,499,000원\n"
        "무료 게임 · 실제 복권이 아닙니다"
    )
    assert ask("lotto.week", order, [21, 22, 23, 24, 25, 26, 27], 1, 0)["shared"] == ""


THREE_ATTEMPTS = f"{OTHER[SIDES[0]]}R{SIDES[0]}{OTHER[SIDES[1]]}R{SIDES}"


GIVEN_UP = f"{OTHER[SIDES[0]]}Q"


def result_of(moves, aided, rival):
    return ask("bridge.result", saved(moves, aided=aided), rival)


@pytest.mark.parametrize(
    ("moves", "aided", "rival", "versus", "score"),
    [
        (THREE_ATTEMPTS, False, "4", "You win", "3"),
        (THREE_ATTEMPTS, False, "3", "It is a tie", "3"),
        (THREE_ATTEMPTS, False, "1", "Your friend wins", "3"),
        (THREE_ATTEMPTS, True, "4", "It is no contest", "aided"),
        (GIVEN_UP, False, "4", "Your friend wins", "stopped"),
        (GIVEN_UP, True, "4", "Your friend wins", "stopped"),
    ],
)
def test_a_challenge_is_settled_and_its_reply_has_both_scores(moves, aided, rival, versus, score):
    result = result_of(moves, aided, rival)
    assert result["versus"][0]["text"].startswith(versus)
    assert (result["scores"], result["is_reply"]) == (f"{score}/{rival}", True)


def test_every_friends_link_keeps_its_winner_and_a_challenge_its_reply():
    bridge = saved(THREE_ATTEMPTS, ["4", "2", "stopped/3", "aided/3", "4/3", "5/3"], sent=["3"])
    result = ask("bridge.result", bridge, "")
    assert [(each["text"], each["reply"]) for each in result["versus"]] == [
        ("You win! Your friend crossed in 5 attempts.", ""),
        ("You win! Your friend crossed in 4 attempts.", "3/4"),
        ("It is no contest, since your friend had the learned panes shown.", ""),
        ("You win! Your friend gave up.", ""),
        ("Your friend wins, having crossed in 2 attempts.", "3/2"),
    ]
    assert (result["scores"], result["is_reply"]) == ("3", False)


def test_a_second_challenge_joins_the_first():
    view = ask("bridge.show", saved(opened=["6"]), False, "4")
    assert (view["challenge"], view["to_remember"]) == ("Your friends' attempts: 4, 6", "4")


@pytest.mark.parametrize(
    ("opened", "sent", "text", "to_remember"),
    [
        ([], ["3"], "This is the same link that you sent.", ""),
        ([], None, "This is the same link that you sent.", ""),
        ([], [], "It is a tie. Your friend also crossed in 3 attempts.", "3"),
        (["3"], ["3"], "It is a tie. Your friend also crossed in 3 attempts.", "3"),
    ],
)
def test_a_link_that_this_phone_sent_is_no_tie(opened, sent, text, to_remember):
    bridge = saved(THREE_ATTEMPTS, opened, sent)
    assert [each["text"] for each in ask("bridge.result", bridge, "3")["versus"]] == [text]
    assert ask("bridge.show", bridge, False, "3")["to_remember"] == to_remember


@pytest.mark.parametrize(
    ("first", "score", "reply"),
    [
        ({"moves": GIVEN_UP}, "", "stopped/2"),
        ({"moves": THREE_ATTEMPTS}, "3", "3/2"),
        ({"moves": SIDES, "aided": True}, "", "aided/2"),
    ],
)
@pytest.mark.parametrize("day", [TODAY, None], ids=["on its day", "later"])
def test_a_replay_says_so_and_has_the_first_finishs_score(first, score, reply, day):
    ask("bridge.streak", today() | first)
    assert ask("bridge.result", saved(**first), "")["text"].startswith("bokbulbok")
    result = ask("bridge.result", saved(SIDES, day=day), "")
    assert result["text"].startswith("(Replay) bokbulbok")
    assert result["lines"][0].startswith("This is a replay")
    assert result["scores"] == score
    assert ask("bridge.result", saved(SIDES, day=day), "2")["scores"] == reply


@pytest.mark.parametrize(
    ("moves", "aided", "score"),
    [(THREE_ATTEMPTS, False, "3"), (THREE_ATTEMPTS, True, ""), (GIVEN_UP, False, "")],
)
def test_only_a_fair_crossing_sends_a_challenge(moves, aided, score):
    assert result_of(moves, aided, "")["scores"] == score


@pytest.mark.parametrize(
    ("moves", "reply", "challenge", "verdict"),
    [
        ("", "2", "3", "The friend who replied wins"),
        ("", "4", "3", "The challenger wins"),
        ("", "stopped", "3", "The challenger wins"),
        ("", "3", "3", "It is a tie"),
        ("", "aided", "3", "It is no contest"),
        (SIDES, "2", "3", "The friend who replied wins"),
        (THREE_ATTEMPTS[:5], "2", "3", "The friend who replied wins"),
        (THREE_ATTEMPTS, "2", "3", "Your friend wins"),
        (THREE_ATTEMPTS, "4", "3", "You win!"),
        (THREE_ATTEMPTS, "stopped", "3", "You win!"),
        (THREE_ATTEMPTS, "3", "4", "You win!"),
        (THREE_ATTEMPTS, "3", "2", "Your friend wins"),
        (GIVEN_UP, "stopped", "2", "Your friend wins"),
    ],
)
def test_a_reply_names_the_same_winner_on_any_phone(moves, reply, challenge, verdict):
    """These were saved by release 2.0.0, which did not note what it sent."""
    view = ask("bridge.settled", saved(moves, [challenge], None), f"{reply}/{challenge}")
    assert view["verdict"]["text"] == verdict


@pytest.mark.parametrize(
    ("sent", "scores", "verdict", "to_remember"),
    [
        (["3"], "4/3", "You win!", "4/3"),
        (["3"], "2/3", "Your friend wins", "2/3"),
        (["3/4"], "3/4", "You win!", ""),
        (["3/2"], "3/2", "Your friend wins", ""),
        ([], "4/3", "The challenger wins", ""),
        (["3"], "3/4", "The friend who replied wins", ""),
        (["3/5"], "3/4", "The friend who replied wins", ""),
    ],
)
def test_a_score_is_yours_only_if_you_sent_it(sent, scores, verdict, to_remember):
    view = ask("bridge.settled", saved(THREE_ATTEMPTS, sent=sent), scores)
    assert (view["verdict"]["text"], view["to_remember"]) == (verdict, to_remember)
    assert ("You" in " ".join(view["lines"])) == verdict.startswith("You")


def test_a_reply_tells_both_ends():
    lines = ask("bridge.settled", saved(THREE_ATTEMPTS, sent=["3"]), "stopped/3")["lines"]
    assert lines == ["You crossed in 3 attempts.", "Your friend gave up."]


@pytest.mark.parametrize("scores", ["/3", "0/3", "2/aided", "2/1000", "1/2/3"])
def test_a_nonsensical_reply_settles_nothing(scores):
    assert ask("bridge.settled", saved(), scores) is None


@pytest.mark.parametrize(
    ("moves", "day", "challenge", "links"),
    [
        (SIDES[:2], None, "", [["12", TODAY]]),
        ("", None, "4", [["12", TODAY, "4"]]),
        (SIDES[:2], TODAY, "4", [["12", TODAY, "4"]]),
        (SIDES[:2], TODAY, "", []),
        (SIDES, None, "4", []),
        (GIVEN_UP, None, "", []),
    ],
)
def test_the_bridges_that_wait(moves, day, challenge, links):
    begun = saved(moves, [challenge] if challenge else [], day=day)
    assert [each["link"] for each in ask("bridge.waiting", [begun])] == links


def test_saved_games_are_named():
    names = ask("lotto.names", [[1, 0], [10_000, 1_200]])
    assert names == ["Go on with 1 game", "Go on with 10,000 games in week 1,200"]


@pytest.mark.parametrize("rival", ["", "0", "-1", "2.5", "x", "1000", "9" * 5000])
def test_a_nonsensical_challenge_is_ignored(rival):
    assert ask("bridge.show", saved(), False, rival)["challenge"] == ""


def test_the_strip_has_the_furthest_pane_and_the_falls():
    view = ask("bridge.show", saved(THREE_ATTEMPTS[:5]), False, "")
    assert (view["position"], view["reached"], view["falls"]) == (0, 2, [1, 1, *[0] * 10])


def test_the_number_the_record_and_the_time_left():
    def cross(day):
        walk = today("".join(Bridge.random(12, day)), now=f"{day} 21:30")
        return walk, ask("bridge.record", walk, now=f"{day} 21:30")

    for day in "25", "26", "27":
        cross(f"2026-12-{day}")
    walk, record = cross("2026-12-29")
    assert "#5," in ask("bridge.result", saved(**walk), "")["text"]
    assert [value for _, value in record["figures"]] == ["4", "1", "3"]
    assert [bar["attempts"] for bar in record["chart"][-6:]] == [0, 1, 1, 1, 0, 1]
    assert [bar["label"] for bar in record["chart"] if bar["is_this"]] == ["29"]
    assert "2 h 30 min" in record["next"]
