// Keeping the tickets of a result in the wallet.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Batch, KeptView, RoundChoice } from "../../generated/views";
import { mayGoOnHere } from "../device";
import { t } from "../labels";
import { Button, useTask } from "../parts";
import { call } from "../python";
import { go } from "../route";
import { Outcome, type Settled, settle } from "../wallet/changes";

/** The buttons that keep, after the children. `onKept` is called once nothing is left to keep. */
export function Keep(props: {
  tickets: Batch;
  ways: RoundChoice[];
  onKept(): void;
  onUndone(): void;
  children: ComponentChildren;
}) {
  const { tickets } = props;
  const [settled, setSettled] = useState<Settled>();
  const again = settled?.steps.find((step) => step.again)?.again;
  const task = useTask();
  const put = async (step: Promise<KeptView>) => {
    const now = await settle(await step);
    setSettled(now);
    if (now.isWhole) props.onKept();
  };
  const keep = (round: number) =>
    task.run(async () => {
      if (await mayGoOnHere("KAKAO_KEEPS_APART")) {
        await put(call("keeping.keep", tickets, round));
      }
    });
  const keepAnyway = (answer: Answer) => task.run(() => put(call("keeping.answer", answer)));
  const forget = () => {
    setSettled(undefined);
    props.onUndone();
  };
  return (
    <>
      {task.status}
      {settled && (
        <Outcome of={settled} onUndone={forget}>
          {again && settled.isWhole && (
            <Button kind="link" onClick={() => keepAnyway(again)}>
              {t("KEEP_AGAIN")}
            </Button>
          )}
        </Outcome>
      )}
      {props.children}
      {settled?.isWhole ? (
        <Button kind="main" onClick={() => go("wallet")}>
          {t("OPEN_WALLET")}
        </Button>
      ) : (
        props.ways.map(({ round, label }) => (
          <Button key={label} kind="main" disabled={task.isBusy} onClick={() => keep(round)}>
            {label}
          </Button>
        ))
      )}
    </>
  );
}
