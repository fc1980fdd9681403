// The list of drafts and saved games, each of which can be opened or cleared.

import { Icon } from "./icons";
import { language, t } from "./labels";
import { Button } from "./parts";
import { choose } from "./question";

export interface Row {
  title: string;
  time: number;
  open(): void;
  end(): void;
}

const WHEN = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;

async function askAndEnd(end: () => void) {
  const asking = { title: t("DISCARD_IT"), lines: [t("DISCARD_WHY")], choices: [t("DISCARD")] };
  if (await choose(asking)) end();
}

export const Clear = ({ end }: { end(): void }) => (
  <Button kind="link" onClick={() => askAndEnd(end)}>
    {t("CLEAR")}
  </Button>
);

export function Unfinished({ rows }: { rows: Row[] }) {
  if (!rows.length) return null;
  return (
    <ul class="card unfinished" aria-label={t("UNFINISHED")}>
      {rows.map(({ title, time, open, end }) => (
        <li key={title + time}>
          <button type="button" onClick={open}>
            {title} <small>{new Date(time).toLocaleString(language.value, WHEN)}</small>
          </button>
          <button
            type="button"
            class="round"
            aria-label={`${t("DISCARD")}: ${title}`}
            onClick={() => askAndEnd(end)}
          >
            <Icon name="close" />
          </button>
        </li>
      ))}
    </ul>
  );
}
