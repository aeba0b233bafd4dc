// What comes through the relay was written by a stranger's phone, and is checked before it is used.
import { dereference, type Schema, validate } from "@cfworker/json-schema";
import type { Asked, Told } from "../pocket/messages";
import $defs from "./schema.json";

const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
const token: Schema = { type: "string", pattern: "^[\\w-]{0,64}$" };

const frame = (type: string, fields: Record<string, Schema>): Schema => ({
  type: "object",
  properties: { type: { const: type }, id: { type: "integer" }, token, ...fields },
  required: ["type", "id", ...Object.keys(fields)],
});

const FRAMES = {
  request: frame("request", { method: text, path: text, body: text }),
  open: frame("open", { table: text, screen: flag }),
  send: frame("send", { text }),
  close: frame("close", {}),
  answer: frame("answer", { status: { type: "integer", minimum: 200, maximum: 599 }, text }),
  message: frame("message", { text }),
  closed: frame("closed", { forGood: flag }),
};

const shapes = { ...$defs, ...FRAMES } as unknown as Record<Shape, Schema>;
const lookup = dereference({ $defs: shapes });

export type Shape = keyof typeof $defs | keyof typeof FRAMES;

/** What the JSON says, if it has one of these shapes. */
export function checked<T>(json: string, ...allowed: Shape[]): T | undefined {
  try {
    const value = JSON.parse(json);
    const fits = (shape: Shape) => validate(value, shapes[shape], "2020-12", lookup).valid;
    return allowed.some(fits) ? value : undefined;
  } catch {
    return undefined;
  }
}

export const fromGuest = (json: string) =>
  checked<Asked & { token?: string }>(json, "send", "request", "open", "close");

export const fromHost = (json: string) => checked<Told>(json, "message", "answer", "closed");
