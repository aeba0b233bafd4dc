// Adds the scorepad's words to the app's, from the next `loadLanguage` on.
import { later } from "all-words";
import { first as own } from "scorepad-words";
import { parts } from "../words";

parts.add(later).add(own);
