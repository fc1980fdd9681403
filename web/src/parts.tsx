// The components that the screens share.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { InBoth, Notice, RankRow, Said } from "../generated/views";
import { download, uploads } from "./device";
import { Icon } from "./icons";
import { type Label, language, nameOf, otherLanguage, t } from "./labels";
import { type Asked, call, isReady, noticeOf, progress, revision } from "./python";
import { choose } from "./question";
import { back, cover, route } from "./route";

interface Children {
  children?: ComponentChildren;
}

/** A title, a body that scrolls, and the main buttons within a thumb's reach. */
export function Screen(
  props: Children & {
    title: string;
    actions?: ComponentChildren;
    class?: string;
    isTop?: boolean;
    isCover?: boolean;
  },
) {
  const main = useRef<HTMLElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const isTop = !props.isCover && (props.isTop ?? !route.value[1]);
  const isCovered = Boolean(cover.value) && !props.isCover;
  // Not every browser remembers how far a hidden element was scrolled.
  const scrolled = useRef(0);
  if (isCovered && main.current?.hidden === false) scrolled.current = main.current.scrollTop;
  useLayoutEffect(() => {
    main.current?.scrollTo(0, scrolled.current);
    heading.current?.focus({ preventScroll: true });
  }, [isCovered]);
  const switchLanguage = () => {
    language.value = otherLanguage();
  };
  return (
    <main ref={main} class={props.class} hidden={isCovered}>
      <header>
        {!isTop && (
          <button type="button" class="round" aria-label={t("BACK")} onClick={() => back()}>
            <Icon name="back" />
          </button>
        )}
        <h1 ref={heading} tabIndex={-1}>
          {props.title}
        </h1>
        <button type="button" class="link" lang={otherLanguage()} onClick={switchLanguage}>
          {nameOf(otherLanguage())}
        </button>
      </header>
      <div class="body">{props.children}</div>
      {props.actions && <div class="actions">{props.actions}</div>}
    </main>
  );
}

export function Button(
  props: Children & {
    kind?: "main" | "link";
    onClick(): void;
    disabled?: boolean;
    isPressed?: boolean;
    label?: string;
    pace?: "quick" | "slow";
  },
) {
  return (
    <button
      type="button"
      class={props.kind ?? "button"}
      onClick={props.onClick}
      disabled={props.disabled}
      aria-label={props.label}
      aria-pressed={props.isPressed}
      data-pace={props.pace}
    >
      {props.children}
    </button>
  );
}

/** A button that asks for files. */
export function FilePicker(
  props: Children & { onFiles(files: File[]): void; accept?: string; class?: string },
) {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) props.onFiles(files);
  };
  return (
    <label class={props.class ?? "button"}>
      <input class="unseen" type="file" multiple accept={props.accept} onChange={take} />
      {props.children}
    </label>
  );
}

/** An amount stays on one line with its unit. */
export const unbroken = (text: string) => text.replace(/(\d) won/g, "$1\u00a0won");

const withWholeDates = (text: string) =>
  text.split(/(\d{4}-\d\d-\d\d)/).map((part, at) => (at % 2 ? <time key={at}>{part}</time> : part));

export const Lines = ({ of }: { of: string[] }) => (
  <>
    {of.filter(Boolean).map((line, at) => (
      <p key={at}>{withWholeDates(unbroken(line))}</p>
    ))}
  </>
);

/** A headline's amount, in type that is as large as one line allows. */
export const Amount = ({ text }: { text: string }) => (
  <span class="amount" style={{ "--characters": text.length }}>
    {unbroken(text)}
  </span>
);

export const Toned = ({ said }: { said: Said }) => (
  <span class={said.tone}>{unbroken(said.text)}</span>
);

// These two answer something that the person did, so they are announced and scrolled to.
const ROLES = { error: "alert", done: "status", caution: undefined, info: undefined } as const;

export function NoticeBox({
  notice,
  kind,
  children,
}: Children & { notice: Notice; kind: keyof typeof ROLES }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const isAlwaysInView = box.current?.closest(".actions");
    if (ROLES[kind] && notice.title && !isAlwaysInView)
      box.current?.scrollIntoView({ block: "nearest" });
  }, [kind, notice.title]);
  return (
    <div ref={box} class={`notice ${kind}`} role={ROLES[kind]}>
      <strong>{unbroken(notice.title)}</strong>
      <Lines of={notice.lines} />
      {children}
    </div>
  );
}

/** A card that opens. Its `outcome` can be read while it is closed. */
export function Fold(props: Children & { title: string; outcome?: Said; isOpen?: boolean }) {
  const { title, outcome, isOpen, children } = props;
  return (
    <details class="card" open={isOpen}>
      <summary>
        {outcome ? (
          <span>
            <small>{title}</small> <Toned said={outcome} />
          </span>
        ) : (
          title
        )}
        <Icon name="down" />
      </summary>
      {children}
    </details>
  );
}

/** How often each rank was won. The children are its caption. */
export function Ranks({ rows, children }: Children & { rows: RankRow[] }) {
  return (
    <table class="ranks">
      {children && <caption>{children}</caption>}
      <tbody>
        {rows.map(({ rank, condition, prize, count }) => (
          <tr key={rank} class={count ? "win" : undefined}>
            <th scope="row">
              <span class="between">
                <span>
                  {rank} <small>{condition}</small>
                </span>
                {prize && <span class="prize">{unbroken(prize)}</span>}
              </span>
            </th>
            <td>× {count.toLocaleString("en")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The outcome of an action, with any follow-up buttons. */
export function Done({ said, children }: Children & { said: InBoth }) {
  return (
    <NoticeBox notice={said[language.value]} kind="done">
      {children}
    </NoticeBox>
  );
}

/** A progress bar while Python loads, and a busy indicator after that. */
export function Working({ label }: { label?: string }) {
  const text = isReady.value ? (label ?? t("WORKING")) : t("STARTING");
  return (
    <div class="working" role="status">
      <progress
        aria-label={text}
        max={1.1}
        {...(isReady.value ? {} : { value: progress.value })}
        key={isReady.value}
      />
      <p>{text}</p>
    </div>
  );
}

/** The placeholder for a view that has not come: progress, or the error with a way to try again. */
export function Pending({ asked }: { asked: Asked<unknown> }) {
  if (!asked.error) return asked.view === undefined ? <Working /> : null;
  return (
    <NoticeBox notice={asked.error} kind="error">
      {asked.kind === "damaged" ? (
        <Recovery />
      ) : (
        <Button onClick={() => revision.value++}>{t("RETRY")}</Button>
      )}
    </NoticeBox>
  );
}

/** The actions for a damaged data file. Nothing is erased without asking. */
function Recovery() {
  const task = useTask();
  const save = async () => {
    const bytes = Uint8Array.from(atob(await call("backups.damaged_file")), (c) => c.charCodeAt(0));
    await download("bokbulbok-damaged.sqlite3", "application/octet-stream", bytes);
  };
  const erase = async (choice: Label, work: () => Promise<unknown>) => {
    const asking = { title: t("ERASE_IT"), lines: [t("ERASE_IT_WHY")], choices: [t(choice)] };
    if (await choose(asking)) await task.run(work);
  };
  const restore = (files: File[]) =>
    erase("ERASE_AND_RESTORE", async () => call("backups.start_from_backup", await uploads(files)));
  return (
    <>
      <Button onClick={() => task.run(save)}>{t("SAVE_DAMAGED")}</Button>
      <FilePicker class="link" onFiles={restore}>
        {t("RESTORE")}
      </FilePicker>
      <Button
        kind="link"
        onClick={() => erase("ERASE_AND_START", () => call("backups.start_afresh"))}
      >
        {t("START_AFRESH")}
      </Button>
      {task.status}
    </>
  );
}

/** Runs one user action at a time, and shows its progress or its error. */
export function useTask(label?: string) {
  const [state, setState] = useState<{ isBusy?: boolean; error?: unknown }>({});
  const isRunning = useRef(false);
  const run = async (work: () => Promise<unknown>) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    setState(
      await work().then(
        () => ({}),
        (error) => ({ error }),
      ),
    );
    isRunning.current = false;
  };
  const status = state.isBusy ? (
    <Working label={label} />
  ) : (
    Boolean(state.error) && <NoticeBox notice={noticeOf(state.error)} kind="error" />
  );
  return { run, isBusy: state.isBusy, status };
}
