// The verdict and the amount first, then the cautions, the balls, and how to claim.

import { useState } from "preact/hooks";
import { Drawn, Games } from "../balls";
import { share } from "../device";
import { DrawNotices } from "../draws";
import { Icon } from "../icons";
import { t } from "../labels";
import { Amount, Button, Fold, Lines, NoticeBox, Pending, Screen } from "../parts";
import { useView } from "../python";
import { batches, endBatch, type Read } from "./batch";
import { Keep } from "./keep";
import { askWhatIf } from "./what-if";

const GAMES_AT_FIRST = 50;
// The field is saved, so it is kept too short to hold a serial.
const PEOPLE_LENGTH = 9;

export function Result({ id, read }: { id: string; read: Read }) {
  const { batch: tickets, people } = read;
  const [shown, setShown] = useState(GAMES_AT_FIRST);
  const asked = useView("checker.check", tickets, shown, people);
  const [wasSplit] = useState(Boolean(people));
  const result = asked.view;
  const [eachGets, ...aboutIt] = result?.split ?? [];
  const actions = result && (
    <Keep
      tickets={tickets}
      ways={result.keep}
      onKept={() => endBatch(id)}
      onUndone={() => batches.put(id, read)}
    >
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
          <section class="verdict">
            <p class="quiet">{result.about}</p>
            <h2 class={result.verdict.tone}>
              {result.found && <span class="found">{result.found} </span>}
              {result.verdict.text} {result.amount && <Amount text={result.amount} />}
            </h2>
            <Lines of={result.lines} />
          </section>
          {result.cautions.map((notice) => (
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
            <Fold key={round.title} title={round.title} isOpen={round.is_open}>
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
