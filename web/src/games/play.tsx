// The Lotto game in hand, and the frame of its screens. Nothing here can reach the checker.

import type { ComponentChildren } from "preact";
import { isOrder, type Order } from "../../generated/views";
import { t } from "../labels";
import { Screen } from "../parts";
import { saved } from "../saved";
import { either, having, isAbsent, isNull, isNumber, listOf } from "../shapes";

export type Point = [week: number, balance: number];

const NEW = {
  order: null as Order | null,
  marks: [] as number[],
  /** The draw that is being picked by hand. */
  picks: [] as number[] | undefined,
  /** The first week's draw, once it is out. */
  balls: [] as number[],
  week: 1,
  line: [[0, 0]] as Point[],
};

const isNumbers = listOf(isNumber);
const isPlay = having({
  order: either(isOrder, isNull),
  marks: isNumbers,
  picks: either(isNumbers, isAbsent),
  balls: isNumbers,
  week: isNumber,
  line: listOf(isNumbers),
});

export const play = saved("tab", "lotto", NEW, isPlay);

export function change(part: Partial<typeof NEW>) {
  play.value = { ...play.value, ...part };
}

export const startWith = (order: Order | null) => change({ ...NEW, order });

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
