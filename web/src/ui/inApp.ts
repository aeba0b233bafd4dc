// The browsers inside chat apps, which keep their own storage and save no files.

export const isInApp =
  /KAKAOTALK|\(inapp|DaumApps|\bBAND\/|Instagram|FBAN|FBAV|\bLine\/|MicroMessenger/i.test(
    navigator.userAgent,
  );

/** A link that has the app hand this address, with its # part, to the phone's own browser. */
export function inRealBrowser(address: string, agent = navigator.userAgent): string {
  const url = new URL(address);
  if (/KAKAOTALK/i.test(agent))
    return `kakaotalk://web/openExternal?url=${encodeURIComponent(address)}`;
  if (/\bLine\//i.test(agent)) {
    url.searchParams.set("openExternalBrowser", "1");
    return url.href;
  }
  if (!/Android/.test(agent)) return `x-safari-${address}`;
  // Android reads its own part from the last #.
  return `${address.replace(/^https?/, "intent")}#Intent;scheme=${url.protocol.slice(0, -1)};end`;
}
