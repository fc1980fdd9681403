// The Lotto game's result, and playing on with the same tickets.

import { useEffect, useRef, useState } from "preact/hooks";
import type { RankRow, WeekView } from "../../generated/views";
import { Drawn, Games } from "../balls";
import { buzz, share } from "../device";
import { Icon } from "../icons";
import { language, t } from "../labels";
import { Amount, Button, Lines, Pending, Ranks, unbroken } from "../parts";
import { type Asked, call, noticeOf, revision } from "../python";
import { go, hashOf } from "../route";
import { Confetti } from "./motion";
import { change, type Game, GameScreen, games, latestOf, latestWeek, type Point } from "./play";

const STRIDE_MS = 70;
const GAMES_AT_FIRST = 10;
const MOST_POINTS = 400;
// How much confetti each rank gets. Index 0 is no prize.
const CONFETTI = [0, 220, 140, 80, 36, 14];

/** Save a week, unless the game has come that far already, here or in another tab. */
function saveWeek(game: Game, { number, balance }: WeekView, hasWon = false) {
  const now = latestOf(game);
  if (number <= latestWeek(now)) return;
  const line = now.line.length > MOST_POINTS ? now.line.filter((_, at) => at % 2 === 0) : now.line;
  change(now, { line: [...line, [number, balance]], won: hasWon ? number : now.won });
}

const send = ({ shared }: WeekView) =>
  share(`${shared}\n${new URL(hashOf("lotto"), location.href)}`);

export function Weeks({ game }: { game: Game }) {
  const { order, balls, line, won } = game;
  const [asked, setAsked] = useState<Asked<WeekView>>({});
  // With no `week`, the latest is shown.
  const [wanted, setWanted] = useState<{ week?: number; shown: number }>({ shown: GAMES_AT_FIRST });
  const [isRacing, setIsRacing] = useState(false);
  const latest = latestWeek(game) || 1;
  const week = isRacing ? 0 : (wanted.week ?? latest);
  // Stopping keeps the weeks being played, since Python could go back only by replaying them all.
  const isStopping = useRef(false);
  // After a win the race starts from a button in the body, where a double tap would stop it again.
  const isStartedInBody = useRef(false);
  const stop = () => {
    isStopping.current = true;
  };
  useEffect(() => {
    let isCurrent = true;
    const load = async () => {
      const view = await call("lotto.week", order, balls, week, wanted.shown);
      if (!isCurrent) return;
      saveWeek(game, view);
      setAsked({ view });
    };
    const race = async () => {
      while (isCurrent && !isStopping.current) {
        const pause = new Promise((done) => setTimeout(done, STRIDE_MS));
        const view = await call("lotto.race", order, balls, latestWeek(latestOf(game)));
        if (!isCurrent) return;
        saveWeek(game, view, !view.is_racing);
        setAsked({ view });
        if (!view.is_racing) break;
        await pause;
      }
      if (!isCurrent) return;
      setWanted({ shown: GAMES_AT_FIRST });
      setIsRacing(false);
    };
    (isRacing ? race() : load()).catch((error) => setAsked({ error: noticeOf(error) }));
    return () => {
      isCurrent = false;
    };
  }, [week, wanted.shown, language.value, revision.value]);

  const view = asked.view;
  const win = !isRacing && view?.place ? view.number : 0;
  // The games come best first, and a winning one goes above the chart.
  const winners = view?.games.slice(0, win ? 1 : 0) ?? [];
  const others = view?.games.slice(winners.length) ?? [];
  useEffect(() => {
    if (win) buzz([60, 60, 60]);
  }, [win]);
  useEffect(() => {
    document.querySelector("main")?.scrollTo(0, 0);
  }, [week]);
  const buyAgain = () => {
    games.end(game.id);
    go("lotto");
  };
  const showWeek = (week: number) => setWanted({ week, shown: GAMES_AT_FIRST });
  const startRace = () => {
    isStopping.current = false;
    isStartedInBody.current = isRaceWon;
    setIsRacing(true);
  };
  // A tap that was meant to stop the race may come late, so nothing takes Stop's place after a win.
  const isRaceWon = !isRacing && view?.number === won;
  const pace = isRaceWon ? "slow" : undefined;
  const playOn = (
    <>
      <Button pace={pace} onClick={() => showWeek(latest + 1)}>
        {t("NEXT_WEEK")}
      </Button>
      <Button pace={pace} kind={isRaceWon ? undefined : "main"} onClick={startRace}>
        {t("RACE")}
      </Button>
    </>
  );
  const actions = isRacing ? (
    <button
      type="button"
      class={`main anywhere ${isStartedInBody.current ? "" : "at-once"}`}
      onClick={stop}
    >
      {t("STOP")}
    </button>
  ) : isRaceWon ? (
    <p class="stopped">{t("RACE_WON")}</p>
  ) : (
    playOn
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
                {view.verdict.text} {view.amount && <Amount text={view.amount} />}
              </h2>
            )}
            {!isRacing && <Lines of={[view.total]} />}
          </section>
          {!isRacing && <Drawn draw={view.draw} />}
          {winners.length > 0 && (
            <section class="card pretend">
              <Games games={winners} />
            </section>
          )}
          {!isRacing && (
            <div class="buttons">
              <Button pace={pace} onClick={buyAgain}>
                {t("BUY_AGAIN")}
              </Button>
              {view.shared && (
                <Button
                  pace={pace}
                  kind={isRaceWon ? "main" : undefined}
                  onClick={() => send(view)}
                >
                  <Icon name="share" />
                  {t("SHARE")}
                </Button>
              )}
            </div>
          )}
          {isRaceWon && <div class="buttons">{playOn}</div>}
          {(isRacing || view.number > 1) && <Balance line={line} view={view} />}
          {won > 0 && !isRacing && !isRaceWon && (
            <Button onClick={() => showWeek(won)}>{t("SEE_THE_WIN")}</Button>
          )}
          <Statistics rows={view.table} rate={view.rate} isSoFar={view.number > 1} />
          {!isRacing && (
            <section class="card pretend" hidden={!others.length}>
              <Games games={others} />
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
          {win > 0 && <Confetti key={win} count={CONFETTI[view.place] ?? 0} />}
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
function Balance(props: { line: Point[]; view: WeekView }) {
  const { number, balance, figures } = props.view;
  const line: Point[] = [...props.line.filter(([week]) => week < number), [number, balance]];
  const balances = line.map(([, balance]) => balance);
  const [top, bottom] = [Math.max(...balances), Math.min(...balances)];
  const weeks = line.at(-1)?.[0] || 1;
  const y = (balance: number) => (100 * (top - balance)) / (top - bottom || 1);
  const points = line.map(([week, balance]) => `${(100 * week) / weeks},${y(balance)}`).join(" ");
  return (
    <section class="card balance">
      <h2>{unbroken(figures.at(-1) ?? "")}</h2>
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
