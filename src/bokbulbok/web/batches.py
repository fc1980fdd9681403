"""The tickets that the page holds between reading them and checking them, and their preview."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Ticket
from bokbulbok.messages import Language, word
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.files import TicketText
from bokbulbok.messages.phone import PhoneText
from bokbulbok.messages.phone_check import ResultText
from bokbulbok.official.rounds import drawn_at, latest_round, parse_round
from bokbulbok.official.slips import Basis, Bet, Origin, Slip, StoredSlip, has_link
from bokbulbok.quoting import without_serial
from bokbulbok.readers.reading import Finding, Reading, gather, skipped_lines
from bokbulbok.reports.summary import round_source
from bokbulbok.reports.wallet import how_many
from bokbulbok.web import checker_views as views
from bokbulbok.web.calls import page_call
from bokbulbok.web.checker_views import Batch, SlipData
from bokbulbok.web.visit import Visit

_GAMES_SHOWN = 5
_LINES_SHOWN = 50


def code_to_save(text: str) -> str:
    """Return a link without its serial, or "?" for any other code, which may hold a secret."""
    return without_serial(text) if has_link(text) else "?"


def batch_of(visit: Visit, findings: Iterable[Finding]) -> Batch:
    """Return what a reader found, with what there is to say about it in both languages."""
    reading = gather(findings, is_lenient=True)
    return Batch(
        slips=list(map(_data, reading.slips)),
        latest=latest_round(visit.now),
        left_out=len(reading.problems) + len(reading.refused),
        in_other_columns=list(map(_data, reading.left_out)),
        is_scanned=False,
        shown_draws=[],
        english=_remarks(visit._replace(language=Language.ENGLISH), reading),
        **_remarks(visit._replace(language=Language.KOREAN), reading),
    )


def _data(slip: Slip) -> SlipData:
    origin, stored = slip.origin, slip.stored
    places = {ticket: [word(row, each) for each in Language] for ticket, row in origin.marked_rows}
    guess = views.GuessData(possible=sorted(origin.possible), basis=origin.basis)
    return SlipData(
        round=slip.round,
        games=[
            views.GameData(numbers=list(ticket), label=label, marked_row=places.get(ticket, []))
            for ticket, label in slip.games
        ],
        guess=guess if origin.possible else None,
        source=word(origin.source, Language.KOREAN) if origin.source else None,
        english_source=word(origin.source, Language.ENGLISH) if origin.source else None,
        sender=origin.sender,
        claimed=bool(stored and stored.claimed),
        stand_in=slip.fingerprint,
        is_old=bool(stored and stored.is_old),
        backup=stored.backup if stored else 0,
        group=_group_name(slip),
    )


def _group_name(slip: Slip) -> str:
    """Return a name that slips share if they have one round for the same kind of reason.

    "1238회" and a date that may mean 1237 or 1238 are two groups, each with a picker of its own.
    """
    origin = slip.origin
    basis = "link" if slip.is_scanned else origin.basis
    fault = word(origin.fault or "", Language.KOREAN)
    return f"{slip.round} {basis} {sorted(origin.possible)} {fault}"


def _remarks(visit: Visit, reading: Reading) -> views.Remarks:
    errors = [*reading.problems, *(each.error for each in reading.refused)]
    skipped = [
        each._replace(note=ResultText.QUOTE) if each.note is TicketText.SKIPPED else each
        for each in reading.skipped
        if each.is_ticket_like
    ]
    doubt = None
    try:
        reading.refuse_doubtful_rounds()
    except IllegalArgumentError as error:
        doubt = visit.refusal(error)
    return views.Remarks(
        notes=visit.say_all(note.text for note in reading.notes),
        skipped=visit.say_all(skipped_lines(skipped, _LINES_SHOWN)),
        refused=list(map(visit.refusal, errors[:_LINES_SHOWN])),
        doubt=doubt,
    )


def remarks_on(visit: Visit, batch: Batch) -> views.Remarks:
    """Return a batch's remarks in the page's language."""
    return batch["english"] if visit.language is Language.ENGLISH else batch


def reading_of(visit: Visit, batch: Batch) -> Reading:
    """Return a batch as the actions take it. One whose round is still in doubt is refused."""
    if batch["doubt"]:
        raise IllegalArgumentError(TicketText.UNSURE_ROUND)
    slips = [_slip(visit, each, batch) for each in batch["slips"]]
    left_out = [_slip(visit, each, batch) for each in batch["in_other_columns"]]
    return Reading(slips, [], [], [], [], [], left_out)


def _slip(visit: Visit, data: SlipData, batch: Batch) -> Slip:
    games = tuple(Bet(Ticket(game["numbers"]), game["label"]) for game in data["games"])
    source = data["english_source"] if visit.language is Language.ENGLISH else data["source"]
    round, guess = data["round"], data["guess"] or views.GuessData(possible=[], basis=Basis.PLAIN)
    possible = frozenset(guess["possible"])
    if not round and not batch["doubt"] and batch["latest"] < latest_round(visit.now):
        # The round that was on sale then has been drawn since, and is possible too.
        round, source = batch["latest"], visit.say(ResultText.LATEST_THEN)
        possible |= {round + 1}
    marked_rows = tuple(
        (Ticket(game["numbers"]), places[visit.language is Language.ENGLISH])
        for game in data["games"]
        if (places := game.get("marked_row"))
    )
    basis = Basis(guess.get("basis", Basis.DATE))
    origin = Origin(source, possible, basis, marked_rows, data["sender"])
    if not (round and data["backup"]):
        return Slip(games, round, data["stand_in"], origin)
    stored = StoredSlip(games, round, 1, data["stand_in"], data["claimed"])
    return stored._replace(is_old=data["is_old"], backup=data["backup"]).as_slip()


def _groups(batch: Batch) -> list[list[SlipData]]:
    """Return the slips by group."""
    groups = defaultdict(list)
    for slip in batch["slips"]:
        groups[slip["group"]].append(slip)
    return list(groups.values())


@page_call()
def preview(visit: Visit, batch: Batch, opened: list[int]) -> views.PreviewView:
    """Return the games by group. Each time that a group is among `opened`, more of it shows."""
    remarks = remarks_on(visit, batch)
    groups = [
        _group(visit, [_slip(visit, each, batch) for each in slips], batch, opened.count(at))
        for at, slips in enumerate(_groups(batch))
    ]
    return views.PreviewView(
        groups=groups,
        notes=remarks["notes"],
        skipped=remarks["skipped"],
        refused=remarks["refused"],
        doubt=remarks["doubt"] if batch["doubt"] else None,
    )


def _group(visit: Visit, slips: Sequence[Slip], batch: Batch, openings: int) -> views.Group:
    own, is_fixed = slips[0].round, slips[0].is_scanned
    source, round = ResultText.FROM_LINK if is_fixed else round_source(slips), own
    if not own and not batch["doubt"]:
        round = latest_round(visit.now)
        source = CheckText.ASSUMED(round=round, date=drawn_at(round).date())
    games, shown = [game for slip in slips for game in slip.games], _GAMES_SHOWN + 100 * openings
    title = PhoneText.ROUND(round=own) if own else ResultText.NO_ROUND
    return views.Group(
        title=visit.say(PhoneText.DOT(first=title, second=how_many(slips))),
        source=visit.say(source or ""),
        round=round,
        is_fixed=is_fixed,
        games=[visit.game(game, None) for game in games[:shown]],
        more=visit.more_games(len(games) - shown),
    )


@page_call()
def set_round(visit: Visit, batch: Batch, group: int, round: int) -> Batch:
    """Return the batch with one of `preview`'s groups moved to the round that a person chose."""
    return _with_rounds(batch, {_groups(batch)[group][0]["group"]: parse_round(str(round))})


@page_call()
def carry_over(visit: Visit, batch: Batch, earlier: Batch) -> Batch:
    """Return a batch with the chosen rounds and shown draws of an earlier reading of its draft.

    A choice lasts until the next draw, for a group with the same doubt and one of the same games.
    """
    batch["shown_draws"] = earlier.get("shown_draws", [])
    if earlier["latest"] != batch["latest"]:
        return batch
    chosen = {
        (slip["group"], *game["numbers"]): slip["round"]
        for slip in earlier["slips"]
        if slip["source"] == ResultText.CHOSEN.value[0]
        for game in slip["games"]
    }
    rounds = {
        slip["group"]: round
        for slip in batch["slips"]
        for game in slip["games"]
        if (round := chosen.get((slip["group"], *game["numbers"])))
    }
    return _with_rounds(batch, rounds)


def _with_rounds(batch: Batch, by_group: Mapping[str | int, int]) -> Batch:
    batch["slips"] = [
        _chosen(slip, by_group[slip["group"]]) if slip["group"] in by_group else slip
        for slip in batch["slips"]
    ]
    for slip in batch["in_other_columns"]:  # Each keeps its source, which is its place.
        if slip["group"] in by_group:
            slip["round"], slip["guess"] = by_group[slip["group"]], None
    if all(slip["round"] for slip in batch["slips"]):
        batch["doubt"] = None
    return batch


@page_call()
def apply_answers(visit: Visit, batch: Batch, answers: list[views.RoundAnswer]) -> Batch:
    """Return the batch with the answers to `keeping.round_questions`."""
    rounds = {at: answer["rounds"] for answer in answers for at in answer["positions"]}
    batch["slips"] = [
        each
        for at, slip in enumerate(batch["slips"])
        for each in ([_chosen(slip, round) for round in rounds[at]] if at in rounds else [slip])
    ]
    return batch


def _chosen(slip: SlipData, round: int) -> SlipData:
    korean, english = ResultText.CHOSEN.value
    return {**slip, "round": round, "guess": None, "source": korean, "english_source": english}
