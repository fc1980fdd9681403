// The camera scans without a shutter. It needs no Python to begin: the codes wait for it.

import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { CodeSeen, Notice, Scanned } from "../../generated/views";
import { buzz } from "../device";
import { t } from "../labels";
import { Button, FilePicker, NoticeBox, Screen, Toned, useTask, Working } from "../parts";
import { call, Failure, failure, isReady, noticeOf } from "../python";
import { go, route } from "../route";
import { batch, takePhotos } from "./batch";
import { OtherWays } from "./entry";
import { lens, nextLens, openCamera } from "./lenses";
import { scanFrame, startScanner } from "./scanner";

const REST_MS = 60;

/** Each code's text, with Python's answer once it has come. It holds serials: never store it. */
const seen = signal(new Map<string, Scanned | null>());
// Back from the result carries on with the same slips, and any other way in starts afresh.
route.subscribe(([, screen]) => {
  if (screen !== "camera" && screen !== "result") seen.value = new Map();
});

async function identify(texts: string[]) {
  const answers = await call("checker.scan", texts);
  const known = new Map(seen.value);
  texts.forEach((text, at) => {
    if (known.has(text)) known.set(text, answers[at] ?? null);
  });
  seen.value = known;
}

/** Scan frame after frame until stopped, and then let the camera go. */
async function watch(
  video: HTMLVideoElement,
  stop: AbortSignal,
  onCodes: (codes: CodeSeen[]) => void,
  onOtherLens: (id?: string) => void,
) {
  startScanner().catch(() => {}); // The first scan meets the same failure.
  const stream = await openCamera();
  const release = () => {
    for (const track of stream.getTracks()) track.stop();
  };
  stop.addEventListener("abort", release);
  try {
    if (stop.aborted) return;
    video.srcObject = stream;
    nextLens(stream).then(onOtherLens, () => {});
    await video.play();
    while (!stop.aborted) {
      if (!stream.active) throw failure("NO_CAMERA", "NO_CAMERA_WHY");
      const codes = await scanFrame(video);
      if (!stop.aborted) onCodes(codes.filter((code) => code.text !== null));
      await new Promise((done) => setTimeout(done, REST_MS));
    }
  } catch (error) {
    if (!stop.aborted)
      throw error instanceof Failure ? error : failure("NO_CAMERA", "NO_CAMERA_WHY");
  } finally {
    release();
  }
}

function useIsVisible() {
  const [isVisible, setIsVisible] = useState(!document.hidden);
  useEffect(() => {
    const follow = () => setIsVisible(!document.hidden);
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);
  return isVisible;
}

export function Camera() {
  const video = useRef<HTMLVideoElement>(null);
  const [inView, setInView] = useState<CodeSeen[] | null>(null);
  const [noCamera, setNoCamera] = useState<Notice>();
  const [noAnswer, setNoAnswer] = useState<Notice>();
  const [otherLens, setOtherLens] = useState<string>();
  const task = useTask(t("READING_PHOTOS"));
  const isVisible = useIsVisible();
  const ask = (texts: string[]) => identify(texts).catch((error) => setNoAnswer(noticeOf(error)));

  useEffect(() => {
    if (!isVisible || !video.current) return;
    const stopping = new AbortController();
    const take = (codes: CodeSeen[]) => {
      setInView(codes);
      const fresh = [...new Set(codes.map((code) => code.text ?? ""))].filter(
        (text) => !seen.value.has(text),
      );
      if (!fresh.length) return;
      seen.value = new Map([...seen.value, ...fresh.map((text) => [text, null] as const)]);
      buzz(fresh.flatMap(() => [40, 70]));
      ask(fresh);
    };
    setNoCamera(undefined);
    ask([]); // So that Python has loaded the checker before the first slip comes.
    watch(video.current, stopping.signal, take, setOtherLens).catch((error) =>
      setNoCamera(noticeOf(error)),
    );
    return () => stopping.abort();
  }, [isVisible, lens.value]);

  const entries = [...seen.value];
  const unanswered = entries.filter(([, answer]) => !answer).map(([text]) => text);
  const slips = entries.flatMap(([, answer]) => answer?.slip ?? []);
  const finish = () => {
    batch.value = { slips, notes: [], skipped: [], refused: [], left_out: 0, doubt: null };
    go("check", "result");
  };
  const askAgain = () => {
    setNoAnswer(undefined);
    ask(unanswered);
  };
  const action = (!noCamera || slips.length > 0) && (
    <Button kind="main" disabled={!slips.length || unanswered.length > 0} onClick={finish}>
      {t("SEE_RESULT")}
      {slips.length > 0 && <span class="count">{slips.length}</span>}
    </Button>
  );
  return (
    <Screen title={t("SCAN")} actions={action}>
      <div class="viewfinder" hidden={Boolean(noCamera)}>
        <video ref={video} muted playsInline aria-hidden="true" tabIndex={-1} />
        {inView && video.current && <Outlines codes={inView} video={video.current} />}
        {!entries.length && <p>{t(inView ? "AIM" : "CAMERA_OPENING")}</p>}
      </div>
      <div class="buttons" hidden={Boolean(noCamera)}>
        {otherLens && (
          <Button
            onClick={() => {
              lens.value = otherLens;
            }}
          >
            {t("OTHER_LENS")}
          </Button>
        )}
        {!noCamera && (
          <FilePicker accept="image/*" onFiles={(files) => task.run(() => takePhotos(files))}>
            {t("PHOTOS")}
          </FilePicker>
        )}
      </div>
      {task.status}
      {noCamera && <NoticeBox notice={noCamera} kind="info" />}
      {noCamera && <OtherWays />}
      {noAnswer && (
        <NoticeBox notice={noAnswer} kind="error">
          <Button onClick={askAgain}>{t("RETRY")}</Button>
        </NoticeBox>
      )}
      {!isReady.value && !noAnswer && !noCamera && <Working />}
      <ol class="card rows" aria-live="polite" hidden={!entries.length}>
        {entries.reverse().map(([text, answer]) => (
          <li key={text} class="row">
            <span>{answer?.title ?? t("SEEN")}</span>
            <Toned said={answer?.result ?? { text: t("CHECKING"), tone: "lose" }} />
          </li>
        ))}
      </ol>
    </Screen>
  );
}

function Outlines({ codes, video }: { codes: CodeSeen[]; video: HTMLVideoElement }) {
  const { videoWidth: width, videoHeight: height } = video;
  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {codes.map(({ text, corners }) => (
        <polygon
          key={text}
          class={seen.value.get(text ?? "")?.result.tone}
          points={corners.map(([x = 0, y = 0]) => `${x * width},${y * height}`).join(" ")}
        />
      ))}
    </svg>
  );
}
