/** Every note is a multiple of this, and a chip is worth one. */
export const UNIT = 10000;
