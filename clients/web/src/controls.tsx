import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { signalIgnored, useSettled } from "./guard";
import { language, LANGUAGES, num, switchLanguage, t } from "./language";
import { client } from "./server";

export const CANCEL = t("cancel");

interface ButtonProps {
  /**
   * `action` becomes the `data-action` attribute. `move`, a move's notation, becomes `data-move`.
   */
  action?: string;
  move?: string;
  class?: string;
  disabled?: boolean;
  /** A button with no click handler submits its form. */
  onClick?: () => void;
  children: ComponentChildren;
}

/** Any button that changes something. It ignores input for a moment after it appears. */
export function Button({ action, move, disabled, onClick, ...rest }: ButtonProps) {
  // `aria-disabled` is used in place of `disabled`, so that the button keeps the keyboard's focus.
  const isReady = useSettled(`${action} ${move}`) && !disabled;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${rest.class ?? ""} ${disabled ? "off" : ""}`}
      data-action={action}
      data-move={move}
      aria-disabled={!isReady}
      onClick={(event) => {
        if (isReady) return onClick?.();
        event.preventDefault();
        if (!disabled) signalIgnored(event.currentTarget);
      }}
    >
      {rest.children}
    </button>
  );
}

interface ConfirmButtonProps {
  action: string;
  label: string;
  question: string;
  onClick: () => void;
}

/**
 * A button that asks for confirmation. The "Yes" button's `data-action` is `really-` plus `action`.
 */
export function Confirmed({ action, label, question, onClick }: ConfirmButtonProps) {
  const [isAsking, setAsking] = useState(false);
  const asked = useRef<HTMLDivElement>(null);
  useEffect(() => asked.current?.scrollIntoView({ block: "nearest" }), [isAsking]);
  const agree = () => {
    setAsking(false);
    onClick();
  };
  return (
    <>
      <Button action={action} onClick={() => setAsking(!isAsking)}>
        {isAsking ? CANCEL : label}
      </Button>
      {isAsking && (
        <div ref={asked} class="question">
          <p role="alert">{question}</p>
          <Button action={`really-${action}`} class="primary" onClick={agree}>
            {t("yes")}
          </Button>
        </div>
      )}
    </>
  );
}

export function Field({
  label,
  children,
}: {
  label: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Check({ label, name, on }: { label: string; name: string; on?: boolean }) {
  return (
    <label class="check">
      <input type="checkbox" name={name} defaultChecked={on} /> {label}
    </label>
  );
}

export function Pager({ newer, older }: { newer?: () => void; older?: () => void }) {
  if (!newer && !older) return null;
  return (
    <div class="actions">
      <Button action="newer" disabled={!newer} onClick={() => newer?.()}>
        {t("newer")}
      </Button>
      <Button action="older" disabled={!older} onClick={() => older?.()}>
        {t("older")}
      </Button>
    </div>
  );
}

export function LinkToCopy({ name, label, link }: { name: string; label: string; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  const copy = () => {
    field.current?.select();
    // Browsers offer no clipboard API without TLS. The link then stays selected, for the player to
    // copy.
    navigator.clipboard?.writeText(link).then(
      () => setCopied(link),
      () => setCopied(""),
    );
  };
  return (
    <div class="inline">
      <Field label={label}>
        <input ref={field} name={name} dir="ltr" readOnly value={link} />
      </Field>
      <button type="button" class="button" onClick={copy}>
        {copied === link ? t("copied") : t("copy")}
      </button>
    </div>
  );
}

export function LanguageSwitch() {
  const nameOf = (code: string) => new Intl.DisplayNames(code, { type: "language" }).of(code);
  // Switching reloads the page, so it waits until the server is there to send the page again.
  const choose = (code: string) =>
    client.games.getServerInfo({}).finally(() => switchLanguage(code));
  return (
    <label class="button language">
      <svg class="globe" viewBox="0 0 20 20" aria-hidden="true">
        <path d="M10 1a9 9 0 1 0 .01 0M1 10h18M10 1q-8 9 0 18 8-9 0-18" />
      </svg>
      <select
        name="language"
        aria-label={t("language-choice")}
        value={language}
        onChange={(event) => void choose(event.currentTarget.value)}
      >
        {LANGUAGES.map((code) => (
          <option value={code} lang={code}>
            {nameOf(code)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The name of a player at a real table. */
export function NameOfPlayer({ value, set }: { value: string; set: (name: string) => void }) {
  return (
    <Field label={t("player-name")}>
      <input
        name="name"
        dir="auto"
        maxLength={64}
        value={value}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </Field>
  );
}

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

interface CountProps {
  name: string;
  label: ComponentChildren;
  values: number[];
  value: number;
  set: (value: number) => void;
}

/** A field for a small number, which is picked from a list. */
export function Count({ name, label, values, value, set }: CountProps) {
  return (
    <Field label={label}>
      <select
        name={name}
        value={value}
        onChange={(event) => set(Number(event.currentTarget.value))}
      >
        {values.map((each) => (
          <option key={each} value={each}>
            {num(each)}
          </option>
        ))}
      </select>
    </Field>
  );
}
