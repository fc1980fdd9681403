// The drawing machine: a glass drum whose balls lie still, or whirl.

const HEAP = [
  [7, 78],
  [6, 66],
  [3, 54],
].flatMap(([count = 0, top = 0], layer) =>
  Array.from({ length: count }, (_, at) => {
    const across = at - (count - 1) / 2;
    return { left: 50 + 12 * across, top: top + 10 - (layer ? 0.8 : 1.9) * across ** 2 };
  }),
);

export function Machine({ isRunning }: { isRunning?: boolean }) {
  return (
    <div class={`machine ${isRunning ? "running" : ""}`} aria-hidden="true">
      <div class="drum">
        {HEAP.map(({ left, top }, at) => (
          <span key={at} style={{ "--turn": `${0.7 + ((at * 7) % 11) / 12}s` }}>
            <i
              class={`band-${((at * 3) % 5) + 1}`}
              style={{ left: `${left}%`, top: `${top}%`, "--bounce": `${0.3 + (at % 6) / 14}s` }}
            />
          </span>
        ))}
      </div>
    </div>
  );
}
