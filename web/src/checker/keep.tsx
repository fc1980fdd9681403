// Keeping the tickets of a result in the wallet.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Batch, KeptView, RoundChoice } from "../../generated/views";
import { mayGoOnHere } from "../device";
import { t } from "../labels";
import { Button, Done, useTask } from "../parts";
import { call } from "../python";
import { go } from "../route";

/** What came of keeping a batch, which outlasts a look at one of its games. */
const done = signal<{ of?: Batch; kept?: KeptView }>({});

/** The buttons that keep, after the children. `onKept` is told once nothing is left to keep. */
export function Keep(props: {
  tickets: Batch;
  ways: RoundChoice[];
  onKept(): void;
  children: ComponentChildren;
}) {
  const { tickets } = props;
  const kept = done.value.of === tickets ? done.value.kept : undefined;
  const task = useTask();
  const keep = (round: number) =>
    task.run(async () => {
      if (!(await mayGoOnHere("KAKAO_KEEPS_APART"))) return;
      done.value = { of: tickets, kept: await call("keeping.keep", tickets, round, false) };
      props.onKept();
    });
  return (
    <>
      {task.status}
      {kept && <Done said={kept.said}>{kept.has_repeats && t("KEEP_AGAIN")}</Done>}
      {props.children}
      {kept ? (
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
