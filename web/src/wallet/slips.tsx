// Slips one by one, to mark as cashed, put in the calendar or remove.

import { useState } from "preact/hooks";
import type { Card, SuspectView } from "../../generated/views";
import { Drawn, Games } from "../balls";
import { askWhatIf } from "../checker/what-if";
import { download, mayGoOnHere } from "../device";
import { DrawNotices } from "../draws";
import { Icon } from "../icons";
import { type Label, t } from "../labels";
import { Button, Lines, NoticeBox, Pending, Screen, Toned, useTask } from "../parts";
import { call, noticeOf, useView } from "../python";
import { choose } from "../question";
import { toast } from "../toast";
import { Outcome, type Settled, settle, undo } from "./changes";

export const PAGE = 12;

/** Do something to a slip. Its card may be gone by the end, so a failure is shown in a toast. */
function attempt(work: () => Promise<unknown>) {
  work().catch((error) => {
    const { title, lines } = noticeOf(error);
    toast([title, ...lines].join(" "), { label: t("RETRY"), run: () => attempt(work) });
  });
}

function done(label: Label, change: number | null) {
  if (change) toast(t(label), { label: t("UNDO"), run: () => attempt(() => undo(change)) });
}

async function remove(id: number) {
  done("REMOVED", await call("wallet.remove", id));
}

/** A winning slip that may be a repeat or a typo, with a way to remove it. */
export function Suspect({ suspect }: { suspect: SuspectView }) {
  const ask = async () => {
    if (await choose({ ...suspect.question, choices: [t("REMOVE")] })) await remove(suspect.id);
  };
  return (
    <NoticeBox notice={suspect.notice} kind="caution">
      <Button kind="link" onClick={() => attempt(ask)}>
        {t("REMOVE")}
      </Button>
    </NoticeBox>
  );
}

/** The same games for the round on sale, or for several weeks from it. */
function Again({ id }: { id: number }) {
  const task = useTask();
  const [settled, setSettled] = useState<Settled>();
  const add = async (weeks?: number) => {
    if (!weeks || !(await mayGoOnHere("KAKAO_KEEPS_APART"))) return;
    setSettled(await settle(await call("again.add", id, weeks)));
  };
  const addForWeeks = async () => {
    const spans = await call("again.choices");
    const choices = spans.map((span) => span.label);
    const choice = await choose({
      title: t("HOW_MANY_WEEKS"),
      lines: [t("BUYS_NOTHING")],
      choices,
    });
    await add(spans.find((span) => span.label === choice)?.weeks);
  };
  return (
    <div class="stack again">
      <div class="buttons">
        <Button onClick={() => task.run(() => add(1))}>{t("PLAY_AGAIN")}</Button>
        <Button onClick={() => task.run(addForWeeks)}>{t("FOR_WEEKS")}</Button>
      </div>
      {task.status}
      {settled && <Outcome of={settled} onUndone={() => setSettled(undefined)} />}
    </div>
  );
}

export function SlipCard({ card, isOpen }: { card: Card; isOpen?: boolean }) {
  const { id, is_claimed: isClaimed } = card;
  const claim = async () =>
    done(isClaimed ? "UNCLAIMED" : "CLAIMED", await call("wallet.set_claimed", id, !isClaimed));
  const remind = async () =>
    download(`bokbulbok-${id}.ics`, "text/calendar", await call("wallet.calendar", id));
  return (
    <section class="card">
      <details open={isOpen}>
        <summary>
          <span>
            <small>{card.title}</small>
            <Toned said={card.result} />
          </span>
          <Icon name="down" />
        </summary>
        <Games games={card.games} pick={askWhatIf()} />
        <Again id={id} />
        <p class="fine">{card.note}</p>
        <Button kind="link" onClick={() => attempt(() => remove(id))}>
          {t("REMOVE")}
        </Button>
      </details>
      {card.lines.length > 0 && (
        <div class="quiet">
          <Lines of={card.lines} />
        </div>
      )}
      {(card.is_winner || isClaimed) && (
        <div class="buttons">
          {card.has_deadline && <Button onClick={() => attempt(remind)}>{t("CALENDAR")}</Button>}
          <Button onClick={() => attempt(claim)}>{t(isClaimed ? "UNCLAIM" : "CLAIM")}</Button>
        </div>
      )}
    </section>
  );
}

export function RoundSlips({ round }: { round: number }) {
  const [shown, setShown] = useState(PAGE);
  const asked = useView("wallet.of_round", round, shown);
  const view = asked.view;
  return (
    <Screen title={view?.title ?? t("WALLET")}>
      <Pending asked={asked} />
      {view?.draw && (
        <div class="card">
          <Drawn draw={view.draw} />
        </div>
      )}
      {view && <DrawNotices of={view} />}
      {view?.cards.map((card) => (
        <SlipCard key={card.id} card={card} isOpen />
      ))}
      {view && view.cards.length > 0 && <p class="fine">{t("TAP_A_GAME")}</p>}
      {view?.cards.length === 0 && <p class="empty">{t("NO_SLIPS")}</p>}
      {view?.has_more && <Button onClick={() => setShown(2 * shown)}>{t("MORE")}</Button>}
    </Screen>
  );
}
