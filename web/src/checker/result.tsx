// The verdict and the amount first, then the cautions, the balls, and how to claim.

import { useState } from "preact/hooks";
import type { Batch, KeptView } from "../../generated/views";
import { Drawn, Games } from "../balls";
import { mayGoOnHere, share } from "../device";
import { DrawNotices } from "../draws";
import { Icon } from "../icons";
import { t } from "../labels";
import { Button, Fold, Lines, NoticeBox, Pending, Screen, useTask } from "../parts";
import { call, useView } from "../python";
import { go } from "../route";

export function Result({ tickets }: { tickets: Batch }) {
  const asked = useView("checker.check", tickets);
  const task = useTask();
  const [kept, setKept] = useState<KeptView>();
  const result = asked.view;
  const keep = async (round: number) => {
    if (!(await mayGoOnHere("KAKAO_KEEPS_APART"))) return;
    task.run(async () => setKept(await call("checker.keep", tickets, round, false)));
  };
  const actions = result && (
    <>
      {task.status}
      {kept && <Kept kept={kept} onChange={setKept} />}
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
              {result.verdict.text} {result.amount && <span class="amount">{result.amount}</span>}
            </h2>
            <Lines of={result.lines} />
          </section>
          {result.cautions.map((notice) => (
            <NoticeBox key={notice} notice={notice} kind="caution" />
          ))}
          <DrawNotices of={result} />
          {result.rounds.map((round) => (
            <Fold key={round.title} title={round.title} isOpen={round.is_open}>
              {round.draw && <Drawn draw={round.draw} />}
              <Games games={round.games} more={round.more} />
              {round.payouts.map((notice) => (
                <NoticeBox key={notice.title} notice={notice} kind="info" />
              ))}
              {round.source && <p class="fine">{round.source}</p>}
            </Fold>
          ))}
          <div class="fine">
            <Lines of={result.notes} />
          </div>
        </>
      )}
    </Screen>
  );
}

/** What an add came to. Slips that were already there can be kept all the same. */
export function Kept({ kept, onChange }: { kept: KeptView; onChange(kept: KeptView): void }) {
  const task = useTask();
  const { lines, cautions, repeats } = kept;
  const again = (slips: Batch) =>
    task.run(async () => onChange(await call("checker.keep", slips, 0, true)));
  return (
    <div class="notice info kept" role="status">
      <Lines of={[...lines, ...cautions.slice(0, 1).map((caution) => caution.title)]} />
      {repeats && (
        <Button kind="link" onClick={() => again(repeats)}>
          {t("KEEP_AGAIN")}
        </Button>
      )}
      {task.status}
    </div>
  );
}
