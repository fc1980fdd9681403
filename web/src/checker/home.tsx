// The checker opens on the latest draw, and the ways to give it tickets.

import { signal } from "@preact/signals";
import type { Latest } from "../../generated/views";
import { Drawn } from "../balls";
import { isOnline } from "../device";
import { DrawNotices } from "../draws";
import { Icon } from "../icons";
import { type Language, language, t } from "../labels";
import { Button, Pending, Screen } from "../parts";
import { useView } from "../python";
import { go, route } from "../route";
import { batch } from "./batch";
import { Camera } from "./camera";
import { Numbers, OtherWays, Preview } from "./entry";
import { Paste } from "./paste";
import { Result } from "./result";
import { WHAT_IF, WhatIf } from "./what-if";

/** The latest draw as it was worded when the site was built, to show until Python is up. */
const asBuilt = signal<Record<Language, Latest> | null>(null);
fetch("./latest.json", { cache: "no-cache" })
  .then(async (reply) => {
    asBuilt.value = await reply.json();
  })
  .catch(() => {});

export function CheckTab() {
  const screen = route.value[1];
  if (screen === WHAT_IF) return <WhatIf />;
  if (screen === "camera") return <Camera />;
  if (screen === "numbers") return <Numbers />;
  if (screen === "paste") return <Paste />;
  if (screen === "preview" && batch.value) return <Preview tickets={batch.value} />;
  if (screen === "result" && batch.value) return <Result tickets={batch.value} />;
  return <Home />;
}

function Home() {
  const asked = useView("draws.latest");
  const latest = asked.view ?? asBuilt.value?.[language.value];
  const scan = (
    <Button kind="main" onClick={() => go("check", "camera")}>
      <Icon name="check" />
      {t("SCAN")}
    </Button>
  );
  return (
    <Screen title={t("CHECK")} actions={scan} isTop>
      {latest?.draw && (
        <section class="card hero">
          <h2>
            {latest.title} <small>{latest.day}</small>
          </h2>
          <Drawn draw={latest.draw} />
          <Prizes rows={latest.prizes} />
        </section>
      )}
      {latest && <DrawNotices of={latest} />}
      <Pending asked={asked} />
      <OtherWays />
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
