// The verdict and the amount first, then the cautions, the balls, and how to claim.

import { useEffect, useRef, useState } from "preact/hooks";
import { Drawn, Games } from "../balls";
import { share } from "../device";
import { DrawNotices } from "../draws";
import { Icon } from "../icons";
import { t } from "../labels";
import { Amount, Button, Fold, Lines, NoticeBox, Pending, Screen, Toned } from "../parts";
import { useView } from "../python";
import { batches, type SavedBatch } from "./batch";
import { Keep } from "./keep";
import { askWhatIf } from "./what-if";

const GAMES_AT_FIRST = 50;
// The field is saved, so it is kept too short to hold a serial.
const PEOPLE_LENGTH = 9;

/** A batch's result. The draws that it is shown with are saved, so that a correction is noticed. */
function useResult(id: string, { batch, people }: SavedBatch, gamesShown: number) {
  const asked = useView("checker.check", batch, gamesShown, people);
  const draws = asked.view?.shown_draws;
  useEffect(() => {
    const latest = draws?.length ? batches.latest(id)?.value.batch : undefined;
    if (latest && JSON.stringify(draws) !== JSON.stringify(latest.shown_draws)) {
      batches.amend(id, { batch: { ...latest, shown_draws: draws } });
    }
  }, [draws]);
  return asked;
}

/** A saved result's round and outcome, in one line. */
export function Summary({ id, saved }: { id: string; saved: SavedBatch }) {
  const result = useResult(id, saved, 0).view;
  return result ? <Toned said={result.summary} /> : t("RESULT");
}

export function Result({ id, saved }: { id: string; saved: SavedBatch }) {
  const { people } = saved;
  const [shown, setShown] = useState(GAMES_AT_FIRST);
  const asked = useResult(id, saved, shown);
  const [wasSplit] = useState(Boolean(people));
  const result = asked.view;
  const verdict = useRef<HTMLElement>(null);
  // A typed draw or a chosen round changes the verdict, which may have been scrolled away by then.
  useEffect(() => {
    verdict.current?.closest("main")?.scrollTo(0, 0);
  }, [result?.summary.text]);
  const [eachGets, ...aboutIt] = result?.split ?? [];
  const actions = result && (
    <Keep id={id} saved={saved}>
      <Button label={t("SHARE")} onClick={() => share(result.brief)}>
        <Icon name="share" />
      </Button>
    </Keep>
  );
  return (
    <Screen title={t("RESULT")} actions={actions}>
      <Pending asked={asked} />
      {result && (
        <>
          <section class="verdict" ref={verdict}>
            <p class="quiet">{result.about}</p>
            <h2 class={result.verdict.tone}>
              {result.found && <span class="found">{result.found} </span>}
              {result.verdict.text} {result.amount && <Amount text={result.amount} />}
            </h2>
            <Lines of={result.lines} />
          </section>
          {[...result.corrections, ...result.cautions].map((notice) => (
            <NoticeBox key={notice} notice={notice} kind="caution" />
          ))}
          <DrawNotices of={result} />
          {result.can_split && (
            <Fold title={t("SPLIT")} isOpen={wasSplit}>
              <label class="field">
                {t("PEOPLE")}
                <input
                  type="text"
                  inputMode="numeric"
                  autocomplete="off"
                  maxLength={PEOPLE_LENGTH}
                  value={people}
                  onInput={(event) => batches.amend(id, { people: event.currentTarget.value })}
                />
              </label>
              {eachGets && <NoticeBox notice={{ title: eachGets, lines: aboutIt }} kind="done" />}
            </Fold>
          )}
          {result.rounds.map((round) => (
            <Fold
              key={round.title}
              title={round.title}
              outcome={result.rounds.length > 1 ? round.outcome : undefined}
              isOpen={round.is_open}
            >
              {round.draw && <Drawn draw={round.draw} />}
              {round.slips.map((games, at) => (
                <Games
                  key={at}
                  games={games}
                  pick={askWhatIf()}
                  more={at === round.slips.length - 1 ? round.more : ""}
                  onMore={() => setShown(4 * shown)}
                />
              ))}
              {round.payouts.map((notice) => (
                <NoticeBox key={notice.title} notice={notice} kind="info" />
              ))}
              {round.source && <p class="fine">{round.source}</p>}
            </Fold>
          ))}
          {!batches.isStored(id) && <p class="quiet">{t("NOT_SAVED")}</p>}
          <div class="fine">
            <Lines of={[t("TAP_A_GAME"), ...result.notes]} />
          </div>
        </>
      )}
    </Screen>
  );
}
