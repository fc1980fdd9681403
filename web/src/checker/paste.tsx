// A paste or a file. The field only ever shows text whose serials Python has hidden.

import { signal } from "@preact/signals";
import { t } from "../labels";
import { Button, FilePicker, NoticeBox, Screen, useTask, Working } from "../parts";
import { call, noticeOf } from "../python";
import { take, takeFiles, whenUsed } from "./batch";

// Less than this cannot be a serial, and is shown at once, as typing must be.
const SERIAL_DIGITS = 10;

/** `text` is all that was given, and is `shown` once it is safe. Never stored: it has serials. */
const draft = signal<{ text: string; shown: string; error?: Error }>({ text: "", shown: "" });

function clear() {
  draft.value = { text: "", shown: "" };
}
whenUsed("paste", clear);

/** What an edit put in, between the start and the end that it left alone. */
function inserted(before: string, after: string) {
  let [start, end] = [0, 0];
  const shared = Math.min(before.length, after.length);
  while (start < shared && before[start] === after[start]) start++;
  while (start + end < shared && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { piece: after.slice(start, after.length - end), isAtTheEnd: start === before.length };
}

async function hideSerials(field: HTMLTextAreaElement | null, caret?: number) {
  const { text, shown } = draft.value;
  try {
    const safe = await call("tickets.without_serials", text);
    if (draft.value.text !== text) return;
    draft.value = { text: safe, shown: safe };
    if (!field || safe === shown) return;
    field.value = safe;
    field.selectionStart = field.selectionEnd = caret ?? safe.length;
  } catch (error) {
    draft.value = { ...draft.value, error: error as Error };
  }
}

function edit(field: HTMLTextAreaElement) {
  const { text, shown } = draft.value;
  const { piece, isAtTheEnd } = inserted(shown, field.value);
  const isLong = piece.length >= SERIAL_DIGITS;
  // What comes while a paste is waiting goes after it. A second paste is never glued to a number.
  const isAdded = text !== shown || isAtTheEnd;
  const gap = isLong && /\d$/.test(text) && piece[0] !== "\n" ? "\n" : "";
  const next = isAdded ? text + gap + piece : field.value;
  const caret = isAdded ? undefined : field.selectionEnd;
  draft.value = { text: next, shown: isLong || text !== shown ? shown : next };
  if (field.value !== draft.value.shown) field.value = shown;
  hideSerials(field, caret);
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

export function Paste() {
  const task = useTask();
  const { text, shown, error } = draft.value;
  const read = () => task.run(() => take(call("tickets.read_paste", text), "preview"));
  const actions = (
    <>
      <FilePicker onFiles={(files) => task.run(() => takeFiles(files))}>
        {t("CHOOSE_FILE")}
      </FilePicker>
      <Button kind="main" disabled={!text.trim() || task.isBusy} onClick={read}>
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
          value={shown}
          onInput={(event) => edit(event.currentTarget)}
          onPaste={pasteAddresses}
        />
      </label>
      {text && (
        <Button kind="link" onClick={clear}>
          {t("CLEAR")}
        </Button>
      )}
      {error && (
        <NoticeBox notice={noticeOf(error)} kind="error">
          <Button onClick={() => hideSerials(null)}>{t("RETRY")}</Button>
        </NoticeBox>
      )}
      {text !== shown && !error && !task.isBusy && <Working />}
      {task.status || <p class="quiet">{t("FILE_KINDS")}</p>}
    </Screen>
  );
}
