// Whether this page is part of the static site, where a worker stands in for the server.

const named = document.querySelector<HTMLMetaElement>('meta[name="vegas-pocket"]');

export const workerUrl = named && new URL(named.content, location.href);
export const onSite = workerUrl !== null;
/** The relay's address with no slash at its end, if the site was given one. */
export const relayUrl = named?.dataset.relay;
