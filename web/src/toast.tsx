// A short message over the tabs, with an optional action.

import { signal } from "@preact/signals";
import { language } from "./labels";
import { cover, route } from "./route";

interface Action {
  label: string;
  run(): void;
}

const SHOWN_MS = 8000;
const shown = signal<{ text: string; action?: Action } | null>(null);
let timer = 0;

export function toast(text: string, action?: Action) {
  shown.value = { text, action };
  clearTimeout(timer);
  timer = window.setTimeout(hide, action ? SHOWN_MS : SHOWN_MS / 2 + 40 * text.length);
}

function hide() {
  shown.value = null;
}

// On another screen or in another language it would make no sense.
for (const each of [language, route, cover]) each.subscribe(hide);

export function Toast() {
  const { text, action } = shown.value ?? {};
  const act = () => {
    hide();
    action?.run();
  };
  return (
    <div class="toasts" role="status">
      {text && (
        <div class="toast">
          <span>{text}</span>
          {action && (
            <button type="button" onClick={act}>
              {action.label}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
