// Backups, and installing the page, so that the wallet is not lost.

import type { Overview } from "../../generated/views";
import { copy, download, installer, isInKakao, isInstalled, mayGoOnHere, uploads } from "../device";
import { t } from "../labels";
import { Button, FilePicker, Lines, useTask } from "../parts";
import { call, useView } from "../python";
import { go } from "../route";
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

/** The backup and the list of changes, at the top of the wallet. */
export function Tools(props: { wallet: Overview; onRestored(settled: Settled): void }) {
  const task = useTask();
  const hasSlips = !props.wallet.is_empty;
  const backUp = async () =>
    download(props.wallet.backup_name, "application/json", await call("wallet.backup"));
  const restore = async (files: File[]) => {
    if (!(await mayGoOnHere("KAKAO_KEEPS_APART"))) return;
    props.onRestored(await settle(await call("backups.offer", await uploads(files))));
  };
  return (
    <>
      <div class="buttons tools">
        {hasSlips && <Button onClick={() => task.run(backUp)}>{t("BACKUP")}</Button>}
        {hasSlips && isInKakao && <CopyBackup />}
        <FilePicker onFiles={(files) => task.run(() => restore(files))}>{t("RESTORE")}</FilePicker>
        <Button onClick={() => go("wallet", "changes")}>{t("CHANGES")}</Button>
      </div>
      {task.status}
      {!navigator.serviceWorker && <p class="quiet">{t("OTHER_BROWSER")}</p>}
    </>
  );
}

export function Safekeeping() {
  const install = () => {
    installer.value?.prompt();
    installer.value = null;
  };
  return (
    <section class="card">
      <h2>{t("SAFEKEEPING")}</h2>
      <div class="quiet">
        <Lines of={[t("SAVE_A_BACKUP"), isInstalled() ? "" : t("INSTALL_WHY")]} />
      </div>
      {installer.value && <Button onClick={install}>{t("INSTALL")}</Button>}
    </section>
  );
}
