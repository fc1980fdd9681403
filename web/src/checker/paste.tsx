// A paste or a file. The field is never rewritten: only its saved copy has the serials hidden.

import { signal } from "@preact/signals";
import { t } from "../labels";
import { Button, FilePicker, NoticeBox, Screen } from "../parts";
import { call, noticeOf } from "../python";
import { Clear } from "../unfinished";
import { drafts } from "./batch";
import { isReading, type Reader, Reading, ReadingError, readInput } from "./reading";

/** What was typed on this page, serials and all. `saved` is the draft that was made of it. */
const typed = signal<{ text: string; saved?: string; error?: Error } | null>(null);

/** What was typed, unless its draft has since been kept, cleared or edited in another window. */
function fieldText() {
  const draft = drafts.paste.get();
  return typed.value && (typed.value.saved ?? draft) === draft ? typed.value.text : draft;
}

function clear() {
  typed.value = null;
  drafts.paste.end();
}

async function saveDraft() {
  const given = typed.value;
  if (!given || given.saved !== undefined) return;
  const { text } = given;
  try {
    const saved = await call("tickets.without_serials", text);
    if (typed.value?.text !== text) return;
    drafts.paste.set(saved);
    typed.value = { text, saved };
  } catch (error) {
    if (typed.value?.text === text) typed.value = { text, error: error as Error };
  }
}

function edit({ value: text }: HTMLTextAreaElement) {
  typed.value = { text };
  saveDraft();
}

/** An iPhone can hand over a copied link with no plain text, which the field would ignore. */
function pasteAddresses(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }) {
  const { currentTarget: field, clipboardData: data } = event;
  const addresses = data?.getData("text/uri-list");
  if (!addresses || data?.getData("text/plain")) return;
  event.preventDefault();
  field.setRangeText(addresses, field.selectionStart, field.selectionEnd, "end");
  edit(field);
}

const reader: Reader = {
  prepare: saveDraft,
  read(photos, others) {
    const text = fieldText();
    if (!photos.length && !others.length) return call("tickets.read_paste", text);
    if (!text.trim() && !others.length) return call("tickets.read_photos", photos, []);
    return call("tickets.read_files", others, photos, text);
  },
};

export function Paste() {
  const [text, error] = [fieldText(), typed.value?.error];
  const actions = (
    <>
      <Reading />
      <FilePicker onFiles={(files) => readInput(reader, files)}>{t("CHOOSE_FILE")}</FilePicker>
      <Button kind="main" disabled={!text.trim() || isReading()} onClick={() => readInput(reader)}>
        {t("READ")}
      </Button>
    </>
  );
  return (
    <Screen title={t("PASTE")} actions={actions}>
      <label class="field">
        {t("PASTE_HERE")}
        <textarea
          rows={8}
          placeholder={t("PASTE_EXAMPLE")}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={text}
          onInput={(event) => edit(event.currentTarget)}
          onPaste={pasteAddresses}
        />
      </label>
      {text && <Clear end={clear} />}
      {error && (
        <NoticeBox notice={noticeOf(error)} kind="error">
          <Button onClick={saveDraft}>{t("RETRY")}</Button>
        </NoticeBox>
      )}
      {drafts.paste.entry() && !drafts.paste.isStored() && <p class="quiet">{t("NOT_SAVED")}</p>}
      {!error && <ReadingError />}
      <p class="quiet">{t("FILE_KINDS")}</p>
    </Screen>
  );
}
