// The page's own labels, from the message catalogue.

import labels from "../generated/labels.json";
import type { InBoth } from "../generated/views";
import { saved } from "./saved";

export type Language = keyof typeof labels;
export type Label = keyof typeof labels.ko;

export const language = saved<Language>("browser", "language", "ko", (name) => `${name}` in labels);

export const otherLanguage = (): Language => (language.value === "ko" ? "en" : "ko");
export const nameOf = (language: Language) => labels[language].LANGUAGE;

/** Some labels as a notice in each language. */
export function inBoth(title: Label, ...lines: Label[]): InBoth {
  const worded = (words: Record<Label, string>) => ({
    title: words[title],
    lines: lines.map((line) => words[line]),
  });
  return { ko: worded(labels.ko), en: worded(labels.en) };
}

export const t = (label: Label) => labels[language.value][label];
