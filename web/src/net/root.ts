const named = document.querySelector<HTMLMetaElement>('meta[name="vegas-server"]');

/** The address that `api/` follows. The scorepad alone has none. */
export const root = named && new URL(named.content, location.href).href;
/** The scorepad has an address of its own, where the page asks nothing of the service to open. */
export const atScorepad = named?.content !== "./";
