// The end of a crossing: its verdict, and after a day's bridge the player's record.

import { useEffect, useState } from "preact/hooks";
import type { CrossingResult, SavedBridge, SettledView, Walk } from "../../generated/views";
import { share } from "../device";
import { Icon } from "../icons";
import { t } from "../labels";
import { Button, Lines, Pending, Screen } from "../parts";
import { useView } from "../python";
import { go, hashOf } from "../route";
import { Scene } from "./scene";
import { saveOpened, saveSent } from "./walks";

const TICK_MS = 20_000;

/** `scores` are those of the link that is open. */
interface Finished {
  saved: SavedBridge;
  scores: string;
}

function send(walk: Walk, { text }: CrossingResult, scores: string) {
  const hash = hashOf("bridge", walk.length, walk.seed, ...scores.split("/").filter(Boolean));
  if (scores) saveSent(walk, scores);
  share(`${text}\n${new URL(hash, location.href)}`);
}

export function ShareButton({ saved, scores }: Finished) {
  const result = useView("bridge.result", saved, scores).view;
  if (!result) return null;
  return (
    <Button kind="main" onClick={() => send(saved.walk, result, result.scores)}>
      <Icon name="share" />
      {t(result.is_reply ? "SEND_BACK" : "SHARE")}
    </Button>
  );
}

/** Asking for the streak of a walk that has ended also records it. */
export function Streak({ walk, hasEnded }: { walk: Walk; hasEnded?: boolean }) {
  const { view, error } = useView("bridge.streak", walk);
  return <p>{error && hasEnded ? t("NOT_RECORDED") : view}</p>;
}

export function Result({ saved, scores }: Finished) {
  const asked = useView("bridge.result", saved, scores);
  const [result, { walk }] = [asked.view, saved];
  if (!result) return <Pending asked={asked} />;
  return (
    <>
      <section class="verdict" role="status">
        <h2 class={result.verdict.tone}>{result.verdict.text}</h2>
        {result.versus.map(({ text, reply }) => (
          <p class="versus" key={text}>
            <span>{text}</span>
            {reply && (
              <Button kind="link" onClick={() => send(walk, result, reply)}>
                {t("SEND_BACK")}
              </Button>
            )}
          </p>
        ))}
        {walk.day && <Streak walk={walk} hasEnded />}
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

/** Who won a challenge, by the two scores in a reply's link. */
export function Outcome({ view, walk }: { view: SettledView; walk: Walk }) {
  useEffect(() => {
    if (view.to_remember) saveOpened(walk, view.to_remember, true);
  }, [view.to_remember]);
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
  // Copying the walk reloads the view, which updates the countdown.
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
