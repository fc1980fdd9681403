// The draws come from the site, and those that it lacks from the mirror. Python says which.

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import settings from "../generated/settings.json";
import type { DrawNotice, Markable, Notice } from "../generated/views";
import { DrawnBalls, SIZE, Slip } from "./balls";
import { uploads } from "./device";
import { Icon } from "./icons";
import { t } from "./labels";
import { Button, FilePicker, Lines, useTask } from "./parts";
import { call, isReady, revision, supplyDraws, useView } from "./python";
import { choose } from "./question";
import { saved } from "./saved";
import { having, isNumber, listOf } from "./shapes";
import { toast } from "./toast";

const OPERATOR = "https://www.dhlottery.co.kr/lt645/result";
const FIRST_WAIT_MS = 2500;
const REPLY_MS = 10_000;
const DRAW_NIGHT_MS = 60_000;

/** `isUrgent` while tonight's result is missing. */
const status = signal({ isFetching: true, hasFailed: false, isUrgent: false });
let siteDraws: string | undefined;

/** A file's text, or null if it is not there. */
async function textAt(address: string, redirect: RequestRedirect) {
  const signal = AbortSignal.timeout(REPLY_MS);
  const reply = await fetch(address, { cache: "no-cache", redirect, signal });
  if (reply.status === 404) return null;
  if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
  return reply.text();
}

async function fromTheSite() {
  const text = await textAt("./draws.json", "follow");
  if (!Array.isArray(JSON.parse(text ?? ""))) throw new Error("no draws"); // A host's error page.
  if (text === siteDraws) return;
  siteDraws = text ?? undefined;
  if (isReady.value) revision.value++;
}

async function fromTheMirror(round: number) {
  const text = await textAt(`${settings.mirror}/results/${round}.json`, "error");
  if (text !== null) await call("draws.take_from_mirror", round, text);
}

const failed = (work: Promise<unknown>) =>
  work.then(
    () => false,
    () => true,
  );

/** Ask the site, and then the mirror. Asking Python for missing rounds also stores the site's draws. */
async function refresh(onlyTonight: boolean, site = failed(fromTheSite())) {
  if (!onlyTonight) status.value = { ...status.value, isFetching: true };
  const siteFailed = await site;
  const wanted = await call("draws.wanted", onlyTonight).catch(() => null);
  const asked = settings.mirror ? (wanted?.rounds ?? []) : [];
  const failures = await Promise.all(asked.map((round) => failed(fromTheMirror(round))));
  const hasFailed = asked.length ? failures.includes(true) : siteFailed;
  status.value = { isFetching: false, hasFailed, isUrgent: Boolean(wanted?.is_urgent) };
}

export const refreshDraws = () => refresh(false);

async function onEachMinute() {
  if (document.hidden || !isReady.value) return;
  if (!(await call("draws.wanted", true)).is_urgent) return;
  revision.value++; // What was not drawn yet a minute ago may be by now.
  await refresh(true);
}

export function followDraws() {
  const site = failed(fromTheSite());
  const inTime = Promise.race([site, new Promise((done) => setTimeout(done, FIRST_WAIT_MS))]);
  supplyDraws(() => inTime.then(() => siteDraws));
  refresh(false, site);
  setInterval(() => onEachMinute().catch(() => {}), DRAW_NIGHT_MS);
}

const NONE = { round: 0, balls: [] as number[] };
const marking = saved(
  "browser",
  "draw",
  NONE,
  having({ round: isNumber, balls: listOf(isNumber) }),
);

/** One line about missing or unofficial draws, which expands to the actions that fix them. */
export function DrawNotices(props: {
  of: { unofficial: DrawNotice | null; lack?: DrawNotice | null };
}) {
  const { unofficial, lack } = props.of;
  const { isFetching, hasFailed, isUrgent } = status.value;
  const named = [...(unofficial?.rounds ?? []), ...(lack?.rounds ?? [])];
  const rounds = useMemo(() => named, [named.join()]);
  const markable = useView("draws.markable", rounds).view ?? [];
  const isUnreached = hasFailed && Boolean(lack || isUrgent);
  const missing = whyMissing(lack, isUnreached, markable);
  if (!missing && !unofficial) return null;
  return (
    <details class={`notice ${missing ? "caution" : "info"}`}>
      <summary>
        <span>
          {missing && <strong>{isFetching ? t("FETCHING_DRAWS") : missing.title}</strong>}
          {unofficial && <strong>{unofficial.title}</strong>}
        </span>
        <Icon name="down" />
      </summary>
      <div class="stack">
        <Lines of={[...(missing?.lines ?? []), ...(unofficial?.lines ?? [])]} />
        {isUnreached && <Button onClick={refreshDraws}>{t("RETRY")}</Button>}
        <a class="link" href={OPERATOR} target="_blank" rel="noreferrer">
          {t("OPERATOR")}
        </a>
        <ImportDraws />
        {markable.map((each) => (
          <ByHand key={each.round} {...each} />
        ))}
      </div>
    </details>
  );
}

function whyMissing(lack: Notice | null | undefined, isUnreached: boolean, markable: Markable[]) {
  if (isUnreached) return { title: t("NO_CONNECTION"), lines: [t("NO_CONNECTION_WHY")] };
  if (lack) return lack;
  return markable.some(({ balls }) => !balls.length)
    ? { title: t("NOT_YET_TONIGHT"), lines: [] }
    : null;
}

export function ImportDraws() {
  const task = useTask();
  const take = async (files: File[]) => {
    const histories = await uploads(files);
    const { text, asks } = await call("draws.import_history", histories, false);
    if (!asks) toast(text);
    else if (await choose({ title: text, lines: [], choices: [t("REPLACE_IMPORT")] })) {
      toast((await call("draws.import_history", histories, true)).text);
    }
  };
  return (
    <>
      <FilePicker class="link" onFiles={(files) => task.run(() => take(files))}>
        {t("IMPORT")}
      </FilePicker>
      {task.status}
    </>
  );
}

function ByHand({ round, label, balls }: Markable) {
  if (round === marking.value.round) return <Marking title={label} isStored={balls.length > 0} />;
  const open = () => {
    marking.value = { round, balls };
  };
  return <Button onClick={open}>{label}</Button>;
}

function Marking({ title, isStored }: { title: string; isStored: boolean }) {
  const { round, balls } = marking.value;
  const task = useTask();
  const change = (to: typeof NONE) => {
    marking.value = to;
  };
  const marks = balls.filter(Boolean);
  // A ball that is taken off leaves a gap for the next, so that the bonus stays the bonus.
  const mark = (now: number[]) => {
    const places = Array.from({ length: SIZE + 1 }, (_, at) => balls[at] ?? 0);
    const kept = places.map((ball) => (now.includes(ball) ? ball : 0));
    for (const ball of now) if (!kept.includes(ball)) kept[kept.indexOf(0)] = ball;
    change({ round, balls: kept });
  };
  const save = () => task.run(() => call("draws.mark", round, balls).then(() => change(NONE)));
  const remove = async () => {
    const prompt = {
      title: t("DELETE_DRAW_ASK"),
      lines: [t("DELETE_DRAW_WHY")],
      choices: [t("REMOVE")],
    };
    if (await choose(prompt)) {
      await task.run(() => call("draws.remove_typed", round).then(() => change(NONE)));
    }
  };
  return (
    <section class="card">
      <h2>{title}</h2>
      <p class="quiet">{t("MARK_THE_DRAW")}</p>
      <DrawnBalls balls={balls} />
      <Slip marks={marks} most={SIZE + 1} onChange={mark} />
      <div class="buttons">
        <Button onClick={() => change(NONE)}>{t("CANCEL")}</Button>
        <Button kind="main" disabled={marks.length <= SIZE} onClick={save}>
          {t("SAVE_THE_DRAW")}
        </Button>
      </div>
      {isStored && (
        <Button kind="link" onClick={remove}>
          {t("DELETE_DRAW")}
        </Button>
      )}
      {task.status}
    </section>
  );
}
