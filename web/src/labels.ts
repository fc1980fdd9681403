// The page's own labels, from the message catalogue.

import labels from "../generated/labels.json";
import { saved } from "./saved";

export type Language = keyof typeof labels;
export type Label = keyof typeof labels.ko;

export const language = saved<Language>("browser", "language", "ko");

export const otherLanguage = (): Language => (language.value === "ko" ? "en" : "ko");
export const nameOf = (language: Language) => labels[language].LANGUAGE;

export const t = (label: Label) => labels[language.value][label];
