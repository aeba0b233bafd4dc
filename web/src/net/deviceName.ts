const BROWSERS = {
  Edg: "Edge",
  Samsung: "Samsung Internet",
  "F(irefox|xiOS)": "Firefox",
  "Chrom|CriOS": "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  Windows: "Windows",
  Mac: "Mac",
  CrOS: "Chromebook",
  Linux: "Linux",
};

const first = (names: Record<string, string>) =>
  Object.entries(names).find(([sign]) => navigator.userAgent.match(sign))?.[1];

/** Such as "iPhone, Safari", by which a household can tell its devices apart. */
export const deviceName = (): string =>
  [first(SYSTEMS), first(BROWSERS)].filter(Boolean).join(", ");
