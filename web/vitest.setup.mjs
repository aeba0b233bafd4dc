import { later } from "all-words";
import { loadLanguage, parts } from "./src/words";

parts.add(later);
await loadLanguage();
