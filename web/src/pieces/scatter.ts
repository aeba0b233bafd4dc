/** Where a die lands before the dice sort themselves. Only for show, and the same on a redraw. */
export function scatter(at: number, die: number) {
  const jitter = (salt: number) => Math.sin(at * 91.7 + die * 37.3 + salt * 11.1);
  return {
    "--x": `${jitter(1) * 5}em`,
    "--y": `${jitter(2) * 0.9}em`,
    "--spin": `${jitter(3) * 50}deg`,
  };
}
