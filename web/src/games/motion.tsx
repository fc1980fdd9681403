// What both games use to give a moment its time, and to celebrate.

import { useEffect, useMemo, useState } from "preact/hooks";
import { prefersStill } from "../device";

/** Whether `moment` has lasted for `milliseconds`. It is false while there is no moment. */
export function useAfter(moment: unknown, milliseconds: number) {
  const [over, setOver] = useState<unknown>();
  useEffect(() => {
    if (!moment) return;
    const timer = setTimeout(() => setOver(moment), milliseconds);
    return () => clearTimeout(timer);
  }, [moment, milliseconds]);
  return Boolean(moment) && (over === moment || !milliseconds);
}

/** Scraps in the balls' colours, of which more also fall for longer. Any tap clears them. */
export function Confetti({ count }: { count: number }) {
  const [isCleared, setIsCleared] = useState(prefersStill());
  const scraps = useMemo(
    () =>
      Array.from({ length: count }, () => ({
        left: `${100 * Math.random()}%`,
        "--drift": `${30 * Math.random() - 15}cqw`,
        "--turn": `${1400 * Math.random() - 700}deg`,
        animationDelay: `${(count / 55) * Math.random()}s`,
        animationDuration: `${1.3 + Math.random()}s`,
      })),
    [count],
  );
  useEffect(() => {
    const clear = () => setIsCleared(true);
    addEventListener("pointerdown", clear);
    return () => removeEventListener("pointerdown", clear);
  }, []);
  if (isCleared) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {scraps.map((style, at) => (
        <i key={at} class={`band-${(at % 5) + 1}`} style={style} />
      ))}
    </div>
  );
}
