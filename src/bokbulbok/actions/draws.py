"""Draws are downloaded, imported from files, typed, deleted or looked up."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING

from bokbulbok.errors import BokbulbokError, IllegalArgumentError
from bokbulbok.lotto.rules import Draw
from bokbulbok.messages import Text
from bokbulbok.messages.draws import HistoryText, ServiceText, SourceText, StoreText
from bokbulbok.official.archive import Archive, additions, believable, fetch, is_unconfirmed
from bokbulbok.official.replies import from_mirror, from_site
from bokbulbok.official.results import Result, Source, in_use
from bokbulbok.official.rounds import drawn_rounds, in_runs, latest_round
from bokbulbok.official.stored_draws import Records, Saved, delete, known, save, settled
from bokbulbok.quoting import excerpt
from bokbulbok.store import DataFile

if TYPE_CHECKING:
    from bokbulbok.readers.files.content import File


class EarlierImportError(IllegalArgumentError):
    """A file contradicts only what another file gave, so a person may let it replace that."""


def update_draws(archive: Archive, now: datetime) -> tuple[Saved, list[Text], list[int]]:
    """Download every round. Return what was saved, warnings, and the rounds still missing."""
    if archive.download is None:
        raise BokbulbokError(ServiceText.OFFLINE, ServiceText.GET_BY_HAND)
    have, drawn = known(archive.file), set(drawn_rounds(now))
    final = {n for n in settled(have, now) if not is_unconfirmed(have[n], now)}
    results, failure, has_answer = fetch(archive, drawn - final, now, ask_for_all=True)
    if failure and not (results or has_answer):
        raise BokbulbokError(failure.reason, ServiceText.GET_BY_HAND)
    warnings = [failure.reason] if failure else []
    if mirrored := [each.round for each in results if each.source is Source.MIRROR]:
        warnings.append(ServiceText.MIRRORED(rounds=in_runs(mirrored)))
    saved = save(archive.file, results)
    return saved, warnings, sorted(drawn.difference(have, saved.stored))


def import_draws(
    file: DataFile,
    histories: Iterable["File"],
    replace: bool,
    now: datetime,
    typed: Sequence[tuple[int, Draw]] = (),
) -> tuple[Saved, list[Text]]:
    """Store these files' rounds and the typed draws, all or none. Return that, and warnings."""
    from bokbulbok.readers.history import read_history  # The phone's first screens never need it.

    named: list[tuple[Text, list[Result]]] = []
    warnings: list[Text] = []
    for history in histories:
        results, unread = read_history(history)
        named.append((history.name, results))
        if unread:
            columns = excerpt(", ".join(unread), 300)
            warnings.append(HistoryText.UNREAD(file=history.name, columns=columns))
    named.append((HistoryText.TYPED, [Result(n, draw, {}, Source.TYPED) for n, draw in typed]))
    for name, results in named:
        if future := [result.round for result in results if result.round > latest_round(now)]:
            raise IllegalArgumentError(HistoryText.FUTURE(file=name, rounds=in_runs(future)))

    def validate(at: int, have: Records) -> None:
        _refuse_contradictions(*named[at], have, replace)
        _refuse_repeats(*named[at], have)

    return save(file, *(results for _, results in named), validate=validate), warnings


def _refuse_contradictions(name: Text, results: list[Result], have: Records, replace: bool) -> None:
    """Refuse results that contradict a better source; or, unless replacing, an earlier import."""
    better: dict[Source, list[int]] = defaultdict(list)
    earlier = []
    for new in results:
        rivals = [each for each in have.get(new.round, ()) if each.source.place <= new.source.place]
        if above := [each for each in rivals if each.source is not new.source]:
            if new.contradicts(best := in_use(above)):
                better[best.source].append(new.round)
        elif new.source is Source.IMPORTED and any(map(new.contradicts, rivals)):
            earlier.append(new.round)
    if better:
        hints: list[Text] = [
            HistoryText.DIFFERS(source=SourceText[source.name], rounds=in_runs(rounds))
            for source, rounds in better.items()
        ]
        if better.keys() & {Source.IMPORTED, Source.MIRROR}:
            hints.append(HistoryText.IF_THAT_IS_WRONG)
        raise IllegalArgumentError(HistoryText.OVERRULED(file=name), *hints)
    if earlier and not replace:
        raise EarlierImportError(HistoryText.CONTRADICTS(file=name, rounds=in_runs(earlier)))


def _refuse_repeats(name: Text, results: list[Result], have: Records) -> None:
    """Refuse a round with its neighbour's seven balls: it was copied from the wrong week."""
    draws = {round: in_use(each).draw for round, each in have.items() if each}
    draws |= {new.round: new.draw for new in results}
    balls = {round: {*draw.numbers, draw.bonus} for round, draw in draws.items()}
    pairs = [(new.round, new.round + step) for new in results for step in (-1, 1)]
    if same := {n for one, other in pairs if balls[one] == balls.get(other) for n in (one, other)}:
        repeated = HistoryText.REPEATED(rounds=in_runs(same), file=name)
        raise IllegalArgumentError(repeated, HistoryText.WRONG_WEEK)


def remove_draws(
    file: DataFile, rounds: range, sources: Collection[Source] = (Source.TYPED, Source.IMPORTED)
) -> list[int]:
    """Delete the draws that a person gave for these rounds, and return the rounds that had one."""
    if removed := delete(file, rounds, sources):
        return removed
    raise IllegalArgumentError(StoreText.NOTHING_TO_REMOVE(rounds=in_runs(rounds)))


def take_published(file: DataFile, document: bytes, now: datetime) -> bool:
    """Store a site's draws. Return False if some were left out as not yet drawn by `now`."""
    published = from_site(document)
    results = believable(published, None, now)
    save(file, results)
    return len(results) == len(published)


def take_mirrored(file: DataFile, round: int, reply: bytes, now: datetime) -> None:
    """Store what the mirror's reply changes about one round."""
    save(file, additions(believable(from_mirror(reply), round, now), known(file, [round])))


def known_draws(file: DataFile, rounds: range | None, now: datetime) -> dict[int, Result]:
    """Return the known results of these rounds, or of all, but none that is not yet drawn."""
    drawn = drawn_rounds(now)
    return known(file, range(rounds.start, min(rounds.stop, drawn.stop)) if rounds else drawn)
