// Sound and vibration, for those who turn them on. The notes are made here, so there is nothing to
// download.

import { settings } from '../settings/settings.ts';

/** The notes are semitones above the A of 440 Hz, and the buzzes milliseconds on and off. */
const CUES = {
  tile: { notes: [3], buzz: [8] },
  move: { notes: [7, 15], buzz: [20] },
  turn: { notes: [7, 12, 19], buzz: [60, 60, 60] },
  refusal: { notes: [-12, -14], buzz: [30, 50, 30] },
  end: { notes: [3, 7, 10, 15], buzz: [40, 60, 80] },
};
const NOTE_GAP = 0.08;
const NOTE_LENGTH = 0.25;
const VOLUME = 0.12;

let audio: AudioContext | undefined;

/** `rise` is in semitones, so that a growing word can climb. */
export function cue(name: keyof typeof CUES, rise = 0): void {
  const { sound, vibration } = settings.peek();
  const { notes, buzz } = CUES[name];
  if (vibration && 'vibrate' in navigator) navigator.vibrate(buzz);
  if (sound) notes.forEach((note, index) => playNote(note + rise, index * NOTE_GAP));
}

function playNote(semitones: number, delay: number): void {
  audio ??= new AudioContext();
  // One that was made before the player touched the page starts out suspended.
  void audio.resume();
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, {
    type: 'triangle',
    frequency: 440,
    detune: 100 * semitones,
  });
  const fade = new GainNode(audio, { gain: 0 });
  fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH);
  tone.connect(fade).connect(audio.destination);
  tone.start(start);
  tone.stop(start + NOTE_LENGTH);
}
