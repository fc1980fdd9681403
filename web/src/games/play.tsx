// The saved Lotto games, and the frame of their screens. Nothing here can reach the checker.

import type { ComponentChildren } from "preact";
import { isOrder, type Order } from "../../generated/views";
import { t } from "../labels";
import { Screen } from "../parts";
import { either, having, isBoolean, isNull, isNumber, listOf } from "../shapes";
import { freshId, work } from "../work";

const ENDED_KEPT = 5;

export type Point = [week: number, balance: number];

const NEW = {
  marks: [] as number[],
  /** Whether chance has been left to fill the rest of the order. */
  isMarked: false,
  /** How many balls the machine has let out, once it has started. */
  out: null as number | null,
  /** The draw that is being picked by hand. */
  picks: [] as number[],
  /** The first week's draw, once it is out. */
  balls: [] as number[],
  /** It ends at the latest week. */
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

export const games = work<Game>("lotto", isGame, ENDED_KEPT);

export const asItStands = (game: Game) => games.latest(game.id)?.value ?? game;
export const latestWeek = (game: Game) => game.line.at(-1)?.[0] ?? 0;

export function change(game: Game, part: Partial<Game>) {
  games.put(game.id, { ...asItStands(game), ...part });
}

/** Begin a game, and return its id. It takes the place of any that was only an amount. */
export function begin(order: Order) {
  for (const { id, value } of games.inHand()) {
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
