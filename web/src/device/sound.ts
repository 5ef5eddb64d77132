// Every sound is a few soft notes, synthesised, so there is nothing to download.
import { stored } from "./stored.svelte";

const TUNES = {
  card: [220],
  die: [330, 260, 300],
  turn: [523, 784],
  interrupt: [311, 220],
  success: [392, 494, 587],
  failure: [294, 233],
  emperor: [262, 392, 523, 392, 523],
  victory: [392, 523, 659, 784, 1047],
};
export type Tune = keyof typeof TUNES;

export const sound = stored("sound", true);
let audio: AudioContext | undefined;

// Safari lets sound start, or start again after a call, only while a touch is being handled.
addEventListener("pointerup", () => {
  if (sound.value) void (audio ??= new AudioContext()).resume();
});

export function play(tune: Tune): void {
  if (!sound.value || !(audio || navigator.userActivation?.hasBeenActive)) return;
  const context = (audio ??= new AudioContext());
  const length = tune === "card" || tune === "die" ? 0.05 : 0.13;
  TUNES[tune].forEach((frequency, index) => {
    const at = context.currentTime + index * length;
    const note = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.05, at).exponentialRampToValueAtTime(0.001, at + length * 2.5);
    note.connect(volume).connect(context.destination);
    note.start(at);
    note.stop(at + length * 2.5);
  });
}
