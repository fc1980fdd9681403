// Changing the wallet: the questions that it can raise, what came of it, and undoing it.

import type { ComponentChildren } from "preact";
import type { KeptView } from "../../generated/views";
import { reopenKept } from "../checker/batch";
import { language, t } from "../labels";
import { Button, Lines, NoticeBox, Pending, Screen, useTask } from "../parts";
import { call, useView } from "../python";
import { choose } from "../question";
import { toast } from "../toast";
import { useList, usePlace } from "./place";

/** What came of each step. It `isWhole` unless a question was left unanswered. */
export interface Settled {
  steps: KeptView[];
  isWhole: boolean;
}

/** Ask a step's questions in turn, and do what is chosen, until one is cancelled. */
export async function settle(first: KeptView): Promise<Settled> {
  const steps = [first];
  for (const { notice, answers } of first.questions) {
    const choice = await choose({ ...notice, choices: answers.map(({ label }) => label) });
    const answer = answers.find(({ label }) => label === choice);
    if (!answer) return { steps, isWhole: false };
    steps.push(await call("keeping.answer", answer));
  }
  return { steps, isWhole: true };
}

/** Undo a change, and return whether the person went through with it. */
export async function undo(id: number) {
  let said = await call("changes.undo", id, false);
  if (said === null) {
    const asking = {
      title: t("HAS_DUPLICATE"),
      lines: [t("HAS_DUPLICATE_WHY")],
      choices: [t("BRING_BACK")],
    };
    if (!(await choose(asking))) return false;
    said = await call("changes.undo", id, true);
  }
  reopenKept(id);
  if (said) toast(said);
  return true;
}

/** What some steps did, with a way to take them back. */
export function Outcome(props: { of: Settled; onUndone(): void; children?: ComponentChildren }) {
  const { steps, isWhole } = props.of;
  const task = useTask();
  const notices = steps.flatMap(({ said }) => (said ? [said[language.value]] : []));
  const [title, ...lines] = notices.flatMap((notice) => [notice.title, ...notice.lines]);
  const ids = steps.flatMap(({ change }) => change ?? []).reverse();
  const undoAll = async () => {
    for (const id of ids) if (!(await undo(id))) return;
    props.onUndone();
  };
  if (!title) return null;
  const notice = { title, lines: [...lines, isWhole ? "" : t("NOT_ALL_KEPT")] };
  return (
    <>
      <NoticeBox key={steps} notice={notice} kind="done">
        {props.children}
        {ids.length > 0 && (
          <Button kind="link" onClick={() => task.run(undoAll)}>
            {t("UNDO")}
          </Button>
        )}
      </NoticeBox>
      {!task.isBusy && task.status}
    </>
  );
}

export function Changes() {
  const { opened, shown, showMore } = useList();
  const asked = useView("changes.listed", shown + 1, opened);
  usePlace(Boolean(asked.view), shown);
  const task = useTask();
  const rows = asked.view;
  return (
    <Screen title={t("CHANGES")}>
      <p class="quiet">{t(rows?.length === 0 ? "NO_CHANGES" : "CHANGES_FOR_A_MONTH")}</p>
      <Pending asked={asked} />
      {!task.isBusy && task.status}
      {rows?.slice(0, shown).map(({ id, title, time, lines, can_undo }) => (
        <section class="card" key={id} id={`change-${id}`}>
          <h2>
            {title} <small>{time}</small>
          </h2>
          <div class="quiet">
            <Lines of={lines} />
          </div>
          {!can_undo && <p class="fine undone">{t("CHANGED_SINCE")}</p>}
          {can_undo && (
            <div class="buttons">
              <Button onClick={() => task.run(() => undo(id))}>{t("UNDO")}</Button>
            </div>
          )}
        </section>
      ))}
      {rows?.[shown] && <Button onClick={showMore}>{t("MORE")}</Button>}
    </Screen>
  );
}
