// Balls in the operator's five colours. A match is filled and a miss is hollow.

import type { ComponentChildren } from "preact";
import type { DrawView, GameView } from "../generated/views";
import { Icon } from "./icons";
import { t } from "./labels";
import { Button } from "./parts";

export const NUMBERS = Array.from({ length: 45 }, (_, at) => at + 1);
export const SIZE = 6;

const band = (number: number) => `band-${Math.ceil(number / 10)}`;

/** `from` is how many places it lies from the middle of a draw. */
function Ball(props: { number: number; mark?: string; from?: number }) {
  const { number, mark = "drawn" } = props;
  return (
    <span class={`ball ${band(number)} ${mark}`} style={{ "--from": props.from }}>
      {number}
      {mark === "match" && <span class="unseen"> {t("MATCH")}</span>}
      {mark === "bonus" && <span class="unseen"> {t("BONUS")}</span>}
    </span>
  );
}

/** Seven places, the last for the bonus. Those that are not filled yet stay empty. */
export function DrawnBalls({ balls }: { balls: number[] }) {
  const place = (at: number) => {
    const number = balls[at] || undefined;
    return (
      <span key={at} class="socket">
        {number && <Ball key={number} number={number} from={at < SIZE ? at - 3.2 : 3.2} />}
      </span>
    );
  };
  return (
    <div class="balls draw">
      {NUMBERS.slice(0, SIZE).map((_, at) => place(at))}
      <span class="plus" role="img" aria-label={t("BONUS")}>
        +
      </span>
      {place(SIZE)}
    </div>
  );
}

export const Drawn = ({ draw }: { draw: DrawView }) => (
  <DrawnBalls balls={[...draw.numbers, draw.bonus]} />
);

/** What a tap on a game does, and the words for that. */
interface Pick {
  label: string;
  icon: "next" | "plus";
  run(numbers: number[]): void;
}

function Game(props: { game: GameView; pick?: Pick; children?: ComponentChildren }) {
  const { game, pick, children } = props;
  const numbers = game.balls.map((ball) => ball.number);
  // A slot's letter or a number fits beside the balls, and a name goes over them.
  const isShort = /^([A-E]|[\d,]*)$/.test(game.label);
  return (
    <li class="game">
      <span class={isShort ? "slot" : "name"}>{game.label}</span>
      <div class="balls">
        {game.balls.map((ball) => (
          <Ball key={ball.number} {...ball} />
        ))}
      </div>
      {children ?? <span class="rank">{game.rank || (pick && <Icon name={pick.icon} />)}</span>}
      {pick && (
        <button
          type="button"
          class="pick"
          aria-label={`${pick.label} ${numbers.join(" ")}`}
          onClick={() => pick.run(numbers)}
        />
      )}
    </li>
  );
}

export function Games(props: { games: GameView[]; pick?: Pick; more?: string; onMore?(): void }) {
  const { games, pick, more, onMore } = props;
  return (
    <>
      <ul class="games">
        {games.map((game, at) => (
          <Game key={at} game={game} pick={pick} />
        ))}
      </ul>
      {more && !onMore && <p class="quiet">{more}</p>}
      {more && onMore && (
        <Button kind="link" onClick={onMore}>
          {more}
          <Icon name="down" />
        </Button>
      )}
    </>
  );
}

/** The 45-ball slip, on which up to `most` numbers can be marked. */
export function Slip(props: { marks: number[]; onChange(marks: number[]): void; most?: number }) {
  const { marks, onChange, most = SIZE } = props;
  const toggle = (number: number) => {
    if (marks.includes(number)) onChange(marks.filter((each) => each !== number));
    else if (marks.length < most) onChange([...marks, number]);
  };
  return (
    <fieldset class="slip" aria-label={t("NUMBERS")}>
      {NUMBERS.map((number) => (
        <button
          type="button"
          key={number}
          data-pace="quick"
          aria-pressed={marks.includes(number)}
          onClick={() => toggle(number)}
        >
          <Ball number={number} mark={marks.includes(number) ? "drawn" : "free"} />
        </button>
      ))}
    </fieldset>
  );
}

/** The games marked so far, each of which can be taken off again. */
export function Marked({
  games,
  onChange,
}: {
  games: number[][];
  onChange(games: number[][]): void;
}) {
  const asGame = (numbers: number[], at: number): GameView => ({
    balls: [...numbers].sort((a, b) => a - b).map((number) => ({ number, mark: "waiting" })),
    rank: "",
    label: `${at + 1}`,
  });
  if (!games.length) return null;
  return (
    <ul class="games card">
      {games.map(asGame).map((game, at) => (
        <Game key={game.label} game={game}>
          <button
            type="button"
            class="round"
            aria-label={t("REMOVE_GAME")}
            onClick={() => onChange(games.filter((_, each) => each !== at))}
          >
            <Icon name="close" />
          </button>
        </Game>
      ))}
    </ul>
  );
}
