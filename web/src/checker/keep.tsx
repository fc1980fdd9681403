// Keeping the tickets of a result in the wallet, and going on to the next slip.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Batch, KeptView, RoundAnswer } from "../../generated/views";
import { mayGoOnHere } from "../device";
import { t } from "../labels";
import { Button, NoticeBox, useTask } from "../parts";
import { call, useView } from "../python";
import { choose } from "../question";
import { go } from "../route";
import { Outcome, type Settled, settle } from "../wallet/changes";
import { detachDraft, markKept, reopen, type SavedBatch } from "./batch";

/** The batch with the rounds that the person chose, or undefined if they cancelled. */
async function askRounds(batch: Batch) {
  const chosen: RoundAnswer[] = [];
  for (const { notice, answers } of await call("keeping.round_questions", batch)) {
    const choices = answers.map(({ label }) => label);
    const choice = await choose({ ...notice, choices, isNeutral: true });
    const answer = answers.find(({ label }) => label === choice);
    if (!answer) return;
    chosen.push(answer);
  }
  return chosen.length ? call("batches.apply_answers", batch, chosen) : batch;
}

/** A result's buttons, after the children. */
export function Keep(props: { id: string; saved: SavedBatch; children: ComponentChildren }) {
  const { id, saved } = props;
  const [settled, setSettled] = useState<Settled>();
  const again = settled?.steps.find((step) => step.again)?.again;
  const hasLeft = useView("keeping.has_left_the_wallet", saved.kept ? saved.batch : null).view;
  const isKept = Boolean(saved.kept) && !hasLeft;
  const task = useTask();
  const finish = async (batch: Batch, step: KeptView) => {
    const now = await settle(step);
    setSettled(now);
    const changes = now.steps.flatMap(({ change }) => change ?? []);
    if (now.isWhole) markKept(id, batch, changes, batch === saved.batch ? undefined : saved.batch);
  };
  const keep = async () => {
    const batch = (await mayGoOnHere("KAKAO_KEEPS_APART")) && (await askRounds(saved.batch));
    if (batch) await finish(batch, await call("keeping.keep", batch));
  };
  const keepAnyway = async () => again && finish(saved.batch, await call("keeping.answer", again));
  const onUndone = () => {
    setSettled(undefined);
    reopen(id);
  };
  const checkAnother = () => {
    detachDraft(id);
    go("check");
  };
  return (
    <>
      {task.status}
      {settled && (
        <Outcome of={settled} onUndone={onUndone}>
          {again && isKept && (
            <Button kind="link" onClick={() => task.run(keepAnyway)}>
              {t("KEEP_AGAIN")}
            </Button>
          )}
        </Outcome>
      )}
      {isKept && !settled && <NoticeBox notice={{ title: t("IS_KEPT"), lines: [] }} kind="done" />}
      {props.children}
      <Button onClick={checkAnother}>{t("CHECK_ANOTHER")}</Button>
      {isKept ? (
        <Button kind="main" onClick={() => go("wallet")}>
          {t("OPEN_WALLET")}
        </Button>
      ) : (
        <Button kind="main" disabled={task.isBusy} onClick={() => task.run(keep)}>
          {t("KEEP_IN_WALLET")}
        </Button>
      )}
    </>
  );
}
