// The four tabs, and what happens on opening and on coming back.

import { effect } from "@preact/signals";
import { render } from "preact";
import { followDrafts } from "./checker/batch";
import { CheckTab } from "./checker/home";
import { followDraws, refreshDraws } from "./draws";
import { BridgeTab } from "./games/bridge";
import { LottoTab } from "./games/lotto";
import { Icon } from "./icons";
import { language, t } from "./labels";
import { tendOfflineCopy, update } from "./offline";
import { Button } from "./parts";
import { hasTried, revision, start } from "./python";
import { Question } from "./question";
import { hashOf, replace, route } from "./route";
import { saved } from "./saved";
import { having, isString } from "./shapes";
import { guardTaps } from "./taps";
import { Toast } from "./toast";
import { WalletTab } from "./wallet/overview";
import "./style.css";
import "./games/games.css";

const TABS = [
  { name: "bridge", label: "BRIDGE", Tab: BridgeTab },
  { name: "lotto", label: "LOTTO", Tab: LottoTab },
  { name: "check", label: "CHECK", Tab: CheckTab },
  { name: "wallet", label: "WALLET", Tab: WalletTab },
] as const;

const lastTab = saved<string>("browser", "tab", TABS[0].name, isString);
/** Where each game was left, so that it waits while the person visits another tab. */
const games = saved(
  "tab",
  "games",
  { bridge: "", lotto: "" },
  having({ bridge: isString, lotto: isString }),
);
const tabNamed = (name?: string) => TABS.find((tab) => tab.name === name);
const isGame = (name?: string) => name === "bridge" || name === "lotto";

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
      <Toast />
      <Question />
      <nav aria-label={t("TABS")}>
        {TABS.map(({ name, label }) => (
          <a
            key={name}
            href={(name !== current && isGame(name) && games.value[name]) || hashOf(name)}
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
  if (isGame(name)) games.value = { ...games.peek(), [name]: location.hash };
  const tab = tabNamed(name);
  if (tab) lastTab.value = tab.name;
  else replace((tabNamed(lastTab.peek()) ?? TABS[0]).name);
});
effect(() => {
  document.documentElement.lang = language.value;
  document.title = t("NAME");
});

function mend() {
  // Only after Python's own start, so that the copy comes from the browser's cache and slows nothing.
  if (hasTried.value) tendOfflineCopy().catch(() => {});
}

function refresh() {
  if (document.hidden) return;
  refreshDraws();
  revision.value++;
  mend();
}

if (document.getElementById("too-old")?.hidden) {
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  effect(mend);
  followDraws();
  start();
  document.body.replaceChildren();
  followDrafts();
  guardTaps();
  render(<App />, document.body);
}
