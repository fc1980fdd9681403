import json

from bokbulbok.wallet import keeping

from screens import in_both_languages, piloted, playing
from support import LINK, data_file, keep, read_tickets, result


def hold(*links):
    keeping.add(data_file(), keeping.dated(read_tickets("\n".join(links)).slips))


def held():
    return [(slip.id, slip.round, slip.claimed) for slip in keeping.slips_in(data_file())]


@in_both_languages
@piloted
async def test_claiming_undoing_and_removing_the_most_urgent(language):
    keep(result(1200), result())
    hold(*(LINK.replace("v=1238", f"v={round}") for round in (1239, 1238, 1200)))
    async with playing(language=language) as player:
        await player.sees("109,283,614")
        await player.press("5")
        await player.sees("> #3")
        await player.press("c")
        await player.sees("수령함", "claimed")
        assert held()[2] == (3, 1200, True)
        await player.press("u")
        await player.sees("109,283,614원, 복권 2장", "109,283,614 won on 2 slips")
        await player.press("x")
        await player.sees("> #2")
        assert json.loads(player.session.results[0])[0]["id"] == 3
        await player.press("u")
        await player.sees("#4")
    assert held() == [(1, 1239, False), (2, 1238, False), (4, 1200, False)]
    assert player.session.results == []


@piloted
async def test_adding_downloads_the_draw_but_the_menu_never_does():
    asked = []
    async with playing(
        "wallet", download=lambda round: asked.append(round) or [result()]
    ) as player:
        await player.sees("지갑이 비어 있습니다")
        await player.press("a")
        await player.paste(LINK)
        await player.press("enter")
        await player.sees("지갑에 넣었습니다")
        await player.press("escape")
        await player.sees("받을 당첨금 54,641,807원")
        hold(LINK.replace("v=1238", "v=1237"))
        await player.press("escape")
        await player.sees("지갑에 받을 당첨금이 있습니다")
    assert asked == [1238]


@piloted
async def test_a_scan_takes_its_games_and_a_typo_is_pointed_out_and_a_copy_is_kept():
    keep(result())
    hold("1238회", "A 2 13 18 22 32 38", "B 2 13 18 32 38 45")
    async with playing() as player:
        await player.press("5")
        await player.sees("#1")
        await player.press("a")
        await player.paste(LINK)
        await player.press("enter")
        await player.sees("1게임은 스캔한 복권으로 옮겨")
        await player.press("escape")
        await player.sees("한 숫자만 다릅니다")
    [copy] = data_file().path.parent.glob("wallet-*-copy-2.json")
    assert [len(slip["games"]) for slip in json.loads(copy.read_text())] == [1, 3]
