// Whether other devices can get to this page's tables, and where.
import { api } from "../net/api";
import { root } from "../net/root";
import { onSite, relayUrl } from "../pocket/site";
import { cutOffBy } from "../relay/host";
import { home, showError } from "../state";

export const onlyHere = !onSite && ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
/** The site can have guests only with a relay. */
export const canInvite = !onSite || !!relayUrl;

/** The likeliest first. */
export const addresses = (): string[] =>
  onlyHere ? (home.value?.reach.addresses ?? []) : [root as string];

/** After a restart the server is on loopback again, and only its owner can change that. */
export const needsSharing = (): boolean => !!home.value?.reach.can_share && !addresses().length;

/** The key of what to tell a host whose guests cannot get here. */
export const whyCutOff = () =>
  cutOffBy.value ? "people.relay_down" : needsSharing() && "people.cut_off";

export async function shareIfNeeded(): Promise<void> {
  const known = home.value;
  if (!onlyHere || !known?.reach.can_share) return;
  await api.share().then((reach) => {
    home.value = { ...known, reach };
  }, showError);
}
