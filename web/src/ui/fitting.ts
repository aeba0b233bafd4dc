/** One way to draw some content. Its CSS reads `data-form`, `--scale` and `--room`. */
export interface Form {
  name?: string;
  /** The values of `--room` to try, from roomy to tight. */
  rooms?: number[];
  scale?: number;
}

/** A place in a list of forms, and one in that form's rooms. */
export interface Choice {
  form: number;
  room: number;
}

/**
 * Finds the first form that fits, at its roomiest, or else the last of all. It yields each choice
 * to try, and is told whether that fitted. It looks first around `last`, which mostly still holds.
 */
export function* search(forms: Form[], last?: Choice): Generator<Choice, Choice, boolean> {
  let tightest = 0;
  for (const [form, { rooms = [0] }] of forms.entries()) {
    tightest = rooms.length - 1;
    const guesses = form === last?.form ? [last.room - 1, last.room] : [tightest];
    let [low, high] = [0, rooms.length];
    while (low < high) {
      const room = guesses.find((guess) => guess >= low && guess < high) ?? (low + high) >> 1;
      if (yield { form, room }) high = room;
      else low = room + 1;
    }
    if (high <= tightest) return { form, room: high };
  }
  return { form: forms.length - 1, room: tightest };
}
