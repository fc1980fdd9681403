// How the reading that was begun on this screen is going.

import { useEffect } from "preact/hooks";
import { t } from "../labels";
import { NoticeBox, Working } from "../parts";
import { noticeOf } from "../python";
import { noteReading, readings, wayInView } from "./batch";

export const isReading = () => Boolean(readings.value[wayInView()]?.files);

/** For among a screen's actions, where it is always in view. */
export const Reading = () => (isReading() ? <Working label={t("READING")} /> : null);

/** A failure waits until the person has seen it and left. */
export function ReadingError() {
  const way = wayInView();
  const error = readings.value[way]?.error;
  useEffect(
    () => () => {
      if (error && readings.value[way]?.error === error) noteReading(way, {});
    },
    [error],
  );
  return error ? <NoticeBox notice={noticeOf(error)} kind="error" /> : null;
}
