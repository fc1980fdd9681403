// The list of drafts and saved games, each of which can be opened or cleared.

import type { ComponentChildren } from "preact";
import { Icon } from "./icons";
import { language, t } from "./labels";
import { Button } from "./parts";
import { choose } from "./question";

export interface Row {
  title: string;
  /** Shown in place of the title. */
  summary?: ComponentChildren;
  time: number;
  open(): void;
  end(): void;
}

const WHEN = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;

async function askAndEnd(end: () => void) {
  const prompt = { title: t("DISCARD_IT"), lines: [t("DISCARD_WHY")], choices: [t("DISCARD")] };
  if (await choose(prompt)) end();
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
      {rows.map(({ title, summary, time, open, end }) => (
        <li key={title + time}>
          <button type="button" onClick={open}>
            {summary || title} <small>{new Date(time).toLocaleString(language.value, WHEN)}</small>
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
