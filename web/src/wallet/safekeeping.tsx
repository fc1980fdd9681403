// Backups, and installing the page, so that the wallet is not lost.

import { useState } from "preact/hooks";
import type { Changed } from "../../generated/views";
import { copy, download, installer, isInKakao, isInstalled, mayGoOnHere, uploads } from "../device";
import { t } from "../labels";
import { Button, FilePicker, Lines, useTask } from "../parts";
import { call } from "../python";
import { choose } from "../question";
import { toast } from "../toast";
import { Undoable } from "./slips";

export function Safekeeping({ hasSlips }: { hasSlips: boolean }) {
  const task = useTask();
  const [restored, setRestored] = useState<Changed>();
  const backUp = async () =>
    download("bokbulbok-wallet.json", "application/json", await call("wallet.backup"));
  const restore = async (files: File[]) => {
    if (!(await mayGoOnHere("KAKAO_KEEPS_APART"))) return;
    const backups = await uploads(files);
    const { notice, changes } = await call("backups.plan", backups);
    if (!changes) toast(notice.title);
    else if (await choose({ ...notice, choices: [t("GO_AHEAD")] })) {
      setRestored(await call("backups.restore", backups));
    }
  };
  const install = () => {
    installer.value?.prompt();
    installer.value = null;
  };
  return (
    <section class={hasSlips ? "card" : "stack"}>
      {hasSlips && <h2>{t("SAFEKEEPING")}</h2>}
      {hasSlips && (
        <div class="quiet">
          <Lines of={[t("SAVE_A_BACKUP"), isInstalled() ? "" : t("INSTALL_WHY")]} />
        </div>
      )}
      {!navigator.serviceWorker && <p class="quiet">{t("OTHER_BROWSER")}</p>}
      <div class="buttons">
        {hasSlips && installer.value && <Button onClick={install}>{t("INSTALL")}</Button>}
        {hasSlips && <Button onClick={() => task.run(backUp)}>{t("BACKUP")}</Button>}
        {hasSlips && isInKakao && (
          <Button onClick={() => task.run(async () => copy(await call("wallet.backup")))}>
            {t("COPY_BACKUP")}
          </Button>
        )}
        <FilePicker onFiles={(files) => task.run(() => restore(files))}>{t("RESTORE")}</FilePicker>
      </div>
      {task.status}
      {restored && <Undoable changed={restored} onUndone={() => setRestored(undefined)} />}
    </section>
  );
}
