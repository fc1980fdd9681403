// The wallet: what to claim, what is new, what is pending, the past, and keeping it safe.

import { useEffect, useRef, useState } from "preact/hooks";
import type { NewsLine, RoundRow, WalletView } from "../../generated/views";
import { DrawNotices, ImportDraws } from "../draws";
import { Icon } from "../icons";
import { t } from "../labels";
import { Amount, Button, Lines, Pending, Screen, Toned } from "../parts";
import { call, useView } from "../python";
import { go, route } from "../route";
import { Changes, Outcome, type Settled } from "./changes";
import { Safekeeping } from "./safekeeping";
import { PAGE, RoundSlips, SlipCard, Suspect } from "./slips";

const NEWS_AT_FIRST = 4;

export function WalletTab() {
  const round = Number(route.value[1]);
  if (route.value[1] === "changes") return <Changes />;
  return round ? <RoundSlips key={round} round={round} /> : <Overview />;
}

/** Each line is marked as notified once it has been on screen, and its ids are added to `justSeen`. */
function News({ lines, justSeen }: { lines: NewsLine[]; justSeen: number[][] }) {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const items = [...(list.current?.children ?? [])];
    const tell = (entries: IntersectionObserverEntry[]) => {
      const seen = entries.filter((entry) => entry.isIntersecting && !document.hidden);
      const ids = justSeen.map((earlier, kind) => {
        const inView = seen.flatMap(({ target }) => lines[items.indexOf(target)]?.ids[kind] ?? []);
        const fresh = inView.filter((id) => !earlier.includes(id));
        earlier.push(...fresh);
        return fresh;
      });
      if (ids.flat().length) call("wallet.notified", ids).catch(() => {}); // It stays news.
    };
    const observer = new IntersectionObserver(tell, { threshold: 0.9 });
    for (const item of items) observer.observe(item);
    return () => observer.disconnect();
  }, [lines]);
  return (
    <ul ref={list}>
      {lines.map(({ said }, at) => (
        <li key={at}>
          <Toned said={said} />
        </li>
      ))}
    </ul>
  );
}

function Overview() {
  const [shown, setShown] = useState(PAGE);
  const [newsShown, setNewsShown] = useState(NEWS_AT_FIRST);
  const [justSeen] = useState<number[][]>(() => [[], [], []]);
  const [restored, setRestored] = useState<Settled>();
  const asked = useView("wallet.overview", shown, newsShown, justSeen);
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
      {restored && <Outcome of={restored} onUndone={() => setRestored(undefined)} />}
      {wallet?.is_empty && (
        <section class="empty">
          <Icon name="wallet" />
          <h2>{t("EMPTY_WALLET")}</h2>
          <p>{t("EMPTY_WALLET_WHY")}</p>
        </section>
      )}
      {wallet && !wallet.is_empty && (
        <>
          <section class="verdict">
            {wallet.about && <p class="quiet">{t("TO_CLAIM")}</p>}
            <h2 class={wallet.about ? undefined : "plain"}>
              {wallet.about ? <Amount text={wallet.amount.text} /> : wallet.amount.text}
            </h2>
            <Lines of={[wallet.about]} />
          </section>
          {wallet.suspects.map((suspect) => (
            <Suspect key={suspect.id} suspect={suspect} />
          ))}
          <DrawNotices of={wallet} />
          {wallet.news.length > 0 && (
            <section class="notice info">
              <strong>{t("NEWS")}</strong>
              <News lines={wallet.news} justSeen={justSeen} />
              {wallet.more_news && (
                <Button kind="link" onClick={() => setNewsShown(10 * newsShown)}>
                  {wallet.more_news}
                </Button>
              )}
            </section>
          )}
          {wallet.due.map((card) => (
            <SlipCard key={card.id} card={card} />
          ))}
          <Rounds title={t("WAITING")} rows={wallet.waiting} />
          {wallet.chart.length > 0 && <Chart wallet={wallet} />}
          <Rounds title={t("PAST")} rows={wallet.past} />
          {wallet.has_more && <Button onClick={() => setShown(4 * shown)}>{t("MORE")}</Button>}
        </>
      )}
      {wallet?.has_changes && (
        <Button onClick={() => go("wallet", "changes")}>{t("CHANGES")}</Button>
      )}
      {wallet && <Safekeeping wallet={wallet} onRestored={setRestored} />}
      {wallet && !wallet.is_empty && <ImportDraws />}
    </Screen>
  );
}

function Rounds({ title, rows }: { title: string; rows: RoundRow[] }) {
  if (!rows.length) return null;
  return (
    <section class="card rows">
      <h2>{title}</h2>
      {rows.map((row) => (
        <button type="button" class="row" key={row.round} onClick={() => go("wallet", row.round)}>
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

function Chart({ wallet }: { wallet: WalletView }) {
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
