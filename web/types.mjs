// Writes src/protocol.ts from the schema that tools/schema.py prints to standard input.
import { writeFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const types = await compile(JSON.parse(await text(process.stdin)), "Protocol", {
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  bannerComment: "// Generated from the server's models by `python3 run.py types`. Do not edit.",
});
await writeFile("src/protocol.ts", types);
