// The app with no part but the scorepad, which `vegas scorepad` writes out.
import "./index.css";
import { loadMeanwhile } from "../pocket/install";
import { startApp } from "../shell";
import { openScorepad } from "./Scorepad";

startApp(openScorepad(), false).then(() => loadMeanwhile(false));
