// The verdict and the amount first, then the cautions, the balls, and how to claim.

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Batch, KeptView } from "../../generated/views";
import { Drawn, Games } from "../balls";
import { mayGoOnHere, share } from "../device";
import { DrawNotices } from "../draws";
import { Icon } from "../icons";
import { t } from "../labels";
import { Button, Done, Fold, Lines, NoticeBox, Pending, Screen, useTask } from "../parts";
import { call, useView } from "../python";
import { go } from "../route";
import { endDraft } from "./batch";
import { askWhatIf } from "./what-if";

const GAMES_AT_FIRST = 50;

/** What was done with a batch, which outlasts a look at one of its games. */
const done = signal<{ of?: Batch; kept?: KeptView; people?: string }>({});

export function Result({ tickets }: { tickets: Batch }) {
  const [shown, setShown] = useState(GAMES_AT_FIRST);
  const soFar = () => (done.value.of === tickets ? done.value : { of: tickets });
  const { kept, people = "" } = soFar();
  const note = (more: typeof done.value) => {
    done.value = { ...soFar(), ...more };
  };
  const asked = useView("checker.check", tickets, shown, people);
  const [wasSplit] = useState(Boolean(people));
  const task = useTask();
  const [result, repeats] = [asked.view, kept?.repeats];
  const [eachGets, ...aboutIt] = result?.split ?? [];
  const put = (slips: Batch, round: number, again: boolean) =>
    task.run(async () => {
      note({ kept: await call("checker.keep", slips, round, again) });
      endDraft();
    });
  const keep = async (round: number) => {
    if (await mayGoOnHere("KAKAO_KEEPS_APART")) put(tickets, round, false);
  };
  const actions = result && (
    <>
      {task.status}
      {kept && (
        <Done said={kept.said}>
          {repeats && (
            <Button kind="link" onClick={() => put(repeats, 0, true)}>
              {t("KEEP_AGAIN")}
            </Button>
          )}
        </Done>
      )}
      <Button label={t("SHARE")} onClick={() => share(result.brief)}>
        <Icon name="share" />
      </Button>
      {kept ? (
        <Button kind="main" onClick={() => go("wallet")}>
          {t("OPEN_WALLET")}
        </Button>
      ) : (
        result.keep.map(({ round, label }) => (
          <Button key={label} kind="main" disabled={task.isBusy} onClick={() => keep(round)}>
            {label}
          </Button>
        ))
      )}
    </>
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
              {result.verdict.text} {result.amount && <span class="amount">{result.amount}</span>}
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
                  value={people}
                  onInput={(event) => note({ people: event.currentTarget.value })}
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
          <div class="fine">
            <Lines of={[t("TAP_A_GAME"), ...result.notes]} />
          </div>
        </>
      )}
    </Screen>
  );
}
