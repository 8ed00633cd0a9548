/** Quiet sounds, synthesised so that there is nothing to download. */

type Sound = "deal" | "card" | "trick" | "turn" | "call" | "win" | "chat";

const SILENCE = 0.0001;

let context: AudioContext | undefined;

/** Browsers refuse, and warn about, any sound that comes before the first tap or key. */
async function wake(): Promise<void> {
  if (typeof AudioContext === "undefined") return;
  if (navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state !== "running") await context.resume();
}

for (const gesture of ["click", "keydown"]) {
  // Where sound is blocked, the game is silent.
  addEventListener(gesture, () => wake().catch(() => {}), { capture: true });
}

/** Play `source` through `output` with a quick rise and a natural fall. */
function strike(
  source: AudioScheduledSourceNode,
  output: AudioNode,
  delay: number,
  length: number,
  volume: number,
): void {
  const audio = source.context;
  const start = audio.currentTime + delay;
  const level = audio.createGain();
  level.gain.setValueAtTime(SILENCE, start);
  level.gain.exponentialRampToValueAtTime(volume, start + length / 20);
  level.gain.exponentialRampToValueAtTime(SILENCE, start + length);
  output.connect(level).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

/** Card on felt: a puff of noise around `pitch`. */
function rustle(audio: AudioContext, pitch: number, length: number, delay = 0): void {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch });
  strike(source, source.connect(filter), delay, length, 0.25);
}

/** Soft notes, one after another, in semitones above the A at 440 Hz. */
function chime(audio: AudioContext, notes: number[], length: number): void {
  notes.forEach((note, place) => {
    const source = new OscillatorNode(audio, { frequency: 440 * 2 ** (note / 12) });
    strike(source, source, place * 0.11, length, 0.07);
  });
}

const SOUNDS: Record<Sound, (audio: AudioContext) => void> = {
  deal: (audio) => {
    for (let card = 0; card < 5; card++) rustle(audio, 2200 + 150 * card, 0.08, 0.07 * card);
  },
  card: (audio) => rustle(audio, 1500, 0.09),
  trick: (audio) => rustle(audio, 800, 0.35),
  turn: (audio) => chime(audio, [3, 10], 0.4),
  call: (audio) => chime(audio, [7, 10, 15], 0.45),
  win: (audio) => chime(audio, [3, 7, 10, 15, 19], 0.9),
  chat: (audio) => chime(audio, [12], 0.18),
};

/** Does nothing until the person has touched the page, or where the browser has no sound. */
export function playSound(sound: Sound): void {
  if (context?.state === "running") SOUNDS[sound](context);
}
