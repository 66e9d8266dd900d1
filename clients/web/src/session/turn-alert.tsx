/** A chime, and a notification if the page is hidden, when the player's turn comes. */
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../language";
import { turnAlerts } from "../memory";

const CHIME_HZ = [660, 880];
const NOTE_SECONDS = 0.16;

let audio: AudioContext | undefined;

// Browsers start sound only in answer to a click, so each click readies it.
const readySound = () => turnAlerts.get() && void (audio ??= new AudioContext()).resume();

function chime(): void {
  readySound();
  // Notes that were queued while sound is blocked would all play at the next click.
  if (audio?.state !== "running" && !navigator.userActivation?.hasBeenActive) return;
  for (const [order, frequency] of CHIME_HZ.entries()) {
    if (!audio) return;
    const start = audio.currentTime + order * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.4);
  }
}

function notify(sessionId: string, game: string): Notification | undefined {
  if (document.hasFocus() || globalThis.Notification?.permission !== "granted") return;
  try {
    const shown = new Notification(t("table-your-turn"), { body: game, tag: sessionId });
    shown.onclick = () => window.focus();
    return shown;
  } catch {
    // Chrome on Android takes notifications only from a service worker. The chime remains.
  }
}

interface TurnAlertProps {
  sessionId: string;
  title: string;
  /** The number of the viewer's open decision, if someone else's step has just brought it. */
  decision?: number;
}

/** The switch for the alerts, which also gives them. */
export function TurnAlert({ sessionId, title, decision }: TurnAlertProps) {
  const [, redraw] = useState({});
  const alerted = useRef<number>(undefined);
  useEffect(() => {
    addEventListener("click", readySound);
    return () => removeEventListener("click", readySound);
  }, []);
  useEffect(() => {
    if (decision === undefined || decision === alerted.current || !turnAlerts.get()) return;
    alerted.current = decision;
    chime();
    const shown = notify(sessionId, title);
    return () => shown?.close();
  }, [decision]);
  const set = (isOn: boolean) => {
    turnAlerts.set(isOn ? "on" : "");
    redraw({});
    if (!isOn) return;
    chime();
    void globalThis.Notification?.requestPermission();
  };
  return (
    <label class="check">
      <input
        type="checkbox"
        name="turn-alert"
        checked={Boolean(turnAlerts.get())}
        onChange={(event) => set(event.currentTarget.checked)}
      />
      {t("table-turn-alert")}
    </label>
  );
}
