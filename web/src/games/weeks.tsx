// The Lotto game's result, and playing on with the same tickets.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Order, RankRow, WeekView } from "../../generated/views";
import { Drawn, Games } from "../balls";
import { buzz } from "../device";
import { language, t } from "../labels";
import { Button, Lines, Pending, Ranks } from "../parts";
import { type Asked, call, noticeOf, revision } from "../python";
import { back } from "../route";
import { Confetti } from "./motion";
import { change, GameScreen, type Point, play, startWith } from "./play";

const STRIDE_MS = 70;
const GAMES_AT_FIRST = 10;
const MOST_POINTS = 400;
// By place, from no prize and then the first down to the fifth.
const SCRAPS = [0, 220, 140, 80, 36, 14];

function note({ number, balance }: WeekView) {
  const { line } = play.value;
  const thinned = line.length > MOST_POINTS ? line.filter((_, at) => at % 2 === 0) : line;
  const before = thinned.filter(([week]) => week < number);
  change({ week: number, line: [...before, [number, balance]] });
}

export function Weeks({ order }: { order: Order }) {
  const { balls, line } = play.value;
  const [asked, setAsked] = useState<Asked<WeekView>>({});
  const [wanted, setWanted] = useState({ week: play.value.week, shown: GAMES_AT_FIRST });
  const [isRacing, setIsRacing] = useState(false);
  // The stride under way still counts, since Python could go back only by playing every week again.
  const isStopping = useRef(false);
  const stop = () => {
    isStopping.current = true;
  };
  useEffect(() => {
    let isCurrent = true;
    const show = (view: WeekView) => {
      note(view);
      setAsked({ view });
    };
    const settle = async () => {
      const view = await call("lotto.week", order, balls, wanted.week, wanted.shown);
      if (isCurrent) show(view);
    };
    const race = async () => {
      isStopping.current = false;
      while (isCurrent && !isStopping.current) {
        const pause = new Promise((done) => setTimeout(done, STRIDE_MS));
        const view = await call("lotto.race", order, balls, play.value.week);
        if (isCurrent) show(view);
        if (!view.is_racing) break;
        await pause;
      }
      if (!isCurrent) return;
      setWanted({ week: play.value.week, shown: GAMES_AT_FIRST });
      setIsRacing(false);
    };
    (isRacing ? race() : settle()).catch((error) => setAsked({ error: noticeOf(error) }));
    return () => {
      isCurrent = false;
    };
  }, [isRacing, wanted, language.value, revision.value]);

  const view = asked.view;
  const win = !isRacing && view?.place ? view.number : 0;
  useEffect(() => {
    if (win) buzz([60, 60, 60]);
  }, [win]);
  useEffect(() => {
    document.querySelector("main")?.scrollTo(0, 0);
  }, [isRacing, wanted.week]);
  const buyAgain = () => {
    back();
    startWith(null);
  };
  const actions = isRacing ? (
    <button type="button" class="main anywhere" onClick={stop}>
      {t("STOP")}
    </button>
  ) : (
    <>
      <Button isQuick onClick={() => setWanted({ week: wanted.week + 1, shown: GAMES_AT_FIRST })}>
        {t("NEXT_WEEK")}
      </Button>
      <Button kind="main" onClick={() => setIsRacing(true)}>
        {t("RACE")}
      </Button>
    </>
  );
  return (
    <GameScreen actions={view && actions}>
      <Pending asked={asked} />
      {view && (
        <>
          <section class="verdict" aria-live={isRacing ? "off" : "polite"}>
            <p class="quiet">{isRacing ? t("RACE") : view.title}</p>
            {isRacing ? (
              <h2>{view.title}</h2>
            ) : (
              <h2 key={view.number} class={view.verdict.tone}>
                {view.verdict.text} {view.amount && <span class="amount">{view.amount}</span>}
              </h2>
            )}
            {!isRacing && <Lines of={[view.total]} />}
          </section>
          {!isRacing && <Drawn draw={view.draw} />}
          {(isRacing || view.number > 1) && <Balance line={line} figures={view.figures} />}
          <Statistics rows={view.table} rate={view.rate} isSoFar={view.number > 1} />
          {!isRacing && (
            <section class="card pretend" hidden={!view.games.length}>
              <Games games={view.games} />
              {view.games.length < order.games && (
                <Button
                  kind="link"
                  onClick={() => setWanted({ ...wanted, shown: 4 * wanted.shown })}
                >
                  {t("MORE")}
                </Button>
              )}
            </section>
          )}
          {!isRacing && <Button onClick={buyAgain}>{t("BUY_AGAIN")}</Button>}
          {win > 0 && <Confetti key={win} count={SCRAPS[view.place] ?? 0} />}
        </>
      )}
    </GameScreen>
  );
}

function Statistics({ rows, rate, isSoFar }: { rows: RankRow[]; rate: string; isSoFar: boolean }) {
  return (
    <section class="card">
      <Ranks rows={rows}>
        {t("STATISTICS")} {isSoFar && <small>{t("SO_FAR")}</small>}
      </Ranks>
      <p>
        <strong>{rate}</strong>
      </p>
    </section>
  );
}

/** The balance week by week, under a dashed line at which nothing is won or lost. */
function Balance({ line, figures }: { line: Point[]; figures: string[] }) {
  const balances = line.map(([, balance]) => balance);
  const [top, bottom] = [Math.max(...balances), Math.min(...balances)];
  const weeks = line.at(-1)?.[0] || 1;
  const y = (balance: number) => (100 * (top - balance)) / (top - bottom || 1);
  const points = line.map(([week, balance]) => `${(100 * week) / weeks},${y(balance)}`).join(" ");
  return (
    <section class="card balance">
      <h2>{figures.at(-1)}</h2>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`${points} 100,${y(0)}`} />
        <path d={`M0 ${y(0)}H100`} />
        <polyline points={points} />
      </svg>
      <div class="quiet">
        <Lines of={figures.slice(0, -1)} />
      </div>
    </section>
  );
}
