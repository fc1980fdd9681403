// The Lotto game, up to its draw: an amount, the slip, and the machine or a draw picked by hand.

import { useEffect, useMemo, useState } from "preact/hooks";
import { DrawnBalls, Games, Marked, NUMBERS, SIZE, Slip } from "../balls";
import { buzz, prefersStill } from "../device";
import { t } from "../labels";
import { Button, Pending, useTask } from "../parts";
import { call, useView } from "../python";
import { back, go, route } from "../route";
import { Unfinished } from "../unfinished";
import { Machine } from "./machine";
import { begin, change, type Game, GameScreen, games, latestWeek } from "./play";
import { Weeks } from "./weeks";

const FIRST_BALL_MS = 700;
const BALL_MS = 950;
const LAST_BALL_MS = 1400;

export function LottoTab() {
  const [, screen, id = ""] = route.value;
  const game = games.get(id)?.value;
  if (screen === "seed" || !game) return <Amounts seed={screen === "seed" ? id : ""} />;
  if (game.balls.length) return <Weeks key={id} game={game} />;
  if (!game.isMarked) return <Marking game={game} />;
  return screen === "pick" && game.out === null ? <Picking game={game} /> : <Drawing game={game} />;
}

/** The saved games, as rows that lead back to them. */
function useSavedGames() {
  const unfinished = useMemo(games.unfinished, [games.all.value]);
  const counts = useMemo(
    () => unfinished.map(({ value }) => [value.order.games, latestWeek(value)]),
    [unfinished],
  );
  const names = useView("lotto.names", counts).view;
  return unfinished.map(({ id, time }, at) => ({
    title: (names?.length === unfinished.length && names[at]) || t("RESUME"),
    time,
    open: () => go("lotto", "play", id),
    end: () => games.end(id),
  }));
}

function Amounts({ seed }: { seed: string }) {
  const asked = useView("lotto.amounts");
  const rows = useSavedGames();
  const [typed, setTyped] = useState("");
  const task = useTask();
  const buy = (amount: string) =>
    task.run(async () => go("lotto", "play", begin(await call("lotto.order", amount, seed))));
  const submit = (event: Event) => {
    event.preventDefault();
    if (typed.trim()) buy(typed);
  };
  return (
    <GameScreen isTop>
      <Machine />
      <Unfinished rows={rows.slice(0, 1)} />
      <Pending asked={asked} />
      {asked.view && (
        <>
          <div class="amounts">
            {asked.view.map(({ won, games }) => (
              <button type="button" class="tile" key={won} onClick={() => buy(won)}>
                {won} <small>{games}</small>
              </button>
            ))}
          </div>
          <form class="amount-field" onSubmit={submit}>
            <label for="amount">{t("ASK_AMOUNT")}</label>
            <input
              id="amount"
              type="text"
              inputMode="numeric"
              autocomplete="off"
              placeholder={t("AMOUNT_EXAMPLE")}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
            <button type="submit" class="main" disabled={!typed.trim()}>
              {t("BUY")}
            </button>
          </form>
        </>
      )}
      {task.status}
      <Unfinished rows={rows.slice(1)} />
    </GameScreen>
  );
}

function Marking({ game }: { game: Game }) {
  const { order, marks } = game;
  const task = useTask();
  const take = (isLast: boolean) =>
    task.run(async () => {
      const filled = isLast && !marks.length ? order : await call("lotto.fill", order, marks);
      const isMarked = isLast || filled.picked.length === order.games;
      change(game, { order: filled, marks: [], isMarked });
    });
  const actions = (
    <>
      {marks.length > 0 && order.picked.length + 1 < order.games && (
        <Button onClick={() => take(false)}>{t("ADD_GAME")}</Button>
      )}
      <Button kind="main" onClick={() => take(true)}>
        {t(
          marks.length === SIZE && order.picked.length + 1 === order.games
            ? "TAKE_THESE"
            : marks.length || order.picked.length
              ? "REST_BY_CHANCE"
              : "ALL_BY_CHANCE",
        )}
      </Button>
    </>
  );
  const title = `${t("MY_NUMBERS")} ${order.picked.length + 1} / ${order.games.toLocaleString("en")}`;
  return (
    <GameScreen title={title} actions={actions}>
      <Slip marks={marks} onChange={(marks) => change(game, { marks })} />
      <Marked
        games={order.picked}
        onChange={(picked) => change(game, { order: { ...order, picked } })}
      />
      <p class="quiet">{t("CHANCE_FILLS")}</p>
      {task.status}
    </GameScreen>
  );
}

function Drawing({ game }: { game: Game }) {
  const { order, out } = game;
  const asked = useView("lotto.drawing", order);
  const view = asked.view;
  const finish = () => change(game, { balls: view?.balls });
  useEffect(() => {
    if (out === null || !view) return;
    if (out) buzz(15);
    const timer =
      out > SIZE
        ? setTimeout(finish, LAST_BALL_MS)
        : setTimeout(() => change(game, { out: out + 1 }), out ? BALL_MS : FIRST_BALL_MS);
    return () => clearTimeout(timer);
  }, [out, !view]);
  const isRunning = out !== null;
  const actions =
    view &&
    (isRunning ? (
      <button type="button" class="button anywhere" onClick={finish}>
        {t("SKIP")}
      </button>
    ) : (
      <>
        <Button onClick={() => go("lotto", "pick", game.id)}>{t("PICK_BY_HAND")}</Button>
        <Button kind="main" onClick={() => (prefersStill() ? finish() : change(game, { out: 0 }))}>
          {t("DRAW")}
        </Button>
      </>
    ));
  return (
    <GameScreen title={view?.bought} actions={actions}>
      <Machine isRunning={isRunning && out <= SIZE} />
      <div class="dropping" aria-live="polite">
        <DrawnBalls balls={view?.balls.slice(0, out ?? 0) ?? []} />
      </div>
      <Pending asked={asked} />
      {view && (
        <section class="card pretend">
          <Games games={view.steps[Math.min(out ?? 0, SIZE)] ?? []} more={view.more} />
        </section>
      )}
    </GameScreen>
  );
}

function Picking({ game }: { game: Game }) {
  const view = useView("lotto.drawing", game.order).view;
  // Each ball keeps its place, and 0 is a place that was emptied. The last is the bonus.
  const balls = NUMBERS.slice(0, SIZE + 1).map((_, at) => game.picks[at] ?? 0);
  const [marks, empty] = [balls.filter(Boolean), balls.indexOf(0)];
  const mark = (now: number[]) => {
    const added = now.find((number) => !marks.includes(number)) ?? 0;
    change(game, {
      picks: balls.map((ball, at) => (at === empty ? added : now.includes(ball) ? ball : 0)),
    });
  };
  const finish = () => {
    change(game, { balls });
    back("play", game.id);
  };
  const action = (
    <Button kind="main" disabled={empty >= 0} onClick={finish}>
      {t(empty < 0 ? "SEE_RESULT" : empty < SIZE ? "ASK_NUMBERS" : "ASK_BONUS")}
    </Button>
  );
  return (
    <GameScreen title={t("PICK_BY_HAND")} actions={action}>
      <DrawnBalls balls={balls} />
      <Slip marks={marks} most={SIZE + 1} onChange={mark} />
      {view && (
        <section class="card pretend">
          <Games games={view.steps[0] ?? []} more={view.more} />
        </section>
      )}
    </GameScreen>
  );
}
