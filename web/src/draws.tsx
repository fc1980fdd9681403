// The draws come from the site, and those that it lacks from the mirror. Python says which.

import { signal } from "@preact/signals";
import settings from "../generated/settings.json";
import type { Notice } from "../generated/views";
import { uploads } from "./device";
import { t } from "./labels";
import { Button, FilePicker, NoticeBox, useTask, Working } from "./parts";
import { call, isReady, revision, supplyDraws } from "./python";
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

/** What there is to say about a screen's draws: that some are unofficial, or are lacking and why. */
export function DrawNotices(props: { of: { unofficial: Notice | null; lack?: Notice | null } }) {
  const { unofficial, lack } = props.of;
  const { isFetching, hasFailed, isUrgent } = status.value;
  const task = useTask();
  const take = (files: File[]) =>
    task.run(async () => toast(await call("draws.import_history", await uploads(files))));
  const isUnreached = hasFailed && Boolean(lack || isUrgent);
  const notice = isUnreached
    ? { title: t("NO_CONNECTION"), lines: [t("NO_CONNECTION_WHY")] }
    : lack;
  return (
    <>
      {unofficial && <NoticeBox notice={unofficial} kind="info" />}
      {notice && isFetching && <Working label={t("FETCHING_DRAWS")} />}
      {notice && !isFetching && (
        <NoticeBox notice={notice} kind="caution">
          {isUnreached && <Button onClick={refreshDraws}>{t("RETRY")}</Button>}
          <a class="link" href={OPERATOR} target="_blank" rel="noreferrer">
            {t("OPERATOR")}
          </a>
          <FilePicker class="link" onFiles={take}>
            {t("IMPORT")}
          </FilePicker>
        </NoticeBox>
      )}
      {task.status}
    </>
  );
}
