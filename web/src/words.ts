// The same catalogue and templates as the Python side.

import { signal } from "@preact/signals";
import { type Entries, first, type Key, languages, type Part } from "all-words";
import { withParticle } from "./particles";
import { stored } from "./stored";

import { UNIT } from "./unit";

export type { Key };
export { languages };

type Facts = Record<string, unknown>;

const FIELD = /\{(\w+)(?::([a-z]+))?(?::(\p{L}+\/\p{L}+))?\}/gu;
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** The language that this device asked for, or "" to follow the browser. */
const chosen = stored("language", "");
/** The language whose words are loaded. */
export const language = signal("en");
/** A signal, so that every component that shows words is redrawn in a new language. */
const entries = signal<Entries>({});
/** The children's mode counts in coins, each worth $10,000, wherever an amount is written. */
export const inCoins = signal(false);
/** What `loadLanguage` loads. A page that needs more words adds them here first. */
export const parts = new Set<Part>([first]);
let plurals = new Intl.PluralRules("en");
let digits = new Intl.NumberFormat("en");

/** Load a language's words: the one given, which is then kept, or else this device's. */
export async function loadLanguage(choice?: string): Promise<void> {
  const wanted = [choice, chosen.value, ...navigator.languages.map((tag) => tag.split("-")[0])];
  const code = wanted.find((tag) => tag && Object.hasOwn(languages, tag)) ?? "en";
  if (!choice) return speak(code).catch(() => speak("en"));
  await speak(code);
  chosen.value = choice;
}

async function speak(code: string): Promise<void> {
  const loaded = await Promise.all([...parts].map((part) => part[code]()));
  plurals = new Intl.PluralRules(code);
  digits = new Intl.NumberFormat(code);
  document.documentElement.lang = code;
  language.value = code;
  entries.value = Object.assign({}, ...loaded.map((part) => part.default));
}

export const t = (key: Key, facts?: Facts): string => say(key, facts);

/** Like `t`, for a key that is put together from data. */
export function say(key: string, facts: Facts = {}): string {
  const entry = entries.value[key] ?? key;
  const template =
    typeof entry === "string" ? entry : (entry[plurals.select(Number(facts.count))] ?? entry.other);
  return (inCoins.value ? withCoins(template) : template).replace(FIELD, (_, name, style, pair) => {
    const text = format(facts[name], style);
    return pair ? withParticle(text, pair) : text;
  });
}

const coins = (count: number): string => t("children.coins", { count });

/** Rules spell some amounts out, and the catalogue's `money.pattern` finds them. */
const withCoins = (template: string): string =>
  template.replace(new RegExp(String(entries.value["money.pattern"]), "g"), (_, count) =>
    coins(Number(count)),
  );

/** The most specific of these keys that the catalogue has. */
export const firstKnown = (...keys: string[]): string =>
  keys.find((key) => key in entries.peek()) ?? keys[keys.length - 1];

/** An amount in the language's own unit, such as Korean's ten thousand, where it is whole. */
function inUnits(amount: number, key: "money" | "money.thousands"): string {
  const unit = Number(t(`${key}.unit`));
  const size = Math.abs(amount);
  const text = inCoins.value
    ? coins(size / UNIT)
    : !size || (size % unit && key === "money")
      ? t(`${key}.exact`, { digits: digits.format(size) })
      : t(key, { digits: digits.format(Math.floor(size / unit)) });
  return amount < 0 ? t("money.owed", { amount: text }) : text;
}

export const money = (amount: number): string => inUnits(amount, "money");
export const thousands = (amount: number): string => inUnits(amount, "money.thousands");

/** The digits alone of `thousands`, where the unit is said once for all. */
export const figure = (amount: number): number => amount / Number(t("money.thousands.unit"));

/** The shortest form that still reads as money, for a tile's track. */
export const briefly = (amount: number): string =>
  inCoins.value || !amount ? String(amount / UNIT) : t("money.brief", { digits: figure(amount) });

export const day = (seconds: number): string =>
  new Date(seconds * 1000).toLocaleDateString(language.value, { dateStyle: "medium" });

/** Someone's text, less what could reorder the words around it. */
export const plain = (text: string): string => text.replace(UNSAFE, "\ufffd");

function format(value: unknown, style?: string): string {
  if (Array.isArray(value))
    return value.map((item) => format(item, style)).join(t("list.separator"));
  if (style === "money") return money(Number(value));
  if (style === "thousands") return thousands(Number(value));
  if (style === "tile") return say(`tile.${value}.name`);
  if (style === "module") return say(`module.${value}`);
  return plain(String(value));
}
