// Tickets without the camera: photos, marked numbers, a paste or a file; and what was read of them.

import { signal } from "@preact/signals";
import type { Batch, Rounds } from "../../generated/views";
import { Games, Marked, SIZE, Slip } from "../balls";
import { Icon } from "../icons";
import { t } from "../labels";
import { Button, FilePicker, Fold, Lines, NoticeBox, Pending, Screen, useTask } from "../parts";
import { call, useView } from "../python";
import { go } from "../route";
import { saved } from "../saved";
import { batch, take, takeFiles, takePhotos } from "./batch";

export function OtherWays() {
  const task = useTask(t("READING_PHOTOS"));
  return (
    <>
      <div class="tiles">
        <FilePicker
          class="tile"
          accept="image/*"
          onFiles={(files) => task.run(() => takePhotos(files))}
        >
          <Icon name="photo" />
          {t("PHOTOS")}
        </FilePicker>
        <button type="button" class="tile" onClick={() => go("check", "numbers")}>
          <Icon name="numbers" />
          {t("NUMBERS")}
        </button>
        <button type="button" class="tile" onClick={() => go("check", "paste")}>
          <Icon name="text" />
          {t("PASTE")}
        </button>
      </div>
      {task.status}
    </>
  );
}

function RoundPicker(props: {
  rounds?: Rounds;
  round: number | null;
  onChange(round: number): void;
}) {
  return (
    <select
      aria-label={t("ROUND")}
      value={props.round ?? ""}
      onChange={(event) => props.onChange(Number(event.currentTarget.value))}
    >
      <option value="" disabled>
        {t("CHOOSE_ROUND")}
      </option>
      {props.rounds?.choices.map(({ round, label }) => (
        <option key={round} value={round}>
          {label}
        </option>
      ))}
    </select>
  );
}

const marked = saved("tab", "marked", { round: 0, games: [] as number[][], marks: [] as number[] });

export function Numbers() {
  const asked = useView("draws.rounds");
  const task = useTask();
  const { games, marks } = marked.value;
  const round = marked.value.round || asked.view?.likeliest;
  const change = (part: Partial<typeof marked.value>) => {
    marked.value = { ...marked.value, ...part };
  };
  const isFull = marks.length === SIZE;
  const all = isFull ? [...games, marks] : games;
  const isComplete = all.length > 0 && (isFull || !marks.length);
  const check = () => task.run(() => take(call("tickets.read_numbers", all, round ?? 0), "result"));
  const actions = (
    <>
      {isFull && <Button onClick={() => change({ games: all, marks: [] })}>{t("ADD_GAME")}</Button>}
      <Button kind="main" disabled={!isComplete || !round} onClick={check}>
        {t(isComplete ? "SEE_RESULT" : "MARK_SIX")}
      </Button>
    </>
  );
  return (
    <Screen title={t("NUMBERS")} actions={actions}>
      {asked.view && (
        <RoundPicker
          rounds={asked.view}
          round={round ?? null}
          onChange={(round) => change({ round })}
        />
      )}
      <Pending asked={asked} />
      <Slip marks={marks} onChange={(marks) => change({ marks })} />
      <Marked games={games} onChange={(games) => change({ games })} />
      {task.status}
    </Screen>
  );
}

/** The field's text, and each paste in it as it is shown and as it came. Never stored: serials. */
const pasted = signal("");
let pastes: [shown: string, original: string][] = [];

const asPasted = () =>
  pastes.reduce((text, [shown, original]) => text.replace(shown, () => original), pasted.value);

/** Put a paste in the field with its serials zeroed. */
async function paste(field: HTMLTextAreaElement, text: string) {
  const original = text.replace(/\r\n?/g, "\n");
  const shown = await call("tickets.without_serials", original);
  field.setRangeText("", field.selectionStart, field.selectionEnd);
  pastes = [[shown, original], ...pastes.filter(([each]) => field.value.includes(each))];
  field.setRangeText(shown, field.selectionStart, field.selectionEnd, "end");
  pasted.value = field.value;
}

export function Paste() {
  const task = useTask();
  const read = () => task.run(() => take(call("tickets.read_paste", asPasted()), "preview"));
  const actions = (
    <>
      <FilePicker onFiles={(files) => task.run(() => takeFiles(files))}>
        {t("CHOOSE_FILE")}
      </FilePicker>
      <Button kind="main" disabled={!pasted.value.trim() || task.isBusy} onClick={read}>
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
          value={pasted.value}
          onInput={(event) => {
            pasted.value = event.currentTarget.value;
          }}
          onPaste={(event) => {
            const [field, data] = [event.currentTarget, event.clipboardData];
            const text = data?.getData("text/plain") || data?.getData("text/uri-list") || "";
            event.preventDefault();
            task.run(() => paste(field, text));
          }}
        />
      </label>
      {task.status || <p class="quiet">{t("FILE_KINDS")}</p>}
    </Screen>
  );
}

export function Preview({ tickets }: { tickets: Batch }) {
  const asked = useView("tickets.preview", tickets);
  const rounds = useView("draws.rounds").view;
  const task = useTask();
  const setRound = (group: number, round: number) =>
    task.run(async () => {
      batch.value = await call("tickets.set_round", tickets, group, round);
    });
  const action = (
    <Button kind="main" disabled={Boolean(tickets.doubt)} onClick={() => go("check", "result")}>
      {t(tickets.doubt ? "CHOOSE_ROUND" : tickets.left_out ? "GO_WITHOUT" : "SEE_RESULT")}
    </Button>
  );
  return (
    <Screen title={t("PREVIEW")} actions={action}>
      {tickets.doubt && <NoticeBox notice={tickets.doubt} kind="caution" />}
      {tickets.notes.length > 0 && (
        <div class="notice info">
          <Lines of={tickets.notes} />
        </div>
      )}
      {tickets.refused.length > 0 && <h2>{t("REFUSED")}</h2>}
      {tickets.refused.map((notice) => (
        <NoticeBox key={notice} notice={notice} kind="caution" />
      ))}
      {asked.view?.map((group, at) => (
        <section class="card" key={`${group.title} ${group.is_fixed}`}>
          <h2>{group.title}</h2>
          {group.source && <p class="quiet">{group.source}</p>}
          {!group.is_fixed && (
            <RoundPicker
              rounds={rounds}
              round={group.round}
              onChange={(round) => setRound(at, round)}
            />
          )}
          <Games games={group.games} more={group.more} />
        </section>
      ))}
      <Pending asked={asked} />
      {task.status}
      {tickets.skipped.length > 0 && (
        <Fold title={t("SKIPPED")} isOpen>
          <div class="quiet">
            <Lines of={tickets.skipped} />
          </div>
        </Fold>
      )}
    </Screen>
  );
}
