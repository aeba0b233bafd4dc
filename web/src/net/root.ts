const named = document.querySelector<HTMLMetaElement>('meta[name="vegas-server"]');

/** The address that `api/` follows. The scorepad alone has none. */
export const root = named && new URL(named.content, location.href).href;
/** It names what this copy stores, since one host may serve several. */
export const rootPath = root && new URL(root).pathname;
/** Which messages this page was built for. */
export const protocol = named?.dataset.protocol ?? "";
/** The scorepad has an address of its own, where the page asks nothing of the service to open. */
export const atScorepad = named?.content !== "./";
