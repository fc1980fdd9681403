// Keeping the tickets of a result in the wallet.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Answer, Batch, KeptView, RoundChoice } from "../../generated/views";
import { mayGoOnHere } from "../device";
import { t } from "../labels";
import { Button, useTask } from "../parts";
import { call } from "../python";
import { go, route } from "../route";
import { Outcome, type Settled, settle } from "../wallet/changes";
import { WHAT_IF } from "./what-if";

/** What came of keeping a batch. It outlasts a look at one of its games, and nothing else. */
const done = signal<{ of: string; settled: Settled } | null>(null);
route.subscribe(([tab, screen]) => {
  if (tab !== "check" || (screen !== "result" && screen !== WHAT_IF)) done.value = null;
});

/** The buttons that keep, after the children. `onKept` is told once nothing is left to keep. */
export function Keep(props: {
  tickets: Batch;
  ways: RoundChoice[];
  onKept(): void;
  children: ComponentChildren;
}) {
  const { tickets } = props;
  const content = useMemo(() => JSON.stringify(tickets), [tickets]);
  const settled = done.value?.of === content ? done.value.settled : undefined;
  const repeats = settled?.steps.find((step) => step.repeats)?.repeats;
  const task = useTask();
  const put = async (step: Promise<KeptView>) => {
    done.value = { of: content, settled: await settle(await step) };
    if (done.value.settled.isWhole) props.onKept();
  };
  const keep = (round: number) =>
    task.run(async () => {
      if (await mayGoOnHere("KAKAO_KEEPS_APART")) {
        await put(call("keeping.keep", tickets, round, false));
      }
    });
  const keepAnyway = (answer: Answer) => task.run(() => put(call("keeping.answer", answer)));
  const forget = () => {
    done.value = null;
  };
  return (
    <>
      {task.status}
      {settled && (
        <Outcome of={settled} onUndone={forget}>
          {repeats && settled.isWhole && (
            <Button kind="link" onClick={() => keepAnyway(repeats)}>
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
