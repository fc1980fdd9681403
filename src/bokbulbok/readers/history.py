"""Draw histories as people download them, and as the operator's service sends them."""

import re
from collections.abc import Iterable

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import SIZE, Draw, Rank
from bokbulbok.messages import Text
from bokbulbok.messages.draws import HistoryText
from bokbulbok.official.results import MAX_PRIZE, Result, fixed_prizes
from bokbulbok.parsing import tidy
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files import File, decode
from bokbulbok.readers.headings import plain_name
from bokbulbok.readers.history_fields import Fields, json_records, table_records
from bokbulbok.readers.kinds import is_workbook
from bokbulbok.readers.rows import cell_number, cell_round
from bokbulbok.readers.tables import text_sheet, workbook_sheets


def read_history(file: File) -> list[Result]:
    """Return the rounds in a workbook, a table or JSON. A file with none is refused."""
    results = _results(_records(file))
    if not results:
        raise IllegalArgumentError(HistoryText.NO_DRAWS(file=file.name), HistoryText.NEEDS_HEADER)
    return results


def _records(file: File) -> Iterable[tuple[Text, Fields]]:
    if is_workbook(file):
        return (record for sheet in workbook_sheets(file) for record in table_records(sheet.rows))
    text = decode(file)
    if re.match(r'\s*(\{|\[\s*[\]{"])', text):
        return json_records(file.name, text)
    return table_records(text_sheet(file.name, text, with_prose=False).rows)


def _results(records: Iterable[tuple[Text, Fields]]) -> list[Result]:
    results: dict[int, Result] = {}
    for place, fields in records:
        try:
            result = _result(fields)
            earlier = results.get(result.round)
            if earlier and result.contradicts(earlier):
                raise IllegalArgumentError(HistoryText.ROUND_TWICE(round=result.round))
        except IllegalArgumentError as error:
            raise error.at(place) from None
        results[result.round] = result.over(earlier)
    return list(results.values())


def _result(fields: Fields) -> Result:
    numbers = [fields[name] for name in map("n{}".format, range(1, SIZE + 1)) if name in fields]
    if "round" not in fields or not (numbers or "numbers" in fields):
        raise IllegalArgumentError(HistoryText.NOT_A_DRAW)
    if "bonus" not in fields:
        raise IllegalArgumentError(HistoryText.NO_BONUS)
    round = cell_round(fields["round"])
    numbers = numbers or re.findall(r"[^\s,;\[\]]+", tidy(fields["numbers"]))
    draw = Draw([cell_number(each) or 0 for each in numbers], cell_number(fields["bonus"]) or 0)
    prizes = {rank: _won(_prize_text(fields, rank)) for rank in Rank}
    # Where nobody won a rank, sources give 0. That is unknown, not a prize of nothing.
    result = Result(round, draw, {rank: won for rank, won in prizes.items() if won})
    for rank in result.impossible_ranks:
        fixed = fixed_prizes(round)[rank]
        reason = HistoryText.NOT_THE_FIXED(
            round=round, place=rank.place, fixed=fixed, won=prizes[rank]
        )
        raise IllegalArgumentError(reason)
    return result


def _prize_text(fields: Fields, rank: Rank) -> str:
    if plain_name(fields.get("rank", "")).removesuffix("등") == str(rank.place):
        return fields.get("prize of that rank", "")
    return fields.get(f"prize{rank.place}", "")


def _won(text: str) -> int:
    text = re.sub(r"^₩|\s*원$|^-$", "", tidy(text))
    # No prize has a fraction, so "5.000" can only be five thousand.
    if grouped := re.fullmatch(
        r"([0-9]{1,3}(?:([,.\s])[0-9]{3})(?:\2[0-9]{3})*)(?:[.,]00?)?", text
    ):
        text = grouped[1].replace(grouped[2], "")
    won = cell_number(text or "0")
    if won is None or won > MAX_PRIZE:
        raise IllegalArgumentError(HistoryText.BAD_PRIZE(text=excerpt(text)))
    return won
