// A question that must be answered before something goes on, in a sheet over the screen.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "./labels";
import { cover, route } from "./route";

interface Prompt {
  title: string;
  lines: string[];
  choices: string[];
  /** No choice is highlighted, since only the person knows which is right. */
  isNeutral?: boolean;
}

const open = signal<(Prompt & { answer(choice?: string): void }) | null>(null);

/** The choice that was made, or undefined if the person cancelled or went elsewhere. */
export function choose(prompt: Prompt) {
  open.peek()?.answer();
  return new Promise<string | undefined>((resolve) => {
    const answer = (choice?: string) => {
      open.value = null;
      resolve(choice);
    };
    open.value = { ...prompt, answer };
  });
}

for (const each of [route, cover]) each.subscribe(() => open.peek()?.answer());

export function Question() {
  const dialog = useRef<HTMLDialogElement>(null);
  const prompt = open.value;
  useLayoutEffect(() => {
    if (prompt && !dialog.current?.open) dialog.current?.showModal();
  }, [prompt]);
  if (!prompt) return null;
  const { title, lines, choices, isNeutral, answer } = prompt;
  return (
    <dialog ref={dialog} aria-labelledby="question" onClose={() => answer()}>
      <div class="stack">
        <h2 id="question" tabIndex={-1} autofocus>
          {title}
        </h2>
        {lines.map((line, at) => (
          <p key={at}>{line}</p>
        ))}
      </div>
      <div class="stack answers">
        {choices.map((choice, at) => (
          <button
            type="button"
            key={choice}
            class={at || isNeutral ? "button" : "main"}
            onClick={() => answer(choice)}
          >
            {choice}
          </button>
        ))}
        <button type="button" class="button" onClick={() => answer()}>
          {t("CANCEL")}
        </button>
      </div>
    </dialog>
  );
}
