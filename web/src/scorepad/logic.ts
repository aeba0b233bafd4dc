// The scorepad's rules and files with no page, for the tests that hold them equal to Python's.
import "./words";
import { idFor } from "../household/people";
import { loadLanguage as speak } from "../words";
import { explain } from "./describe";
import { gameOfImport, logOf } from "./files/importing";
import { readFile } from "./files/reading";
import { csvOf, jsonOf, xlsxOf } from "./files/writing";
import { factsFor, gameOf } from "./log";
import { BOXES, handOf } from "./rules/boxes";
import { payment, payOut } from "./rules/payout";
import { awardsOf } from "./rules/royale";
import { starterOf } from "./rules/starter";
import { summaryOf } from "./rules/summaries";

const files = { readFile, logOf, gameOfImport, csvOf, jsonOf, xlsxOf };
const rules = { BOXES, handOf, payment, payOut, starterOf, awardsOf, summaryOf, explain };
Object.assign(window, { pad: { ...files, ...rules, factsFor, gameOf, idFor, speak } });
