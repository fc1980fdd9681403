// The camera scans without a shutter. It needs no Python to begin: the codes wait for it.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CodeSeen } from "../../generated/views";
import { language, t } from "../labels";
import { Button, FilePicker, NoticeBox, Screen, Toned, Working } from "../parts";
import { call, Failure, failure, isReady, noticeOf } from "../python";
import { Clear } from "../unfinished";
import { drafts } from "./batch";
import { OtherInputs } from "./entry";
import { lens, nextLens, openCamera } from "./lenses";
import { type Reader, Reading, ReadingError, readInput } from "./reading";
import { scanFrame, startScanner } from "./scanner";
import {
  addFrame,
  answers,
  hasFrames,
  hasUnread,
  identify,
  listed,
  reloadDraft,
  saveAllFrames,
  saveFramesIfIdle,
} from "./sightings";

const REST_MS = 60;

const reader: Reader = {
  prepare: saveAllFrames,
  read: (photos) => call("tickets.read_photos", photos, drafts.camera.get()),
  isPhoto: () => true,
};

/** Scan frame after frame until stopped, and then release the camera. */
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
      if (!stop.aborted) onCodes(codes);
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
  const [noCamera, setNoCamera] = useState<Error>();
  const [noAnswer, setNoAnswer] = useState<Error>();
  const [otherLens, setOtherLens] = useState<string>();
  const isVisible = useIsVisible();
  const ask = (texts: string[]) => identify(texts).catch(setNoAnswer);

  useEffect(() => {
    if (!isVisible || !video.current) return;
    const stopping = new AbortController();
    const onCodes = (codes: CodeSeen[]) => {
      setInView(codes);
      const fresh = addFrame(codes);
      if (fresh.length) ask(fresh);
      if (isReady.value && hasFrames()) saveFramesIfIdle().catch(setNoAnswer);
    };
    setNoCamera(undefined);
    watch(video.current, stopping.signal, onCodes, setOtherLens).catch(setNoCamera);
    return () => {
      stopping.abort();
      if (hasFrames()) saveAllFrames().catch(() => {}); // Then they wait for the next visit.
    };
  }, [isVisible, lens.value]);
  // Also with no texts, so that Python has loaded the checker before the first slip comes.
  const askAgain = () => {
    setNoAnswer(undefined);
    ask([...answers.peek().keys()]);
    if (hasFrames()) saveFramesIfIdle().catch(setNoAnswer);
  };
  useLayoutEffect(() => {
    if (reloadDraft()) askAgain();
  }, [drafts.camera.get()]);
  useEffect(askAgain, [language.value]);

  const entries = listed();
  const slips = entries.filter(([, answer]) => answer?.is_slip);
  const isAnswered = entries.every(([, answer]) => answer);
  const hint = hasUnread() ? "UNREAD_CODE" : inView ? "AIM" : "CAMERA_OPENING";
  const actions = (
    <>
      <Reading />
      {(!noCamera || slips.length > 0) && (
        <Button
          kind="main"
          disabled={!slips.length || !isAnswered}
          onClick={() => readInput(reader)}
        >
          {t("SEE_RESULT")}
          {slips.length > 0 && <span class="count">{slips.length}</span>}
        </Button>
      )}
    </>
  );
  return (
    <Screen title={t("SCAN")} actions={actions}>
      <div class="viewfinder" hidden={Boolean(noCamera)}>
        <video ref={video} muted playsInline aria-hidden="true" tabIndex={-1} />
        {inView && video.current && <Outlines codes={inView} video={video.current} />}
        <div class="buttons">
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
            <FilePicker accept="image/*" onFiles={(files) => readInput(reader, files)}>
              {t("PHOTOS")}
            </FilePicker>
          )}
        </div>
        {(hasUnread() || !entries.length) && <p role="status">{t(hint)}</p>}
      </div>
      <ReadingError />
      {noCamera && <NoticeBox notice={noticeOf(noCamera)} kind="info" />}
      {noCamera && <OtherInputs reader={reader} />}
      {noAnswer && (
        <NoticeBox notice={noticeOf(noAnswer)} kind="error">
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
      {drafts.camera.entry() && <Clear end={drafts.camera.end} />}
    </Screen>
  );
}

function Outlines({ codes, video }: { codes: CodeSeen[]; video: HTMLVideoElement }) {
  const { videoWidth: width, videoHeight: height } = video;
  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {codes.map(({ text, corners }, at) => (
        <polygon
          key={text ?? at}
          class={text === null ? "warn" : answers.value.get(text)?.result.tone}
          points={corners.map(([x = 0, y = 0]) => `${x * width},${y * height}`).join(" ")}
        />
      ))}
    </svg>
  );
}
