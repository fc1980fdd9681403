// The draws come from the site, and those that it lacks from the mirror. Python says which.

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import settings from "../generated/settings.json";
import type { DrawNotice, Markable } from "../generated/views";
import { DrawnBalls, SIZE, Slip } from "./balls";
import { uploads } from "./device";
import { t } from "./labels";
import { Button, FilePicker, NoticeBox, useTask, Working } from "./parts";
import { call, isReady, revision, supplyDraws, useView } from "./python";
import { choose } from "./question";
import { saved } from "./saved";
import { having, isNumber, listOf } from "./shapes";
import { toast } from "./toast";

const OPERATOR = "https://www.dhlottery.co.kr/lt645/result";
const FIRST_WAIT_MS = 2500;
const REPLY_MS = 10_000;
const DRAW_NIGHT_MS = 60_000;

/** `isUrgent` while tonight's result is lacking. */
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

/** Ask the site, and then the mirror. Asking Python what is lacking also stores the site's. */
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

/** That some draws are unofficial, or are lacking and why. */
export function DrawNotices(props: {
  of: { unofficial: DrawNotice | null; lack?: DrawNotice | null };
}) {
  const { unofficial, lack } = props.of;
  const { isFetching, hasFailed, isUrgent } = status.value;
  const isUnreached = hasFailed && Boolean(lack || isUrgent);
  const notice = isUnreached
    ? { title: t("NO_CONNECTION"), lines: [t("NO_CONNECTION_WHY")] }
    : lack;
  const rounds = [...(unofficial?.rounds ?? []), ...(lack?.rounds ?? [])];
  return (
    <>
      {unofficial && (
        <NoticeBox notice={unofficial} kind="info">
          {!notice && <OtherSources />}
        </NoticeBox>
      )}
      {notice && isFetching && <Working label={t("FETCHING_DRAWS")} />}
      {notice && !isFetching && (
        <NoticeBox notice={notice} kind="caution">
          {isUnreached && <Button onClick={refreshDraws}>{t("RETRY")}</Button>}
          <OtherSources />
        </NoticeBox>
      )}
      {(rounds.length > 0 || isUrgent) && <ByHand rounds={rounds} />}
    </>
  );
}

const OtherSources = () => (
  <>
    <a class="link" href={OPERATOR} target="_blank" rel="noreferrer">
      {t("OPERATOR")}
    </a>
    <ImportDraws />
  </>
);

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

function ByHand(props: { rounds: number[] }) {
  const rounds = useMemo(() => props.rounds, [props.rounds.join()]);
  const open = ({ round, balls }: Markable) => {
    marking.value = { round, balls };
  };
  return (
    <>
      {useView("draws.markable", rounds).view?.map((each) =>
        each.round === marking.value.round ? (
          <Marking key={each.round} title={each.label} />
        ) : (
          <Button key={each.round} onClick={() => open(each)}>
            {each.label}
          </Button>
        ),
      )}
    </>
  );
}

function Marking({ title }: { title: string }) {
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
      {task.status}
    </section>
  );
}
