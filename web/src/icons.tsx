// Line icons on a grid of 24.

const PATHS = {
  bridge:
    "M2 16h20M6 20V5M18 20V5M2 12c2-1 3.2-3.5 4-6 1 4 3 6.5 6 6.5S17 10 18 6c.8 2.5 2 5 4 6M12 12.5V16",
  lotto: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 8.5h5L11 16",
  check:
    "M4 8V6a2 2 0 0 1 2-2h2M16 4h2a2 2 0 0 1 2 2v2M20 16v2a2 2 0 0 1-2 2h-2M8 20H6a2 2 0 0 1-2-2v-2M8.5 12.2l2.5 2.5 4.5-5",
  wallet: "M4 7a2 2 0 0 1 2-2h11v3M4 7v10a2 2 0 0 0 2 2h14V8H5M16 13.5h.5",
  photo: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.1",
  numbers: "M7 7h.1M12 7h.1M17 7h.1M7 12h.1M12 12h.1M17 12h.1M7 17h.1M12 17h.1M3 3h18v18H3z",
  text: "M6 3h8l5 5v13H6zM9.5 12h6M9.5 16h6",
  back: "M15 5l-7 7 7 7",
  next: "M9 6l6 6-6 6",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  plus: "M12 6v12M6 12h12",
  close: "M7 7l10 10M17 7L7 17",
  share: "M12 15V4M8 7.5L12 4l4 3.5M5 12v8h14v-8",
};

type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
