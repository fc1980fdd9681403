// The wallet: what to claim, what is new, what is pending, the past, and keeping it safe.

import { useEffect, useState } from "preact/hooks";
import type { Bar, KeptView, RoundRow, Said, WalletView } from "../../generated/views";
import { Kept } from "../checker/result";
import { copy, download, installer, isInKakao, isInstalled, uploads } from "../device";
import { DrawNotices } from "../draws";
import { Icon } from "../icons";
import { language, t } from "../labels";
import { Button, FilePicker, Lines, Pending, Screen, Toned, useTask } from "../parts";
import { call, useView } from "../python";
import { go, route } from "../route";
import { PAGE, RoundSlips, SlipCard } from "./slips";

export function WalletTab() {
  const round = Number(route.value[1]);
  return round ? <RoundSlips key={round} round={round} /> : <Overview />;
}

/** The news, which is marked as told once it is on show, and stays there for this visit. */
function useNews(wallet?: WalletView) {
  const [told, setTold] = useState<Said[]>([]);
  useEffect(() => {
    if (!wallet?.news.length || document.hidden) return;
    setTold(wallet.news);
    call("wallet.told", wallet.untold).catch(() => {}); // Then it is only told again.
  }, [wallet]);
  useEffect(() => () => setTold([]), [language.value]);
  return told;
}

function Overview() {
  const [shown, setShown] = useState(PAGE);
  const asked = useView("wallet.overview", shown);
  const wallet = asked.view;
  const news = useNews(wallet);
  const scan = wallet?.is_empty && (
    <Button kind="main" onClick={() => go("check", "camera")}>
      <Icon name="check" />
      {t("SCAN")}
    </Button>
  );
  return (
    <Screen title={t("WALLET")} actions={scan} isTop>
      <Pending asked={asked} />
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
            <h2 class={wallet.about ? "amount" : "plain"}>{wallet.amount.text}</h2>
            <Lines of={[wallet.about]} />
          </section>
          <DrawNotices of={wallet} />
          {news.length > 0 && (
            <section class="notice info">
              <strong>{t("NEWS")}</strong>
              {news.map((said) => (
                <p key={said.text}>
                  <Toned said={said} />
                </p>
              ))}
            </section>
          )}
          {wallet.due.map((card) => (
            <SlipCard key={card.id} card={card} />
          ))}
          <Rounds title={t("WAITING")} rows={wallet.waiting} />
          {wallet.chart.length > 0 && <Chart bars={wallet.chart} balance={wallet.balance} />}
          <Rounds title={t("PAST")} rows={wallet.past} />
          {wallet.has_more && <Button onClick={() => setShown(4 * shown)}>{t("MORE")}</Button>}
        </>
      )}
      {wallet && <Safekeeping hasSlips={!wallet.is_empty} />}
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

function Chart({ bars, balance }: { bars: Bar[]; balance: string[] }) {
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
              <i class="won" style={height(won)} />
            </span>
            <small>{label}</small>
          </div>
        ))}
      </div>
      <div class="quiet">
        <Lines of={balance} />
      </div>
    </section>
  );
}

function Safekeeping({ hasSlips }: { hasSlips: boolean }) {
  const task = useTask();
  const [kept, setKept] = useState<KeptView>();
  const backUp = async () =>
    download("bokbulbok-wallet.json", "application/json", await call("wallet.backup"));
  const restore = (files: File[]) =>
    task.run(async () => setKept(await call("checker.restore", await uploads(files))));
  const install = () => {
    installer.value?.prompt();
    installer.value = null;
  };
  return (
    <section class={hasSlips ? "card" : "stack"}>
      {hasSlips && <h2>{t("SAFEKEEPING")}</h2>}
      {hasSlips && (
        <div class="quiet">
          <Lines of={[t("SAVE_A_BACKUP"), isInstalled() ? "" : t("INSTALL_WHY")]} />
        </div>
      )}
      {!navigator.serviceWorker && <p class="quiet">{t("OTHER_BROWSER")}</p>}
      <div class="buttons">
        {hasSlips && installer.value && <Button onClick={install}>{t("INSTALL")}</Button>}
        {hasSlips && <Button onClick={() => task.run(backUp)}>{t("BACKUP")}</Button>}
        {hasSlips && isInKakao && (
          <Button onClick={() => task.run(async () => copy(await call("wallet.backup")))}>
            {t("COPY_BACKUP")}
          </Button>
        )}
        <FilePicker onFiles={restore}>{t("RESTORE")}</FilePicker>
      </div>
      {task.status}
      {kept && <Kept kept={kept} onChange={setKept} />}
    </section>
  );
}
