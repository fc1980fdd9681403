// Slips one by one, to mark as cashed, put in the calendar or remove.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Card, Changed, Doubt } from "../../generated/views";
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
import { useList, usePlace } from "./place";

/** Do something to a slip. A failure is shown in a toast, so that no card moves. */
function attempt(work: () => Promise<unknown>) {
  work().catch((error) => {
    const { title, lines } = noticeOf(error);
    toast([title, ...lines].join(" "), { label: t("RETRY"), run: () => attempt(work) });
  });
}

/**
 * A row whose last button changes a slip. Once it is `changed`, the row keeps its size and says
 * what was `done` in that button's place, so that a second tap finds nothing. Undo is beside it.
 */
function ChangeRow(props: {
  changed: Changed | null;
  done: Label;
  class?: string;
  children: ComponentChildren;
}) {
  const { changed } = props;
  return (
    <div class={`change ${props.class ?? ""}`}>
      <div>{props.children}</div>
      {changed && (
        <div class="made">
          <Button onClick={() => attempt(() => undo(changed.id))}>{t("UNDO")}</Button>
          <p role="status">{t(props.done)}</p>
        </div>
      )}
    </div>
  );
}

function Removal({ id, changed }: { id: number; changed: Changed | null }) {
  return (
    <ChangeRow changed={changed?.is_removal ? changed : null} done="REMOVED" class="removal">
      <Button kind="link" onClick={() => attempt(() => call("wallet.remove", id))}>
        {t("REMOVE")}
      </Button>
    </ChangeRow>
  );
}

/** A winning slip that may be a repeat or a typo, with a way to remove it. */
export function Suspect({ suspect }: { suspect: Doubt }) {
  return (
    <div class={suspect.is_settled ? "changed" : undefined}>
      <NoticeBox notice={suspect} kind="caution">
        <Removal id={suspect.id} changed={suspect.changed} />
      </NoticeBox>
    </div>
  );
}

/** The same games for the round on sale, or for several weeks from it. */
function Again({ id }: { id: number }) {
  const task = useTask();
  const [settled, setSettled] = useState<Settled>();
  const add = async (weeks?: number) => {
    if (!weeks || !(await mayGoOnHere("KAKAO_KEEPS_APART"))) return;
    setSettled(await settle(await call("keeping.add_again", id, weeks)));
  };
  const addForWeeks = async () => {
    const spans = await call("keeping.week_choices");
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
  const { id, changed, is_claimed: isClaimed } = card;
  const claim = () => call("wallet.set_claimed", id, !isClaimed);
  const remind = async () =>
    download(`bokbulbok-${id}.ics`, "text/calendar", await call("wallet.calendar", id));
  return (
    <section class={changed ? "card changed" : "card"} id={`slip-${id}`}>
      <details open={isOpen}>
        <summary>
          <span>
            <small>
              <Toned said={card.title} />
            </small>
            <Toned said={card.result} />
          </span>
          <Icon name="down" />
        </summary>
        <Games games={card.games} pick={askWhatIf()} />
        <Again id={id} />
        <p class="fine">{card.note}</p>
      </details>
      {card.lines.length > 0 && (
        <div class="quiet">
          <Lines of={card.lines} />
        </div>
      )}
      {(card.is_winner || isClaimed) && (
        <ChangeRow
          changed={changed?.is_removal ? null : changed}
          done={isClaimed ? "UNCLAIMED" : "CLAIMED"}
        >
          {card.has_deadline && (
            <Button pace="slow" onClick={() => attempt(remind)}>
              {t("CALENDAR")}
            </Button>
          )}
          <Button onClick={() => attempt(claim)}>{t(isClaimed ? "UNCLAIM" : "CLAIM")}</Button>
        </ChangeRow>
      )}
      <Removal id={id} changed={changed} />
    </section>
  );
}

export function RoundSlips({ first, last }: { first: number; last: number }) {
  const { opened, shown, showMore } = useList();
  const asked = useView("wallet.of_rounds", first, last, shown + 1, opened);
  usePlace(Boolean(asked.view), shown);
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
      {view?.cards.slice(0, shown).map((card) => (
        <SlipCard key={card.id} card={card} isOpen />
      ))}
      {view && view.cards.length > 0 && <p class="fine">{t("TAP_A_GAME")}</p>}
      {view?.cards.length === 0 && <p class="empty">{t("NO_SLIPS")}</p>}
      {view?.cards[shown] && <Button onClick={showMore}>{t("MORE")}</Button>}
    </Screen>
  );
}
