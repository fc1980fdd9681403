// The saved Lotto games, and the frame of their screens. Nothing here can reach the checker.

import type { ComponentChildren } from "preact";
import { isOrder, type Order } from "../../generated/views";
import { entryStore, freshId } from "../entries";
import { t } from "../labels";
import { Screen } from "../parts";
import { either, having, isBoolean, isNull, isNumber, listOf } from "../shapes";

const ENDED_KEPT = 5;

export type Point = [week: number, balance: number];

const NEW = {
  marks: [] as number[],
  /** Whether marking is over, so that the remaining games are quick picks. */
  isMarked: false,
  /** How many balls the machine has let out, once it has started. */
  out: null as number | null,
  /** The draw that is being picked by hand. */
  picks: [] as number[],
  /** The first week's draw, once it is out. */
  balls: [] as number[],
  /** The balance chart's points, up to the latest week. */
  line: [[0, 0]] as Point[],
  /** The week in which a race was last won, or 0. */
  won: 0,
};

export type Game = typeof NEW & { id: string; order: Order };

const isNumbers = listOf(isNumber);
const isGame = having({
  order: isOrder,
  marks: isNumbers,
  isMarked: isBoolean,
  out: either(isNumber, isNull),
  picks: isNumbers,
  balls: isNumbers,
  line: listOf(isNumbers),
  won: isNumber,
});

export const games = entryStore<Game>("lotto", isGame, ENDED_KEPT);

export const latestOf = (game: Game) => games.latest(game.id)?.value ?? game;
export const latestWeek = (game: Game) => game.line.at(-1)?.[0] ?? 0;

export function change(game: Game, part: Partial<Game>) {
  games.put(game.id, { ...latestOf(game), ...part });
}

/** Begin a game, and return its id. It replaces saved games that have only an amount. */
export function begin(order: Order) {
  for (const { id, value } of games.unfinished()) {
    if (!value.isMarked && !value.marks.length && !value.order.picked.length) games.end(id);
  }
  const id = freshId();
  games.put(id, { ...NEW, id, order });
  return id;
}

export function GameScreen(props: {
  title?: string;
  isTop?: boolean;
  actions?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <Screen {...props} title={props.title ?? t("LOTTO")} class="lotto">
      <p class="no-money">{t("NO_MONEY")}</p>
      {props.children}
    </Screen>
  );
}
