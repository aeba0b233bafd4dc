"""After its first start, the site's Python starts from a snapshot of its memory."""

import pytest

from tools.harness.site import PocketDevice

SNAPSHOTS = "caches.open(`vegas-snapshot ${new URL('.', location).pathname}`)"
KEPT = f"""async () => {{
  const cache = await {SNAPSHOTS};
  for (let keys; ; await new Promise((later) => setTimeout(later, 50)))
    if ((keys = await cache.keys()).length) {{
      const bytes = await (await cache.match(keys[0])).arrayBuffer();
      const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
      if (bytes.byteLength > 20e6) return {{ count: keys.length, hash }};
    }}
}}"""
SPOIL = f"""async (how) => {{
  const cache = await {SNAPSHOTS}, [key] = await cache.keys();
  const kept = await cache.match(key), whole = await kept.blob();
  const spoilt = how === "cut" ? whole.slice(0, whole.size / 2) : new Uint8Array(whole.size);
  await cache.put(key, new Response(spoilt, {{ headers: kept.headers }}));
}}"""
SHORT = {"rounds": 1, "dice": 4}


def finished_game(device):
    page = device.open(device.new_table("Mina", "easy", options=SHORT)).do("start").settle()
    return page.finish().table


def test_each_start_from_one_snapshot_draws_its_own_ids_and_seeds(site, new_person):
    device = PocketDevice(new_person(refused=True).context, site.url)
    games = [finished_game(device)]
    kept = device.tab.evaluate(KEPT)
    for _ in range(2):
        device.restart()
        # A game from before is replayed to the same end.
        assert device.open(games[-1]["id"]).table["board"] == games[-1]["board"]
        games.append(finished_game(device))
    assert len({game["id"] for game in games}) == 3
    assert len({game["ending"]["seed"] for game in games}) == 3
    # A start without it would have made it again.
    assert device.tab.evaluate(KEPT) == kept
    assert kept["count"] == 1


@pytest.mark.parametrize("how", ["cut", "replaced"])
def test_a_spoilt_snapshot_is_made_again(site, new_person, how):
    device = PocketDevice(new_person(refused=True).context, site.url)
    game = finished_game(device)
    device.tab.evaluate(KEPT)
    device.tab.evaluate(SPOIL, how)
    device.restart()
    assert device.open(game["id"]).table["board"] == game["board"]
    assert device.tab.evaluate(KEPT)["count"] == 1
