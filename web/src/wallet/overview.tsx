// The wallet: what to claim, what is new, what is pending, the past, and keeping it safe.

import { useEffect, useRef, useState } from "preact/hooks";
import type { NewsLine, Overview, Row } from "../../generated/views";
import { DrawNotices, ImportDraws } from "../draws";
import { Icon } from "../icons";
import { t } from "../labels";
import { Amount, Button, Lines, Pending, Screen, Toned } from "../parts";
import { call, useView } from "../python";
import { go, route } from "../route";
import { Changes, Outcome, type Settled } from "./changes";
import { useList, usePlace } from "./place";
import { Safekeeping, Tools } from "./safekeeping";
import { RoundSlips, SlipCard, Suspect } from "./slips";
import "./wallet.css";

export function WalletTab() {
  if (route.value[1] === "changes") return <Changes />;
  const [first, last = first] = route.value.slice(1).map(Number);
  if (!first || !last) return <Wallet />;
  return <RoundSlips key={route.value.join()} first={first} last={last} />;
}

/** The slips whose news was on this screen, and those among them whose result was corrected. */
type Seen = [results: number[], corrected: number[]];

/** Each line is marked as notified once it has been on screen, and its slips join `justSeen`. */
function News({ lines, justSeen }: { lines: NewsLine[]; justSeen: Seen }) {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const items = [...(list.current?.children ?? [])];
    const notify = (entries: IntersectionObserverEntry[]) => {
      for (const { target, isIntersecting } of entries) {
        const line = lines[items.indexOf(target)];
        if (!line || !isIntersecting || document.hidden) continue;
        observer.unobserve(target);
        justSeen[0].push(...line.ids);
        if (line.is_corrected) justSeen[1].push(...line.ids);
        call("wallet.notified", line.ids).catch(() => {}); // It stays news.
      }
    };
    const observer = new IntersectionObserver(notify, { threshold: 0.9 });
    for (const item of items) observer.observe(item);
    return () => observer.disconnect();
  }, [lines]);
  return (
    <section class="notice info">
      <strong>{t("NEWS")}</strong>
      <ul ref={list}>
        {lines.map((line, at) => (
          <li key={at}>
            <Toned said={line} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Wallet() {
  const { opened, shown, showMore } = useList();
  const [justSeen] = useState<Seen>([[], []]);
  const [restored, setRestored] = useState<Settled>();
  const asked = useView("wallet.overview", shown, opened, justSeen);
  usePlace(Boolean(asked.view), shown);
  const wallet = asked.view;
  const scan = wallet?.is_empty && (
    <Button kind="main" onClick={() => go("check", "camera")}>
      <Icon name="check" />
      {t("SCAN")}
    </Button>
  );
  return (
    <Screen title={t("WALLET")} actions={scan} isTop>
      <Pending asked={asked} />
      {wallet && <Headline wallet={wallet} />}
      {wallet && <Tools wallet={wallet} onRestored={setRestored} />}
      {restored && <Outcome of={restored} onUndone={() => setRestored(undefined)} />}
      {wallet && !wallet.is_empty && (
        <>
          {wallet.suspects.map((suspect) => (
            <Suspect key={suspect.id} suspect={suspect} />
          ))}
          <DrawNotices of={wallet} />
          {wallet.news.length > 0 && <News lines={wallet.news} justSeen={justSeen} />}
          {wallet.due.map((card) => (
            <SlipCard key={card.id} card={card} />
          ))}
          <Rounds title={t("WAITING")} rows={wallet.waiting} />
          {wallet.chart.length > 0 && <Chart wallet={wallet} />}
          <Rounds title={t("PAST")} rows={wallet.past} />
          {wallet.has_more && <Button onClick={showMore}>{t("MORE")}</Button>}
          <Safekeeping />
          <ImportDraws />
        </>
      )}
    </Screen>
  );
}

function Headline({ wallet }: { wallet: Overview }) {
  const { is_empty: isEmpty, amount, about } = wallet;
  return isEmpty ? (
    <section class="empty">
      <Icon name="wallet" />
      <h2>{t("EMPTY_WALLET")}</h2>
      <p>{t("EMPTY_WALLET_WHY")}</p>
    </section>
  ) : (
    <section class="verdict to-claim">
      {about && <p class="quiet">{t("TO_CLAIM")}</p>}
      <h2 class={about ? undefined : "plain"}>{about ? <Amount text={amount} /> : amount}</h2>
      <Lines of={[about]} />
    </section>
  );
}

function Rounds({ title, rows }: { title: string; rows: Row[] }) {
  if (!rows.length) return null;
  return (
    <section class="card rows">
      <h2>{title}</h2>
      {rows.map((row) => (
        <button
          type="button"
          class="row"
          key={row.title}
          id={`round-${row.rounds[0]}`}
          onClick={() => go("wallet", ...row.rounds)}
        >
          <span>
            {row.title} <small>{row.about}</small>
          </span>
          <Toned said={row.result} />
          <Icon name="next" />
        </button>
      ))}
    </section>
  );
}

function Chart({ wallet }: { wallet: Overview }) {
  const { chart: bars, totals, lapsed } = wallet;
  const tallest = Math.max(...bars.flatMap((bar) => [bar.spent, bar.won]));
  const height = (won: number) => ({ height: `${(100 * won) / tallest}%` });
  return (
    <section class="card">
      <p class="legend" aria-hidden="true">
        <i class="spent" /> {t("SPENT")} <i class="won" /> {t("WON")}
      </p>
      <div class="chart" aria-hidden="true">
        {bars.map(({ label, spent, won }, at) => (
          <div key={at}>
            <span>
              <i class="spent" style={height(spent)} />
              <i class="won" style={{ ...height(won), visibility: won ? "visible" : "hidden" }} />
            </span>
            <small>{label}</small>
          </div>
        ))}
      </div>
      <div class="totals">
        {totals.map(([period, spent, won]) => (
          <div key={period}>
            <h2>{period}</h2>
            <small>{t("SPENT")}</small>
            <Lines of={[spent ?? ""]} />
            <small>{t("WON")}</small>
            <Lines of={[won ?? ""]} />
          </div>
        ))}
      </div>
      {lapsed && <p class="quiet">{lapsed}</p>}
    </section>
  );
}
