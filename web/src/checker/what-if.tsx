// One game against every draw. It covers the screen that it was asked for on.

import { Games } from "../balls";
import { DrawNotices } from "../draws";
import { t } from "../labels";
import { Lines, NoticeBox, Pending, Ranks, Screen } from "../parts";
import { useView } from "../python";
import { cover, coverWith } from "../route";

export const askWhatIf = () => ({
  label: t("EVER_WON"),
  icon: "next" as const,
  run: (numbers: number[]) => coverWith(numbers.join("-")),
});

export function WhatIf() {
  const asked = useView("what_if.of_game", cover.value);
  const view = asked.view;
  return (
    <Screen title={t("EVER_WON")} isCover>
      <Pending asked={asked} />
      {view && (
        <>
          <section class="verdict">
            <p class="quiet">{view.about}</p>
            <h2>{view.verdict}</h2>
            <Lines of={view.lines} />
          </section>
          <NoticeBox notice={{ title: t("WHAT_IF"), lines: [t("WHAT_IF_WHY")] }} kind="info" />
          <section class="card">
            <Games games={[view.game]} />
            <Ranks rows={view.table} />
          </section>
          {view.best.length > 0 && (
            <section class="card">
              <h2>{t("BEST_ROUNDS")}</h2>
              {view.best.map(({ title, prize, game }) => (
                <div key={title}>
                  <p class="between">
                    <small>{title}</small> <span>{prize}</span>
                  </p>
                  <Games games={[game]} />
                </div>
              ))}
            </section>
          )}
          <DrawNotices of={view} />
        </>
      )}
    </Screen>
  );
}
