/** How many notes of $10,000, $20,000 and so on each printing of the base game has. */
export const PILES = {
  2012: [6, 8, 8, 6, 6, 5, 5, 5, 5],
  2018: [5, 7, 7, 5, 6, 5, 5, 4, 4],
};

export const notesIn = (pile: unknown): number => (pile as number[]).reduce((a, b) => a + b, 0);
