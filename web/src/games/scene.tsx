// The bridge as a picture: two rows of glass over a drop. The CSS places things by column and row.

import type { ComponentChildren } from "preact";
import type { CrossingView } from "../../generated/views";
import { Icon } from "../icons";

type Progress = Pick<CrossingView, "attempt" | "position" | "sides" | "broken">;

const SIDES = ["U", "D"];
const AT_THE_START: Progress = { attempt: 1, position: 0, sides: [], broken: null };
// Each is a corner-to-corner outline within the pane, and the direction in which it flies.
const SHARDS = [
  ["0 0,45% 0,52% 48%,0 30%", -0.5],
  ["45% 0,100% 0,100% 20%,52% 48%", 0.35],
  ["100% 20%,100% 85%,52% 48%", 0.7],
  ["100% 85%,100% 100%,58% 100%,52% 48%", 0.25],
  ["58% 100%,8% 100%,52% 48%", -0.15],
  ["8% 100%,0 100%,0 30%,52% 48%", -0.75],
] as const;

const place = (column: number, side?: string | null) => ({
  "--column": column,
  "--row": side === "U" ? -1 : side === "D" ? 1 : 0,
});

export function Scene(props: {
  length: number;
  view?: CrossingView;
  isAcross?: boolean;
  children?: ComponentChildren;
}) {
  const { length, isAcross, view = AT_THE_START } = props;
  const { attempt, position, sides, broken } = view;
  const column = broken || isAcross ? position + 1 : position;
  const stateOf = (at: number, side: string) => {
    if (at === position && side === broken) return "broken";
    if (side === sides[at]) return at < position ? "held" : "learned";
    return "";
  };
  const canStep = props.view && !broken && !props.view.has_ended;
  return (
    <div class="scene" style={{ "--view": isAcross ? length : position, "--length": length }}>
      <div class="picture" aria-hidden="true">
        <Landscape />
        <div class="deck">
          <div class="cliff near" />
          <div class="cliff far">
            <svg viewBox="0 0 30 44" aria-hidden="true">
              <path d="M4 44V2" />
              <path d="M5 3h22l-6 8 6 8H5z" />
            </svg>
          </div>
          {Array.from({ length }, (_, at) => [
            <span key={at} class="count-off" style={place(at + 1)}>
              {at + 1}
            </span>,
            ...SIDES.map((side) => (
              <Pane
                key={`${at}${side}`}
                style={place(at + 1, side)}
                state={stateOf(at, side)}
                arrow={canStep && at === position && (side === "U" ? "up" : "down")}
              />
            )),
          ])}
          <div
            key={attempt}
            class={`walker ${broken ? "falling" : isAcross ? "glad" : ""}`}
            style={place(column, isAcross ? null : (broken ?? sides[position - 1]))}
          >
            <Walker key={column} />
          </div>
        </div>
      </div>
      {props.children}
    </div>
  );
}

/** A progress bar of this attempt and the furthest one. It does not show which sides hold. */
export function Strip({ view }: { view: CrossingView }) {
  const stateOf = (at: number) =>
    at < view.position
      ? "passed"
      : at === view.position
        ? "here"
        : at < view.reached
          ? "reached"
          : "";
  return (
    <div class="strip" aria-hidden="true">
      {view.falls.map((falls, at) => (
        <span key={at} class={stateOf(at)}>
          {falls > 1 ? falls : falls ? "×" : ""}
        </span>
      ))}
    </div>
  );
}

function Pane(props: {
  style: Record<string, number>;
  state: string;
  arrow?: "up" | "down" | false;
}) {
  return (
    <div class={`pane ${props.state} ${props.arrow ? "next" : ""}`} style={props.style}>
      {props.arrow && <Icon name={props.arrow} />}
      {props.state === "broken" &&
        SHARDS.map(([outline, drift]) => (
          <i key={drift} style={{ clipPath: `polygon(${outline})`, "--drift": drift }} />
        ))}
    </div>
  );
}

const Walker = () => (
  <svg viewBox="0 0 40 48" aria-hidden="true">
    <path class="limbs" d="M15 37v9h3M25 37v9h3" />
    <path class="limbs arms" d="M5 25l-3 6M35 25l3 6" />
    <rect class="coat" x="4" y="5" width="32" height="34" rx="15" />
    <path class="cheeks" d="M13 25.5h.1M32 25.5h.1" />
    <path class="eyes" d="M17.5 18v3M28.5 18v3" />
    <path class="smile" d="M20 26q3 3 6 0" />
    <ellipse class="gasp" cx="23" cy="28" rx="2.6" ry="3.6" />
  </svg>
);

/** Two ranges of hills far below, which pass more slowly than the bridge. */
const Landscape = () => (
  <>
    <i class="moon" />
    <svg class="hills" viewBox="0 0 300 40" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 40V18l14-9 12 8 16-15 20 17 13-7 17 10 20-17 15 11 14-6 19 12 17-18 18 14 13-6 20 11 18-15 16 10 14-7 24 12v17z" />
    </svg>
    <svg class="hills near" viewBox="0 0 300 40" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 40V22l10-9 13 14 12-8 14 13 15-20 13 13 11-5 14 12 16-18 12 12 13-7 14 14 15-19 13 11 12-6 15 13 14-17 13 12 12-8 15 11 14-13 10 8v15z" />
    </svg>
  </>
);
