// Sound and vibration, which a browser allows only in a tab that has been pressed.
import { computed } from "@preact/signals";
import { sleep } from "../api/connection";
import { stored } from "../api/stored";

/** The pitches of each cue's notes in hertz, and its pattern of vibration in milliseconds. */
export const cues = {
  start: { notes: [523, 659, 784, 1047], vibration: [300, 100, 300] },
  lowClock: { notes: [880, 880, 880], vibration: [100, 60, 100, 60, 100] },
};

export type Cue = keyof typeof cues;

/** In seconds. */
const noteLength = 0.16;

const muted = stored("muted");
export const soundOn = computed(() => !muted.value);

let audio: AudioContext | undefined;

/** Safari also suspends the sound after a call or a locked screen, so every press does this. */
function unlock(): void {
  if (soundOn.peek() && window.AudioContext) (audio ??= new AudioContext()).resume().catch(() => {});
}
for (const type of ["click", "keydown", "touchend"]) addEventListener(type, unlock);

export function switchSound(): void {
  muted.value = muted.value ? "" : "1";
}

/** Notes that were given to a suspended context would sound at the next press, long after their cause. */
const canPlay = () => audio?.state === "running";

function play(cue: Cue): void {
  const context = audio!;
  cues[cue].notes.forEach((frequency, i) => {
    const start = context.currentTime + i * noteLength;
    const [note, volume] = [new OscillatorNode(context, { type: "triangle", frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.6, start).linearRampToValueAtTime(0, start + noteLength);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + noteLength);
  });
}

// A tab that cannot play a cue asks the others, of which the first to take the lock does it.
const otherTabs = new BroadcastChannel("sound");
otherTabs.onmessage = ({ data: cue }: MessageEvent<Cue>) => {
  if (canPlay()) void navigator.locks?.request("sound", { ifAvailable: true }, (lock) => lock && (play(cue), sleep(2000)));
};

/** Vibrates, and sounds unless that is switched off. */
export function signalCue(cue: Cue): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(cues[cue].vibration);
  if (!soundOn.peek()) return;
  if (canPlay()) play(cue);
  else otherTabs.postMessage(cue);
}
