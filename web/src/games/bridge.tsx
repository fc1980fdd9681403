// Bridge crossing. The page saves each move at once, and Python works out the result.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Walk } from "../../generated/views";
import { buzz, prefersStill } from "../device";
import { type Label, t } from "../labels";
import { Button, Pending, Screen, useTask } from "../parts";
import { type Asked, call, revision, useView } from "../python";
import { choose } from "../question";
import { go, replace, route } from "../route";
import { toast } from "../toast";
import { Unfinished } from "../unfinished";
import { Outcome, Result, ShareButton, Streak } from "./crossed";
import { Confetti, useAfter } from "./motion";
import { Scene, Strip } from "./scene";
import { allWalks, discard, idOf, savedOf, saveOpened, updateWalk, upgraded, walks } from "./walks";

const HOP_MS = 280;
const ARRIVAL_MS = 900;
const LENGTH_WHILE_WAITING = 12;
const LENGTH_AFTER_A_BROKEN_LINK = 8;
// Physical key codes, so that they work in Hangul mode too.
const KEYS: Record<string, string> = {
  ArrowUp: "U",
  KeyU: "U",
  ArrowDown: "D",
  KeyD: "D",
  KeyR: "R",
  KeyQ: "Q",
};

async function startNew(length: number) {
  const walk = await call("bridge.fresh", length);
  replace("bridge", walk.length, walk.seed);
}

export function BridgeTab() {
  const [, length, seed = ""] = route.value;
  const begun = useMemo(allWalks, [route.value, revision.value]);
  if (length === "new") return <Lengths />;
  if (!length) return <Today begun={begun} />;
  return <Linked key={`${length}/${seed}`} length={length} seed={seed} begun={begun} />;
}

const Today = ({ begun }: { begun: Walk[] }) => <Opened asked={useView("bridge.today", begun)} />;

function Linked({ length, seed, begun }: { length: string; seed: string; begun: Walk[] }) {
  const asked = useView("bridge.linked", length, seed, begun);
  useEffect(() => {
    if (!asked.kind) return;
    startNew(LENGTH_AFTER_A_BROKEN_LINK)
      .catch(() => replace("bridge"))
      .then(() => toast(t("BROKEN_LINK")));
  }, [asked.kind]);
  if (asked.view === null) return <NotOpenYet day={seed} />;
  return <Opened asked={asked.kind ? {} : asked} />;
}

function Opened({ asked }: { asked: Asked<Walk | null> }) {
  const scores = route.value.slice(3, 5).filter(Boolean).join("/");
  const found = asked.view;
  if (!found) return <Unopened asked={asked} />;
  const Page = scores.includes("/") ? Reply : Crossing;
  return <Page key={`${idOf(found)}/${scores}`} found={found} scores={scores} />;
}

const Unopened = ({ asked }: { asked: Asked<unknown> }) => (
  <Screen title={t("BRIDGE")} class="crossing" actions={<Pending asked={asked} />}>
    <Scene length={LENGTH_WHILE_WAITING} />
  </Screen>
);

const TodaysBridge = ({ kind }: { kind?: "main" }) => (
  <Button kind={kind} onClick={() => replace("bridge")}>
    {t("TODAYS_BRIDGE")}
  </Button>
);

const NotOpenYet = ({ day }: { day: string }) => (
  <Screen title={day} class="crossing over" actions={<TodaysBridge kind="main" />}>
    <Scene length={LENGTH_WHILE_WAITING} />
    <section class="verdict" role="status">
      <h2>{t("NOT_OPEN_YET")}</h2>
      <p>{t("OPENS_ON_ITS_DAY")}</p>
    </section>
  </Screen>
);

/** The bridge that Python `found` for a link, and the `scores` at the link's end. */
interface Link {
  found: Walk;
  scores: string;
}

function useSaved(found: Walk) {
  const stored = walks.get(idOf(found));
  return useMemo(() => savedOf(found, stored), [found, stored]);
}

/** A link with both scores, which needs no playing. */
function Reply({ found, scores }: Link) {
  const asked = useView("bridge.settled", useSaved(found), scores);
  if (asked.view === undefined) return <Unopened asked={asked} />;
  if (asked.view === null) return <Crossing found={found} scores="" />;
  return <Outcome view={asked.view} walk={found} />;
}

const confirms = (title: Label, why: Label, choice: Label) =>
  choose({ title: t(title), lines: [t(why)], choices: [t(choice)] });

function Crossing({ found, scores }: Link) {
  const [id, saved] = [idOf(found), useSaved(found)];
  const { walk } = saved;
  const [withLearned, setWithLearned] = useState(false);
  const asked = useView("bridge.show", saved, withLearned, scores);
  const view = asked.view;
  const { has_ended: hasEnded = false, broken, to_remember: friends } = view ?? {};
  const isChallenge = Boolean(view?.challenge);
  useEffect(() => {
    if (friends) saveOpened(found, friends, hasEnded);
  }, [friends]);
  useEffect(() => {
    if (hasEnded) walks.end(id);
  }, [hasEnded, walks.get(id)?.hasEnded]);
  // The steps that follow a retry must not wait for Python to show it.
  const [retried, setRetried] = useState(0);
  const isDown = Boolean(broken) && view?.attempt !== retried;

  // Moves that were made before this screen opened are not animated again.
  const isLive = useRef(false);
  const lasting = (milliseconds: number) => (isLive.current && !prefersStill() ? milliseconds : 0);
  const fall = broken && view?.attempt;
  const isAcross = useAfter(hasEnded && !broken, lasting(HOP_MS));
  const isOver = useAfter(hasEnded, lasting(broken ? 0 : ARRIVAL_MS));

  const mayGiveUp = () => {
    if (walk.day) return confirms("GIVE_UP_TODAY", "GIVE_UP_WHY", "GIVE_UP");
    return !isChallenge || confirms("GIVE_UP_CHALLENGE", "FRIEND_WILL_WIN", "GIVE_UP");
  };
  const move = async (key?: string) => {
    if (!key || hasEnded) return;
    if (key === "Q" && !(isDown && (await mayGiveUp()))) return;
    if (key === "R" && broken) setRetried(view?.attempt ?? 0);
    isLive.current = true;
    updateWalk(found, ({ moves }) => ({ moves: moves + key }));
  };
  const toggleLearned = async () => {
    const losesScore = (isChallenge || walk.day) && !walk.aided;
    const why = isChallenge ? "NO_CONTEST_THEN" : "NO_SCORE_THEN";
    if (losesScore && !(await confirms("SHOW_THEM", why, "SHOW_LEARNED"))) return;
    updateWalk(found, () => ({ aided: true }));
    setWithLearned(!withLearned);
  };
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!KEYS[event.code] || hasEnded || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog")) return;
      event.preventDefault();
      if (!event.repeat) move(KEYS[event.code]);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  useEffect(() => {
    if (fall && isLive.current) buzz([0, HOP_MS / 2, 160]);
  }, [fall]);

  const newBridge = (
    <Button key="new" onClick={() => go("bridge", "new")}>
      {t("NEW_BRIDGE")}
    </Button>
  );
  const whilePlaying = isDown ? (
    <>
      <Button key="quit" onClick={() => move("Q")}>
        {t("GIVE_UP")}
      </Button>
      <Button kind="main" onClick={() => move("R")}>
        {t("CROSS_AGAIN")}
      </Button>
    </>
  ) : (
    <>
      {view && view.attempt > 1 && !hasEnded && (
        <Button isPressed={withLearned} onClick={toggleLearned}>
          {t("SHOW_LEARNED")}
        </Button>
      )}
      {newBridge}
    </>
  );
  const afterwards = (
    <>
      {view?.is_overdue ? <TodaysBridge /> : newBridge}
      <ShareButton saved={saved} scores={scores} />
    </>
  );
  return (
    <Screen
      title={view?.title ?? t("BRIDGE")}
      class={`crossing ${isOver ? "over" : ""} ${isLive.current ? "" : "resumed"}`}
      actions={asked.error ? <Pending asked={asked} /> : isOver ? afterwards : whilePlaying}
    >
      {walk.day && !view?.is_overdue && <Yesterdays />}
      {!route.value[1] && <Latest besides={id} />}
      {!isOver && view?.challenge && <p class="notice challenge">{view.challenge}</p>}
      <Scene length={walk.length} view={view} isAcross={isAcross}>
        <div class="scoreboard">
          <p role="status">{!isOver && view?.status}</p>
          {walk.day && !isOver && <Streak walk={hasEnded ? walk : found} hasEnded={hasEnded} />}
        </div>
        {!hasEnded && (
          <>
            <p class="story" role="status">
              {view?.story}
            </p>
            {(["U", "D"] as const).map((side) => (
              <button
                type="button"
                key={side}
                class={`half ${side}`}
                data-pace="quick"
                aria-label={t(side === "U" ? "STEP_UP" : "STEP_DOWN")}
                aria-disabled={isDown}
                onClick={() => isDown || move(side)}
              />
            ))}
          </>
        )}
      </Scene>
      {!isOver && view && <Strip view={view} />}
      {isOver && <Result saved={saved} scores={scores} />}
      {isAcross && isLive.current && <Confetti count={50} />}
    </Screen>
  );
}

function Yesterdays() {
  const walk = useView("bridge.overdue", useMemo(allWalks, [revision.value])).view;
  if (!walk) return null;
  return (
    <Button onClick={() => go("bridge", walk.length, walk.seed)}>{t("FINISH_YESTERDAYS")}</Button>
  );
}

/** A row that reopens each unfinished bridge, except the one with the id `besides`. */
function useUnfinished(besides = "") {
  const others = walks.unfinished().filter(({ id }) => id !== besides);
  const saved = useMemo(() => others.map(upgraded), [`${others.map(({ time }) => time)}`]);
  return (useView("bridge.waiting", saved).view ?? []).flatMap(({ title, resume, link }) => {
    const stored = others.find(({ id }) => id === link.slice(0, 2).join("/"));
    if (!stored) return [];
    const [open, end] = [() => go("bridge", ...link), () => discard(stored.value.walk)];
    return [{ title, resume, time: stored.time, open, end }];
  });
}

function Latest({ besides }: { besides: string }) {
  const [row] = useUnfinished(besides);
  return row ? <Button onClick={row.open}>{row.resume}</Button> : null;
}

function Lengths() {
  const asked = useView("bridge.lengths");
  const unfinished = useUnfinished();
  const task = useTask();
  return (
    <Screen title={t("NEW_BRIDGE")} class="crossing over">
      <Scene length={LENGTH_WHILE_WAITING} />
      <h2>{t("HOW_LONG")}</h2>
      <div class="lengths">
        {asked.view?.map((length) => (
          <button
            type="button"
            class="tile"
            key={length}
            onClick={() => task.run(() => startNew(length))}
          >
            {length}
          </button>
        ))}
      </div>
      <Pending asked={asked} />
      {task.status}
      <Unfinished rows={unfinished} />
    </Screen>
  );
}
