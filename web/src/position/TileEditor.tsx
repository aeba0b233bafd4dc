import { useGame } from "../board/context";
import type { Colour } from "../describe";
import type { DraftSheet, DraftSpot, DraftTile, TileSheet } from "../protocol";
import { TILES } from "../reference/titles";
import { artOf, TileEmblem } from "../tiles";
import { Select, Switch } from "../ui/fields";
import { firstKnown, money, say, t } from "../words";
import { DiceEditor } from "./DiceEditor";
import { change, draft, emptySpot } from "./draft";

/** Which tile lies at a casino, and how it stands. */
export function TileEditor({ casino, sheet }: { casino: number; sheet: DraftSheet }) {
  const { tiles } = draft.value;
  const tile = tiles.find((tile) => tile.casino === casino);
  const shown = sheet.tiles.find(
    (shown) => shown.tile.id === tile?.id && shown.tile.casino === casino,
  );
  /** A tile that lay elsewhere moves here with its state. */
  function choose(id: string) {
    const moved = tiles.find((tile) => tile.id === id) ?? { id, state: {}, spaces: {} };
    const others = tiles.filter((tile) => tile.casino !== casino && tile.id !== id);
    change({ tiles: id ? [...others, { ...moved, casino }] : others });
  }
  return (
    <div class="stack tile-editor">
      <Select
        bare
        label={t("position.tile", { casino })}
        value={tile?.id ?? ""}
        choices={[
          ["", t("position.no_tile")],
          ...TILES.map((id): [string, string] => [id, `${id} · ${say(`tile.${id}.name`)}`]),
        ]}
        onChange={choose}
      />
      {tile && shown && <TileState tile={tile} shown={shown} sheet={sheet} />}
    </div>
  );
}

interface Props {
  tile: DraftTile;
  shown: TileSheet;
  sheet: DraftSheet;
}

const edit = (tile: DraftTile, part: Partial<DraftTile>) =>
  change({ tiles: draft.value.tiles.map((laid) => (laid === tile ? { ...tile, ...part } : laid)) });

function TileState({ tile, shown, sheet }: Props) {
  const { nameOf } = useGame();
  const { Face } = artOf(tile.id);
  const state = { ...shown.tile.state, ...tile.state };
  const set = (key: string, value: unknown) =>
    edit(tile, { state: { ...tile.state, [key]: value } });
  const spell = (key: string, value: number | null) =>
    value === null
      ? t("tile.nobody")
      : key === "holder"
        ? nameOf(value)
        : key === "pot"
          ? money(value)
          : String(value);
  const left = [...((state.groups ?? []) as number[])];
  const lying = shown.groups.map(
    (size) => left.includes(size) && !!left.splice(left.indexOf(size), 1),
  );
  return (
    <>
      <div class="tile-large">
        <TileEmblem id={tile.id} />
        <div class="tile-face">
          <Face tile={shown.tile} />
        </div>
      </div>
      {Object.entries(shown.choices).map(([key, values]) => (
        <Select
          key={key}
          label={say(`position.state.${key}`)}
          value={state[key] as number | null}
          choices={values.map((value) => [value, spell(key, value)])}
          onChange={(value) => set(key, value)}
        />
      ))}
      {shown.groups.map((count, n) => (
        <Switch
          key={n}
          label={t("position.group", { count })}
          on={lying[n]}
          onChange={(on) =>
            set(
              "groups",
              shown.groups.filter((_, m) => (m === n ? on : lying[m])),
            )
          }
        />
      ))}
      {Object.keys(shown.room).map((name) => (
        <Space key={name} name={name} tile={tile} shown={shown} sheet={sheet} />
      ))}
    </>
  );
}

function Space({ name, tile, shown, sheet }: Props & { name: string }) {
  const { nameOf } = useGame();
  const [colours, room] = shown.room[name] as [Colour[], number];
  const supplies = sheet.supplies.filter((supply) => colours.includes(supply.colour));
  const spot = tile.spaces[name] ?? emptySpot();
  const set = (now: DraftSpot) => edit(tile, { spaces: { ...tile.spaces, [name]: now } });
  const part = name.split("-")[1];
  const key = Number(part)
    ? "position.space.face"
    : firstKnown(`position.space.${part}`, `tile.${tile.id}.name`);
  const place = say(key, { face: part });
  if (room > 1 || supplies.length === 1) {
    return (
      <>
        {part && <p class="small">{place}</p>}
        <DiceEditor
          spot={spot}
          supplies={supplies}
          room={room}
          place={place}
          face={tile.casino}
          onChange={set}
        />
      </>
    );
  }
  const choices: [DraftSpot, string][] = [[emptySpot(), t("tile.nobody")]];
  for (const { colour, big } of supplies) {
    const who = nameOf(colour);
    choices.push([{ ...emptySpot(), small: { [colour]: 1 } }, who]);
    if (big !== null)
      choices.push([{ ...emptySpot(), big: [colour] }, t("position.big_of", { who })]);
  }
  const dieOn = ({ small, big }: DraftSpot) =>
    `${Object.keys(small).filter((key) => small[key])}/${big}`;
  return (
    <Select
      label={place}
      value={Math.max(
        0,
        choices.findIndex(([choice]) => dieOn(choice) === dieOn(spot)),
      )}
      choices={choices.map(([, text], n) => [n, text])}
      onChange={(n) => set(choices[n][0])}
    />
  );
}
