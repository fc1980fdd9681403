// Bridge crossing. A move is only noted here, at once; Python plays the moves and says what came of them.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type CrossingResult, isWalk, type Walk } from "../../generated/views";
import { buzz, prefersStill, share } from "../device";
import { Icon } from "../icons";
import { t } from "../labels";
import { Button, Pending, Screen, useTask } from "../parts";
import { type Asked, call, revision, useView } from "../python";
import { choose } from "../question";
import { go, hashOf, replace, route } from "../route";
import { saved } from "../saved";
import { listOf } from "../shapes";
import { toast } from "../toast";
import { Result } from "./crossed";
import { Confetti, useAfter } from "./motion";
import { Scene, Strip } from "./scene";

const HOP_MS = 280;
const ARRIVAL_MS = 900;
const WALKS_KEPT = 10;
const LENGTH_WHILE_WAITING = 12;
const LENGTH_AFTER_A_BROKEN_LINK = 8;
// By their places on the keyboard, so that they work in Hangul mode too.
const KEYS: Record<string, string> = {
  ArrowUp: "U",
  KeyU: "U",
  ArrowDown: "D",
  KeyD: "D",
  KeyR: "R",
  KeyQ: "Q",
};

const dailyWalks = saved<Walk[]>("browser", "daily", [], listOf(isWalk));
const otherWalks = saved<Walk[]>("tab", "walks", [], listOf(isWalk));

const keptWith = (walk: Walk) => (walk.day ? dailyWalks : otherWalks);
const isSameBridge = (a: Walk, b: Walk) => a.length === b.length && a.seed === b.seed;
const asItStands = (walk: Walk) =>
  keptWith(walk).value.find((each) => isSameBridge(each, walk)) ?? walk;

function keep(walk: Walk) {
  const others = keptWith(walk).value.filter((each) => !isSameBridge(each, walk));
  keptWith(walk).value = [walk, ...others].slice(0, WALKS_KEPT);
}

async function beginAnew(length: number) {
  const walk = await call("bridge.fresh", length);
  replace("bridge", walk.length, walk.seed);
}

export function BridgeTab() {
  const [, length, seed = ""] = route.value;
  const begun = useMemo(() => dailyWalks.peek(), [route.value, revision.value]);
  if (length === "new") return <Lengths />;
  if (!length) return <Today begun={begun} />;
  return <Linked key={`${length}/${seed}`} length={length} seed={seed} begun={begun} />;
}

const Today = ({ begun }: { begun: Walk[] }) => <Opened asked={useView("bridge.today", begun)} />;

function Linked({ length, seed, begun }: { length: string; seed: string; begun: Walk[] }) {
  const asked = useView("bridge.linked", length, seed, begun);
  useEffect(() => {
    if (!asked.kind) return;
    toast(t("BROKEN_LINK"));
    beginAnew(LENGTH_AFTER_A_BROKEN_LINK).catch(() => replace("bridge"));
  }, [asked.kind]);
  return <Opened asked={asked.kind ? {} : asked} />;
}

function Opened({ asked }: { asked: Asked<Walk> }) {
  const walk = asked.view;
  if (walk) return <Crossing key={`${walk.length}/${walk.seed}`} opened={walk} />;
  return (
    <Screen title={t("BRIDGE")} class="crossing" actions={<Pending asked={asked} />}>
      <Scene length={LENGTH_WHILE_WAITING} />
    </Screen>
  );
}

function mayGiveUp(walk: Walk) {
  const asking = { title: t("GIVE_UP_TODAY"), lines: [t("GIVE_UP_WHY")], choices: [t("GIVE_UP")] };
  return !walk.day || choose(asking);
}

function Crossing({ opened }: { opened: Walk }) {
  const walk = asItStands(opened);
  const [withLearned, setWithLearned] = useState(false);
  const asked = useView("bridge.show", walk, withLearned, route.value[3] ?? "");
  const view = asked.view;
  const { result, broken } = view ?? {};

  // What was played before this screen opened takes no time again.
  const isLive = useRef(false);
  const lasting = (milliseconds: number) => (isLive.current && !prefersStill() ? milliseconds : 0);
  const fall = broken && view?.attempt;
  const isAcross = useAfter(result && !broken, lasting(HOP_MS));
  const isOver = useAfter(Boolean(result), lasting(broken ? 0 : ARRIVAL_MS));

  const move = async (key?: string) => {
    if (!key || result) return;
    if (key === "Q" && !(broken && (await mayGiveUp(walk)))) return;
    isLive.current = true;
    const now = asItStands(opened);
    keep({ ...now, moves: now.moves + key });
  };
  const toggleLearned = () => {
    keep({ ...asItStands(opened), aided: true });
    setWithLearned(!withLearned);
  };
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!KEYS[event.code] || result || event.ctrlKey || event.metaKey || event.altKey) return;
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
  const whilePlaying = broken ? (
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
      {view && view.attempt > 1 && (
        <Button isPressed={withLearned} onClick={toggleLearned}>
          {t("SHOW_LEARNED")}
        </Button>
      )}
      {newBridge}
    </>
  );
  const afterwards = result && (
    <>
      {view?.is_overdue ? (
        <Button onClick={() => replace("bridge")}>{t("TODAYS_BRIDGE")}</Button>
      ) : (
        newBridge
      )}
      <Button kind="main" onClick={() => share(shared(result))}>
        <Icon name="share" />
        {t(result.versus ? "SEND_BACK" : "SHARE")}
      </Button>
    </>
  );
  return (
    <Screen
      title={view?.title ?? t("BRIDGE")}
      class={`crossing ${isOver ? "over" : ""} ${isLive.current ? "" : "resumed"}`}
      actions={asked.error ? <Pending asked={asked} /> : isOver ? afterwards : whilePlaying}
    >
      {walk.day && !view?.is_overdue && <Yesterdays />}
      {!isOver && view?.challenge && <p class="notice challenge">{view.challenge}</p>}
      <Scene length={walk.length} standing={view} isAcross={isAcross}>
        <div class="scoreboard">
          <p role="status">{!isOver && view?.status}</p>
          {walk.day && <Streak walk={result ? walk : opened} hasEnded={Boolean(result)} />}
        </div>
        {!result && (
          <>
            <p class="story" role="status">
              {view?.story}
            </p>
            {(["U", "D"] as const).map((side) => (
              <button
                type="button"
                key={side}
                class={`half ${side}`}
                data-pace={broken ? "slow" : "quick"}
                aria-label={t(broken ? "CROSS_AGAIN" : side === "U" ? "STEP_UP" : "STEP_DOWN")}
                onClick={() => move(broken ? "R" : side)}
              />
            ))}
          </>
        )}
      </Scene>
      {!isOver && view && <Strip view={view} />}
      {isOver && result && <Result result={result} walk={walk} />}
      {isAcross && isLive.current && <Confetti count={50} />}
    </Screen>
  );
}

function Yesterdays() {
  const walk = useView(
    "bridge.overdue",
    useMemo(() => dailyWalks.peek(), [revision.value]),
  ).view;
  if (!walk) return null;
  return (
    <Button onClick={() => go("bridge", walk.length, walk.seed)}>{t("FINISH_YESTERDAYS")}</Button>
  );
}

/** Asking for the streak of a walk that has ended also records it. */
function Streak({ walk, hasEnded }: { walk: Walk; hasEnded: boolean }) {
  const { view, error } = useView("bridge.streak", walk);
  return <p>{error && hasEnded ? t("NOT_RECORDED") : view}</p>;
}

function shared({ summary, grid, link }: CrossingResult) {
  return [summary, ...grid, new URL(hashOf("bridge", ...link), location.href)].join("\n");
}

function Lengths() {
  const asked = useView("bridge.lengths");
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
            onClick={() => task.run(() => beginAnew(length))}
          >
            {length}
          </button>
        ))}
      </div>
      <Pending asked={asked} />
      {task.status}
    </Screen>
  );
}
