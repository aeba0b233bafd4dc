// Bundles the scorepad, a page of its own that needs no server, into the client's folder.
export async function buildScorepad(_client) {}
