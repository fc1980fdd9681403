// The end of a crossing: its verdict, and after a day's bridge the player's record.

import { useEffect, useState } from "preact/hooks";
import type { CrossingResult, SettledView, Walk } from "../../generated/views";
import { t } from "../labels";
import { Button, Lines, Screen } from "../parts";
import { useView } from "../python";
import { go } from "../route";
import { Scene } from "./scene";

const TICK_MS = 20_000;

export function Result({ result, walk }: { result: CrossingResult; walk: Walk }) {
  return (
    <>
      <section class="verdict" role="status">
        <h2 class={result.verdict.tone}>{result.verdict.text}</h2>
        {result.versus && <p class="versus">{result.versus}</p>}
      </section>
      {walk.day && <Record walk={walk} />}
      <section class="card">
        <div class="squares" aria-hidden="true">
          <Lines of={result.grid} />
        </div>
        <div class="quiet">
          <Lines of={result.lines} />
        </div>
      </section>
    </>
  );
}

/** Who won a challenge, as its reply tells. */
export function Settled({ view, walk }: { view: SettledView; walk: Walk }) {
  const actions = (
    <>
      <Button onClick={() => go("bridge", walk.length, walk.seed)}>{view.bridge}</Button>
      <Button kind="main" onClick={() => go("bridge", "new")}>
        {t("NEW_BRIDGE")}
      </Button>
    </>
  );
  return (
    <Screen title={t("CONTEST")} class="crossing over" actions={actions}>
      <Scene length={walk.length} />
      <section class="verdict" role="status">
        <h2 class={view.verdict.tone}>{view.verdict.text}</h2>
        <Lines of={view.lines} />
      </section>
    </Screen>
  );
}

function Record(props: { walk: Walk }) {
  // A fresh copy asks again, which keeps the time left true.
  const [walk, setWalk] = useState(props.walk);
  useEffect(() => {
    const timer = setInterval(() => setWalk((same) => ({ ...same })), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const view = useView("bridge.record", walk).view;
  if (!view) return null;
  const most = Math.max(...view.chart.map((day) => day.attempts));
  return (
    <section class="card record" aria-label={t("MY_RECORD")}>
      <dl>
        {view.figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <figure>
        <ol>
          {view.chart.map(({ label, attempts, crossed, is_this }) => (
            <li key={label} class={`${crossed ? "crossed" : ""} ${is_this ? "this" : ""}`}>
              <b>{attempts ? (crossed ? attempts : "×") : ""}</b>
              <i style={{ "--share": attempts / (most || 1) }} />
              <small>{label}</small>
            </li>
          ))}
        </ol>
        <figcaption class="fine">{t("RECENT_ATTEMPTS")}</figcaption>
      </figure>
      {view.next && <p class="next">{view.next}</p>}
    </section>
  );
}
