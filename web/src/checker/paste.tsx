// A paste or a file. Text is saved, and a paste is shown, only once Python has hidden its serials.

import { signal } from "@preact/signals";
import { t } from "../labels";
import { Button, FilePicker, NoticeBox, Screen, Working } from "../parts";
import { call, noticeOf } from "../python";
import { Clear } from "../waiting";
import { drafts, type Reader, readHere } from "./batch";
import { isReading, Reading, ReadingError } from "./reading";

// Less than this is neither a serial nor a game, and is shown at once, as typing must be.
const PASTE_LENGTH = 10;

/** What Python has yet to see: `text` is all that was given, and may have serials. */
const unseen = signal<{ text: string; shown: string; error?: Error } | null>(null);
/** Where the selection began before the edit in hand. */
let editedAt = 0;

function current() {
  const text = drafts.paste.get();
  return unseen.value ?? { text, shown: text };
}

function clear() {
  unseen.value = null;
  drafts.paste.end();
}

/** A field's text as what an edit put in, and what it left alone on either side. */
function edited(before: string, { value: after, selectionEnd }: HTMLTextAreaElement) {
  let [start, end] = [0, 0];
  const shared = Math.min(before.length, after.length);
  const mostAtTheEnd = Math.min(shared, after.length - selectionEnd);
  while (end < mostAtTheEnd && before.at(-1 - end) === after.at(-1 - end)) end++;
  while (start < Math.min(editedAt, shared - end) && before[start] === after[start]) start++;
  const tailAt = after.length - end;
  return {
    head: after.slice(0, start),
    piece: after.slice(start, tailAt),
    tail: after.slice(tailAt),
  };
}

/** A paste with the line breaks that set it apart. It may follow a name, which has no digit. */
function apart(head: string, piece: string, tail: string) {
  const follows = /\d/.test(head.slice(head.lastIndexOf("\n") + 1)) && !piece.startsWith("\n");
  const precedes = tail && !tail.startsWith("\n") && !piece.endsWith("\n");
  return `${follows ? "\n" : ""}${piece}${precedes ? "\n" : ""}`;
}

async function hideSerials(field?: HTMLTextAreaElement, caret?: number) {
  const given = unseen.value;
  if (!given) return;
  const safe = await call("tickets.without_serials", given.text).catch((error) => {
    if (unseen.value) unseen.value = { ...unseen.value, error };
    throw error;
  });
  if (unseen.value?.text !== given.text) return;
  drafts.paste.set(safe);
  unseen.value = null;
  if (!field || safe === given.shown) return;
  field.value = safe;
  field.selectionStart = field.selectionEnd = caret ?? safe.length;
}

function edit(field: HTMLTextAreaElement) {
  const { text, shown } = current();
  const isWaiting = text !== shown;
  const parts = edited(shown, field);
  // What comes while a paste is waiting goes after it.
  const { head, piece, tail } = isWaiting ? { ...parts, head: text, tail: "" } : parts;
  const isPaste = piece.length >= PASTE_LENGTH && /\d/.test(piece);
  const upToCaret = head + (isPaste ? apart(head, piece, tail) : piece);
  unseen.value = { text: upToCaret + tail, shown: isPaste || isWaiting ? shown : field.value };
  if (field.value !== unseen.value.shown) field.value = shown;
  hideSerials(field, upToCaret.length).catch(() => {});
}

/** An iPhone can hand over a copied link with no plain text, which the field would ignore. */
function pasteAddresses(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }) {
  const { currentTarget: field, clipboardData: data } = event;
  const addresses = data?.getData("text/uri-list");
  if (!addresses || data?.getData("text/plain")) return;
  event.preventDefault();
  editedAt = field.selectionStart;
  field.setRangeText(addresses, field.selectionStart, field.selectionEnd, "end");
  edit(field);
}

const reader: Reader = {
  prepare: hideSerials,
  read(photos, others) {
    const text = current().text;
    if (!photos.length && !others.length) return call("tickets.read_paste", text);
    if (!text.trim() && !others.length) return call("tickets.read_photos", photos, []);
    return call("tickets.read_files", others, photos, text);
  },
};

export function Paste() {
  const { text, shown, error } = current();
  const actions = (
    <>
      <Reading />
      <FilePicker onFiles={(files) => readHere(reader, files)}>{t("CHOOSE_FILE")}</FilePicker>
      <Button kind="main" disabled={!text.trim() || isReading()} onClick={() => readHere(reader)}>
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
          onBeforeInput={(event) => {
            editedAt = event.currentTarget.selectionStart;
          }}
          onInput={(event) => edit(event.currentTarget)}
          onPaste={pasteAddresses}
        />
      </label>
      {text && <Clear end={clear} />}
      {error && (
        <NoticeBox notice={noticeOf(error)} kind="error">
          <Button onClick={() => hideSerials().catch(() => {})}>{t("RETRY")}</Button>
        </NoticeBox>
      )}
      {text !== shown && !error && !isReading() && <Working />}
      {drafts.paste.piece() && !drafts.paste.isStored() && <p class="quiet">{t("NOT_SAVED")}</p>}
      <ReadingError />
      <p class="quiet">{t("FILE_KINDS")}</p>
    </Screen>
  );
}
