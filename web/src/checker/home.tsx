// The checker shows the inputs for tickets first, and then the latest draw.

import { signal } from "@preact/signals";
import type { Latest } from "../../generated/views";
import { Drawn } from "../balls";
import { isOnline } from "../device";
import { DrawNotices } from "../draws";
import { Icon } from "../icons";
import { type Language, language, t } from "../labels";
import { Button, Pending, Screen } from "../parts";
import { call, useView } from "../python";
import { go, route } from "../route";
import { Unfinished } from "../unfinished";
import { batches, draftOf, drafts, endBatch, matchesDraft } from "./batch";
import { Camera } from "./camera";
import { Numbers, OtherInputs, Preview } from "./entry";
import { Paste } from "./paste";
import { type Reader, Reading, ReadingError, readings } from "./reading";
import { Result, Summary } from "./result";

/** The latest draw as it was worded when the site was built, to show until Python is up. */
const asBuilt = signal<Record<Language, Latest> | null>(null);
fetch("./latest.json", { cache: "no-cache" })
  .then(async (reply) => {
    asBuilt.value = await reply.json();
  })
  .catch(() => {});

const photoReader: Reader = {
  read: (photos, others) =>
    others.length
      ? call("tickets.read_files", others, photos, "")
      : call("tickets.read_photos", photos, []),
};

const ROWS_ON_TOP = 2;
const DRAFT_NAMES = {
  numbers: "NUMBERS_DRAFT",
  paste: "PASTE_DRAFT",
  camera: "CAMERA_DRAFT",
} as const;

export function CheckTab() {
  const [, screen, id = ""] = route.value;
  const saved = batches.get(id)?.value;
  if (screen === "camera") return <Camera />;
  if (screen === "numbers") return <Numbers />;
  if (screen === "paste") return <Paste />;
  if (screen === "preview" && saved) return <Preview key={id} id={id} tickets={saved.batch} />;
  if (screen === "result" && saved) return <Result key={id} id={id} saved={saved} />;
  return <Home />;
}

/** Whether a route of this tab shows a draft, or a result that was not kept. */
export function hasUnfinishedAt([, screen = "", id]: string[]) {
  const { files, error } = readings.value[screen] ?? {};
  return Boolean(draftOf(screen)?.entry() || files || error) || batches.get(id)?.hasEnded === false;
}

/** The results that were not kept, and the drafts that have no up-to-date result. */
function unfinishedRows() {
  const read = batches.unfinished();
  const results = read.map(({ id, time, value }) => ({
    title: t(value.screen === "result" ? "RESULT" : "PREVIEW"),
    summary: value.screen === "result" && <Summary id={id} saved={value} />,
    time,
    open: () => go("check", value.screen, id),
    end: () => endBatch(id),
  }));
  const unread = Object.entries(DRAFT_NAMES).flatMap(([input, name]) => {
    const { entry, end } = drafts[input as keyof typeof drafts];
    const time = entry()?.time;
    const isRead = read.some(({ value }) => value.way === input && matchesDraft(value));
    return time && !isRead ? [{ title: t(name), time, open: () => go("check", input), end }] : [];
  });
  return [...results, ...unread].sort((a, b) => b.time - a.time);
}

function Home() {
  const asked = useView("draws.latest");
  const latest = asked.view ?? asBuilt.value?.[language.value];
  const unfinished = unfinishedRows();
  const actions = (
    <>
      <Reading />
      <Button kind="main" onClick={() => go("check", "camera")}>
        <Icon name="check" />
        {t("SCAN")}
      </Button>
    </>
  );
  return (
    <Screen title={t("CHECK")} actions={actions} isTop>
      <OtherInputs reader={photoReader} />
      <ReadingError />
      <Unfinished rows={unfinished.slice(0, ROWS_ON_TOP)} />
      {latest && <DrawNotices of={latest} />}
      {latest?.draw && (
        <section class="card hero">
          <h2>
            {latest.title} <small>{latest.day}</small>
          </h2>
          <Drawn draw={latest.draw} />
          <Prizes rows={latest.prizes} />
        </section>
      )}
      <Pending asked={asked} />
      <Unfinished rows={unfinished.slice(ROWS_ON_TOP)} />
      {!isOnline.value && <p class="quiet">{t("OFFLINE")}</p>}
      <p class="fine">
        {t("UNOFFICIAL")} · <a href="./licences.txt">{t("LICENCES")}</a>
      </p>
    </Screen>
  );
}

function Prizes({ rows }: { rows: string[][] }) {
  return (
    <dl class="figures">
      {rows.map(([rank, prize]) => (
        <div key={rank}>
          <dt>{rank}</dt>
          <dd>{prize}</dd>
        </div>
      ))}
    </dl>
  );
}
