// The four tabs, and what happens on opening and on coming back.

import { effect } from "@preact/signals";
import { render } from "preact";
import { CheckTab, hasUnfinishedAt } from "./checker/home";
import { WhatIf } from "./checker/what-if";
import { followDraws, refreshDraws } from "./draws";
import { BridgeTab } from "./games/bridge";
import { LottoTab } from "./games/lotto";
import { Icon } from "./icons";
import { language, t } from "./labels";
import { update, updateOfflineCopy } from "./offline";
import { Button } from "./parts";
import { hasTried, revision, start } from "./python";
import { Question } from "./question";
import { cover, hashOf, placeOf, replace, route } from "./route";
import { saved } from "./saved";
import { isString } from "./shapes";
import { guardTaps } from "./taps";
import { Toast } from "./toast";
import { WalletTab } from "./wallet/overview";
import "./style.css";
import "./games/games.css";

// `returnsTo` says whether a tab opens again at the route where it was left.
const TABS = [
  { name: "bridge", label: "BRIDGE", Tab: BridgeTab, returnsTo: () => true },
  { name: "lotto", label: "LOTTO", Tab: LottoTab, returnsTo: () => true },
  { name: "check", label: "CHECK", Tab: CheckTab, returnsTo: hasUnfinishedAt },
  { name: "wallet", label: "WALLET", Tab: WalletTab, returnsTo: () => false },
] as const;

const lastTab = saved<string>("browser", "tab", TABS[0].name, isString);
const tabNamed = (name?: string) => TABS.find((tab) => tab.name === name);

function App() {
  const { name: current, Tab } = tabNamed(route.value[0]) ?? TABS[0];
  return (
    <>
      {update.value && (
        <aside class="update">
          {t("UPDATE_READY")}
          <Button kind="link" onClick={() => update.value?.()}>
            {t("UPDATE")}
          </Button>
        </aside>
      )}
      <Tab />
      {cover.value && <WhatIf />}
      <Toast />
      <Question />
      <nav aria-label={t("TABS")}>
        {TABS.map(({ name, label, returnsTo }) => (
          <a
            key={name}
            href={hashOf(
              ...(name !== current && returnsTo(placeOf(name)) ? placeOf(name) : [name]),
            )}
            aria-current={name === current ? "page" : undefined}
          >
            <Icon name={name} />
            {t(label)}
          </a>
        ))}
      </nav>
    </>
  );
}

route.subscribe(([name]) => {
  const tab = tabNamed(name);
  if (tab) lastTab.value = tab.name;
  else replace((tabNamed(lastTab.peek()) ?? TABS[0]).name);
});
effect(() => {
  document.documentElement.lang = language.value;
  document.title = t("NAME");
});

function repairOfflineCopy() {
  // Only after Python's own start, so that the copy comes from the browser's cache and slows nothing.
  if (hasTried.value) updateOfflineCopy().catch(() => {});
}

function refresh() {
  if (document.hidden) return;
  refreshDraws();
  revision.value++;
  repairOfflineCopy();
}

if (document.getElementById("too-old")?.hidden) {
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  effect(repairOfflineCopy);
  followDraws();
  start();
  document.body.replaceChildren();
  guardTaps();
  render(<App />, document.body);
}
