// Tickets without the camera: the other inputs, marked numbers, and what was read.

import { useState } from "preact/hooks";
import type { Batch, Remarks, Rounds } from "../../generated/views";
import { Games, Marked, SIZE, Slip } from "../balls";
import { Icon } from "../icons";
import { t } from "../labels";
import { Button, FilePicker, Fold, Lines, NoticeBox, Pending, Screen, useTask } from "../parts";
import { call, useView } from "../python";
import { go } from "../route";
import { Clear } from "../unfinished";
import { batches, drafts } from "./batch";
import { type Reader, Reading, ReadingError, readInput } from "./reading";

const FEW_PICKERS = 3;
const ROUNDS_NEARBY = 3;

export function OtherInputs({ reader }: { reader: Reader }) {
  return (
    <div class="tiles">
      <FilePicker class="tile" accept="image/*" onFiles={(files) => readInput(reader, files)}>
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
  );
}

function RoundPicker(props: {
  rounds?: Rounds;
  round: number | null;
  label?: string;
  isOneOfMany?: boolean;
  onChange(round: number): void;
}) {
  // There are over a thousand rounds, so one of many pickers lists them only when touched.
  const [isTouched, setIsTouched] = useState(!props.isOneOfMany);
  const near = props.round ?? props.rounds?.likeliest ?? 0;
  const choices = props.rounds?.choices.filter(
    ({ round }) => isTouched || Math.abs(round - near) <= ROUNDS_NEARBY,
  );
  return (
    <select
      aria-label={props.label ?? t("ROUND")}
      value={props.round ?? ""}
      onPointerDown={() => setIsTouched(true)}
      onFocus={() => setIsTouched(true)}
      onChange={(event) => props.onChange(Number(event.currentTarget.value))}
    >
      <option value="" disabled>
        {t("CHOOSE_ROUND")}
      </option>
      {choices?.map(({ round, label }) => (
        <option key={round} value={round}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface Game {
  numbers: number[];
  round: number;
}

/** The draft of marked numbers, with each game's round. That is 0 until `likeliest` is known. */
function numbersDraft(likeliest = 0) {
  const { round, marks, games, rounds } = drafts.numbers.get();
  const withRounds = games.map((numbers, at) => ({
    numbers,
    round: (rounds?.[at] ?? round) || likeliest,
  }));
  const change = (part: { round?: number; marks?: number[]; games?: Game[] }) => {
    const all = part.games ?? withRounds;
    drafts.numbers.set({
      round: part.round ?? round,
      marks: part.marks ?? marks,
      games: all.map((game) => game.numbers),
      rounds: all.map((game) => game.round),
    });
  };
  return { round: round || likeliest, marks, games: withRounds, change };
}

/** The games that were added, under a picker for each of their rounds. */
function AddedGames(props: { games: Game[]; rounds?: Rounds; onChange(games: Game[]): void }) {
  const { games, rounds, onChange } = props;
  const move = (from: number, round: number) =>
    onChange(games.map((game) => (game.round === from ? { ...game, round } : game)));
  const keepOnly = (left: number[][], round: number) =>
    onChange(games.filter((game) => game.round !== round || left.includes(game.numbers)));
  return [...new Set(games.map(({ round }) => round))].map((round, at) => (
    <section class="stack" key={at}>
      {rounds && (
        <RoundPicker
          rounds={rounds}
          round={round}
          label={t("ROUND_OF_THESE")}
          isOneOfMany={at > 0}
          onChange={(to) => move(round, to)}
        />
      )}
      <Marked
        games={games.filter((game) => game.round === round).map((game) => game.numbers)}
        onChange={(left) => keepOnly(left, round)}
      />
    </section>
  ));
}

export function Numbers() {
  const asked = useView("draws.rounds");
  const { round, marks, games, change } = numbersDraft(asked.view?.likeliest);
  const thisRound = games.filter((game) => game.round === round);
  const offered = (useView("keeping.usual_games").view ?? []).filter(
    ({ balls }) =>
      !thisRound.some(({ numbers }) => balls.every(({ number }) => numbers.includes(number))),
  );
  const isFull = marks.length === SIZE;
  const all = isFull ? [...games, { numbers: marks, round }] : games;
  const isComplete = all.length > 0 && (isFull || !marks.length);
  const addMarked = () => change({ games: all, marks: [] });
  const check = () => {
    // From here on, the picker is for the next slip and leaves this game alone.
    if (isFull) addMarked();
    const [numbers, rounds] = [all.map((game) => game.numbers), all.map((game) => game.round)];
    readInput({ read: () => call("tickets.read_numbers", numbers, rounds) });
  };
  const actions = (
    <>
      <Reading />
      {isFull && <Button onClick={addMarked}>{t("ADD_GAME")}</Button>}
      <Button kind="main" disabled={!isComplete || !asked.view} onClick={check}>
        {t(isComplete ? "SEE_RESULT" : "MARK_SIX")}
      </Button>
    </>
  );
  return (
    <Screen title={t("NUMBERS")} actions={actions}>
      {asked.view && (
        <RoundPicker rounds={asked.view} round={round} onChange={(round) => change({ round })} />
      )}
      {thisRound.length < games.length && <p class="quiet">{t("GAMES_KEEP_ROUND")}</p>}
      <Pending asked={asked} />
      <Slip marks={marks} onChange={(marks) => change({ marks })} />
      <AddedGames games={games} rounds={asked.view} onChange={(games) => change({ games })} />
      {drafts.numbers.entry() && <Clear end={drafts.numbers.end} />}
      {offered.length > 0 && (
        <section class="card">
          <h2>{t("USUAL_GAMES")}</h2>
          <Games
            games={offered}
            pick={{
              label: t("ADD_THIS_GAME"),
              icon: "plus",
              run: (numbers) => change({ games: [...games, { numbers, round }] }),
            }}
          />
        </section>
      )}
      <ReadingError />
    </Screen>
  );
}

export function Preview({ id, tickets }: { id: string; tickets: Batch }) {
  const [opened, setOpened] = useState<number[]>([]);
  const asked = useView("batches.preview", tickets, opened);
  const view = asked.view;
  const rounds = useView("draws.rounds").view;
  const task = useTask();
  const setRound = (group: number, round: number) =>
    task.run(async () => {
      batches.amend(id, { batch: await call("batches.set_round", tickets, group, round) });
    });
  const openResult = () => {
    batches.amend(id, { screen: "result" });
    go("check", "result", id);
  };
  const action = view && (
    <Button kind="main" disabled={Boolean(view.doubt) || task.isBusy} onClick={openResult}>
      {t(view.doubt ? "CHOOSE_ROUND" : tickets.left_out ? "GO_WITHOUT" : "SEE_RESULT")}
    </Button>
  );
  return (
    <Screen title={t("PREVIEW")} actions={action}>
      {view && <Remarked view={view} />}
      {view?.groups.map((group, at) => (
        <section class="card" key={at}>
          <h2>{group.title}</h2>
          {group.source && <p class="quiet">{group.source}</p>}
          {!group.is_fixed && (
            <RoundPicker
              rounds={rounds}
              round={group.round}
              isOneOfMany={view.groups.length > FEW_PICKERS}
              onChange={(round) => setRound(at, round)}
            />
          )}
          <Games games={group.games} more={group.more} onMore={() => setOpened([...opened, at])} />
        </section>
      ))}
      <Pending asked={asked} />
      {task.status}
      {view && view.skipped.length > 0 && (
        <Fold title={t("SKIPPED")} isOpen>
          <div class="quiet">
            <Lines of={view.skipped} />
          </div>
        </Fold>
      )}
    </Screen>
  );
}

function Remarked({ view }: { view: Remarks }) {
  return (
    <>
      {view.doubt && <NoticeBox notice={view.doubt} kind="caution" />}
      {view.notes.length > 0 && (
        <div class="notice info">
          <Lines of={view.notes} />
        </div>
      )}
      {view.refused.length > 0 && <h2>{t("REFUSED")}</h2>}
      {view.refused.map((notice, at) => (
        <NoticeBox key={at} notice={notice} kind="caution" />
      ))}
    </>
  );
}
