// Backups, and installing the page, so that the wallet is not lost.

import type { WalletView } from "../../generated/views";
import { copy, download, installer, isInKakao, isInstalled, mayGoOnHere, uploads } from "../device";
import { t } from "../labels";
import { Button, FilePicker, Lines, useTask } from "../parts";
import { call, useView } from "../python";
import { type Settled, settle } from "./changes";

/** WebKit copies only within the tap itself, so the text is fetched beforehand. */
function CopyBackup() {
  const text = useView("wallet.backup").view;
  return (
    <Button disabled={!text} onClick={() => copy(text ?? "")}>
      {t("COPY_BACKUP")}
    </Button>
  );
}

export function Safekeeping(props: { wallet: WalletView; onRestored(settled: Settled): void }) {
  const task = useTask();
  const hasSlips = !props.wallet.is_empty;
  const backUp = async () =>
    download(props.wallet.backup_name, "application/json", await call("wallet.backup"));
  const restore = async (files: File[]) => {
    if (!(await mayGoOnHere("KAKAO_KEEPS_APART"))) return;
    props.onRestored(await settle(await call("backups.offer", await uploads(files))));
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
        {hasSlips && isInKakao && <CopyBackup />}
        <FilePicker onFiles={(files) => task.run(() => restore(files))}>{t("RESTORE")}</FilePicker>
      </div>
      {task.status}
    </section>
  );
}
