// From the schema that tools/schema.py prints to standard input, writes src/protocol.ts, and the
// shapes that a guest's page checks its host's messages against.
import { writeFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const FROM_HOSTS = `ErrorMessage GameSummary Hint Home KeptTable LogAnswer Notice Pong Reaction
  Reviewed TableId Update Working`;

const schema = JSON.parse(await text(process.stdin));
const bare = (key, value) => (key === "title" && typeof value === "string" ? undefined : value);
const needed = new Set(FROM_HOSTS.split(/\s+/));
const lines = [];
for (const name of needed) {
  const definition = JSON.stringify(schema.$defs[name], bare);
  for (const [, inner] of definition.matchAll(/#\/\$defs\/(\w+)/g)) needed.add(inner);
  lines.push(`"${name}":${definition}`);
}
await writeFile("src/relay/schema.json", `{\n${lines.sort().join(",\n")}\n}\n`);

const types = await compile(schema, "Protocol", {
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  bannerComment: "// Generated from the server's models by `python3 run.py types`. Do not edit.",
});
await writeFile("src/protocol.ts", types);
