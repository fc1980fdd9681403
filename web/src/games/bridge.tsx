// Bridge crossing. A move is only noted here, at once; Python plays the moves and says what came of them.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CrossingResult, Walk } from "../../generated/views";
import { buzz, prefersStill, share } from "../device";
import { Icon } from "../icons";
import { type Label, t } from "../labels";
import { Button, Pending, Screen, useTask } from "../parts";
import { type Asked, call, revision, useView } from "../python";
import { choose } from "../question";
import { go, hashOf, replace, route } from "../route";
import { toast } from "../toast";
import { Waiting } from "../waiting";
import { Result, Settled } from "./crossed";
import { Confetti, useAfter } from "./motion";
import { Scene, Strip } from "./scene";
import { dailyWalks, goOn, idOf, walks } from "./walks";

const HOP_MS = 280;
const ARRIVAL_MS = 900;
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

async function beginAnew(length: number) {
  const walk = await call("bridge.fresh", length);
  replace("bridge", walk.length, walk.seed);
}

export function BridgeTab() {
  const [, length, seed = ""] = route.value;
  const begun = useMemo(dailyWalks, [route.value, revision.value]);
  if (length === "new") return <Lengths />;
  if (!length) return <Today begun={begun} />;
  return <Linked key={`${length}/${seed}`} length={length} seed={seed} begun={begun} />;
}

const Today = ({ begun }: { begun: Walk[] }) => <Opened asked={useView("bridge.today", begun)} />;

function Linked({ length, seed, begun }: { length: string; seed: string; begun: Walk[] }) {
  const asked = useView("bridge.linked", length, seed, begun);
  useEffect(() => {
    if (!asked.kind) return;
    beginAnew(LENGTH_AFTER_A_BROKEN_LINK)
      .catch(() => replace("bridge"))
      .then(() => toast(t("BROKEN_LINK")));
  }, [asked.kind]);
  return <Opened asked={asked.kind ? {} : asked} />;
}

function Opened({ asked }: { asked: Asked<Walk> }) {
  const [, , , friends = "", answered] = route.value;
  const walk = asked.view;
  if (!walk) return <Unopened asked={asked} />;
  const crossing = <Crossing key={`${idOf(walk)}/${friends}`} opened={walk} linked={friends} />;
  if (answered === undefined) return crossing;
  return <Reply opened={walk} marks={[friends, answered]} otherwise={crossing} />;
}

const Unopened = ({ asked }: { asked: Asked<unknown> }) => (
  <Screen title={t("BRIDGE")} class="crossing" actions={<Pending asked={asked} />}>
    <Scene length={LENGTH_WHILE_WAITING} />
  </Screen>
);

/** A link with both ends' attempts, which needs no playing. */
function Reply(props: { opened: Walk; marks: [string, string]; otherwise: JSX.Element }) {
  const walk = walks.get(idOf(props.opened))?.value.walk ?? props.opened;
  const asked = useView("bridge.settled", walk, ...props.marks);
  if (asked.view === undefined) return <Unopened asked={asked} />;
  return asked.view ? <Settled view={asked.view} walk={walk} /> : props.otherwise;
}

const agrees = (title: Label, why: Label, choice: Label) =>
  choose({ title: t(title), lines: [t(why)], choices: [t(choice)] });

/** `linked` is the friend's attempts, if the link had any. */
function Crossing({ opened, linked }: { opened: Walk; linked: string }) {
  const id = idOf(opened);
  const piece = walks.get(id);
  const walk = piece?.value.walk ?? opened;
  // A challenge that is still in hand holds however its bridge is opened.
  const [challenge] = useState(linked || (piece?.hasEnded ? "" : (piece?.value.challenge ?? "")));
  const [withLearned, setWithLearned] = useState(false);
  const asked = useView("bridge.show", walk, withLearned, challenge);
  const view = asked.view;
  const { result, broken } = view ?? {};
  const isChallenge = Boolean(view?.challenge);
  useEffect(() => {
    if (result) walks.end(id);
    else if (isChallenge) goOn(opened, () => ({ challenge }));
  }, [isChallenge, Boolean(result), result && piece?.hasEnded]);
  // The steps that follow a retry must not wait for Python to show it.
  const [retried, setRetried] = useState(0);
  const isDown = Boolean(broken) && view?.attempt !== retried;

  // What was played before this screen opened takes no time again.
  const isLive = useRef(false);
  const lasting = (milliseconds: number) => (isLive.current && !prefersStill() ? milliseconds : 0);
  const fall = broken && view?.attempt;
  const isAcross = useAfter(result && !broken, lasting(HOP_MS));
  const isOver = useAfter(Boolean(result), lasting(broken ? 0 : ARRIVAL_MS));

  const mayGiveUp = () => {
    if (walk.day) return agrees("GIVE_UP_TODAY", "GIVE_UP_WHY", "GIVE_UP");
    return !isChallenge || agrees("GIVE_UP_CHALLENGE", "FRIEND_WILL_WIN", "GIVE_UP");
  };
  const move = async (key?: string) => {
    if (!key || result) return;
    if (key === "Q" && !(isDown && (await mayGiveUp()))) return;
    if (key === "R" && broken) setRetried(view?.attempt ?? 0);
    isLive.current = true;
    goOn(opened, ({ walk }) => ({ walk: { ...walk, moves: walk.moves + key } }));
  };
  const toggleLearned = async () => {
    const isAtStake = isChallenge && !walk.aided;
    if (isAtStake && !(await agrees("SHOW_IN_CHALLENGE", "NO_CONTEST_THEN", "SHOW_LEARNED")))
      return;
    goOn(opened, ({ walk }) => ({ walk: { ...walk, aided: true } }));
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
      {!route.value[1] && <Latest besides={id} />}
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
      {isOver && result && <Result result={result} walk={walk} />}
      {isAcross && isLive.current && <Confetti count={50} />}
    </Screen>
  );
}

function Yesterdays() {
  const walk = useView("bridge.overdue", useMemo(dailyWalks, [revision.value])).view;
  if (!walk) return null;
  return (
    <Button onClick={() => go("bridge", walk.length, walk.seed)}>{t("FINISH_YESTERDAYS")}</Button>
  );
}

/** The bridges that wait to be finished, other than one, as rows that lead back to them. */
function useBridgesInHand(besides = "") {
  const others = walks.inHand().filter(({ id }) => id !== besides);
  const begun = useMemo(
    () => others.map(({ value }) => value),
    [`${others.map(({ time }) => time)}`],
  );
  return (useView("bridge.waiting", begun).view ?? []).flatMap(({ title, resume, link }) => {
    const piece = others.find(({ id }) => id === link.slice(0, 2).join("/"));
    if (!piece) return [];
    const [open, end] = [() => go("bridge", ...link), () => walks.end(piece.id)];
    return [{ title, resume, time: piece.time, open, end }];
  });
}

function Latest({ besides }: { besides: string }) {
  const [row] = useBridgesInHand(besides);
  return row ? <Button onClick={row.open}>{row.resume}</Button> : null;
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
  const inHand = useBridgesInHand();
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
      <Waiting rows={inHand} />
    </Screen>
  );
}
