// The Lotto game in hand, and the frame of its screens. Nothing here can reach the checker.

import type { ComponentChildren } from "preact";
import type { Order } from "../../generated/views";
import { t } from "../labels";
import { Screen } from "../parts";
import { saved } from "../saved";

export type Point = [week: number, balance: number];

const NEW = {
  order: null as Order | null,
  marks: [] as number[],
  /** The first week's draw, once it is out. */
  balls: [] as number[],
  week: 1,
  line: [[0, 0]] as Point[],
};

export const play = saved("tab", "lotto", NEW);

export function change(part: Partial<typeof NEW>) {
  play.value = { ...play.value, ...part };
}

export const startWith = (order: Order) => change({ ...NEW, order });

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
