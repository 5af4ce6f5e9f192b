import { useEffect, useRef } from "react";
import { keep, recall } from "@/app/_ui/browser/storage";

const KEY = "chime";
/** A doorbell's falling third, in hertz. */
const NOTES = [784, 622];

let speaker: AudioContext | undefined;
/** Where storage is blocked, the choice lasts as long as the page. */
let chosenHere: boolean | undefined;

export function wantsChime(): boolean {
  return chosenHere ?? recall("localStorage", KEY) !== null;
}

function chime(): void {
  const audio = (speaker ??= new AudioContext());
  void audio.resume();
  for (const [index, frequency] of NOTES.entries()) {
    const start = audio.currentTime + index * 0.18;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}

/** Turning it on sounds it, as a sample. */
export function setChime(isOn: boolean): void {
  chosenHere = isOn;
  keep("localStorage", KEY, isOn ? "on" : null);
  if (isOn) chime();
}

/** Sounds when the turn comes round while the page is open. */
export function useChime(isMyTurn: boolean): void {
  const wasMyTurn = useRef(isMyTurn);
  useEffect(() => {
    if (isMyTurn && !wasMyTurn.current && wantsChime()) chime();
    wasMyTurn.current = isMyTurn;
  }, [isMyTurn]);

  // A phone lets a page make sounds only if it began to during a tap.
  useEffect(() => {
    const unlock = (): void => void (wantsChime() && (speaker ??= new AudioContext()).resume());
    addEventListener("click", unlock);
    return () => removeEventListener("click", unlock);
  }, []);
}
