// The progress or the error of this screen's reading.

import { useEffect } from "preact/hooks";
import { t } from "../labels";
import { NoticeBox, Working } from "../parts";
import { noticeOf } from "../python";
import { currentInput, readings, setReading } from "./batch";

export const isReading = () => Boolean(readings.value[currentInput()]?.files);

/** The progress bar. It goes among a screen's actions, where it is always in view. */
export const Reading = () => (isReading() ? <Working label={t("READING")} /> : null);

/** The error, which is cleared once the user has seen it and left the screen. */
export function ReadingError() {
  const input = currentInput();
  const error = readings.value[input]?.error;
  useEffect(
    () => () => {
      if (error && readings.value[input]?.error === error) setReading(input, {});
    },
    [error],
  );
  return error ? <NoticeBox notice={noticeOf(error)} kind="error" /> : null;
}
