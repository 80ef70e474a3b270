export type Cue = 'roll' | 'success' | 'failure' | 'card' | 'sting' | 'fanfare' | 'alarm' | 'chime';

type Note = [hertz: number, start: number, length: number];

const arpeggio = (pitches: number[], step: number, length: number): Note[] =>
  pitches.map((hertz, index) => [hertz, index * step, length]);

const cues: Record<Cue, { wave: OscillatorType; notes: Note[] }> = {
  roll: { wave: 'square', notes: arpeggio([310, 220, 370, 240, 330, 190, 280], 0.1, 0.035) },
  success: { wave: 'triangle', notes: arpeggio([659, 831, 1319], 0.07, 0.35) },
  failure: { wave: 'sawtooth', notes: arpeggio([196, 147, 104], 0.09, 0.3) },
  card: { wave: 'sine', notes: arpeggio([880, 1175], 0.04, 0.12) },
  sting: { wave: 'sawtooth', notes: arpeggio([233, 330, 466, 659, 932], 0.05, 0.4) },
  fanfare: {
    wave: 'triangle',
    notes: [...arpeggio([523, 659, 784], 0.12, 0.25), [1047, 0.4, 1], [784, 0.4, 1]],
  },
  chime: { wave: 'sine', notes: arpeggio([784, 1175, 1568], 0.18, 1.2) },
  alarm: { wave: 'square', notes: arpeggio([110, 117, 110, 165], 0.16, 0.28) },
};

export function synthesize(audio: AudioContext, cue: Cue): void {
  const { wave, notes } = cues[cue];
  for (const [frequency, start, length] of notes) {
    const from = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.07, from);
    volume.gain.exponentialRampToValueAtTime(0.001, from + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(from + length);
  }
}
