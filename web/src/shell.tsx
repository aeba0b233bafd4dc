// What every page of the app stands in.
import { type ComponentType, render } from "preact";
import { followTurns } from "./net/turns";
import { connectToWorker } from "./pocket/install";
import { Loading } from "./pocket/Loading";
import { onSite } from "./pocket/site";
import { visited } from "./relay/rooms";
import { route } from "./state";
import { followTheme } from "./theme";
import { followTitle } from "./title";
import { Guard } from "./ui/Guard";
import { isInApp } from "./ui/inApp";
import { Notice } from "./ui/Notice";
import { loadLanguage } from "./words";

const connecting = visited
  ? import("./relay/visit").then(({ visit }) => visit(visited as string))
  : connectToWorker();
followTheme();

/** `withPython`: on the site, these pages need Python soon, and show it loading. */
export async function startApp(pages: ComponentType | Promise<ComponentType>, withPython: boolean) {
  const [Page] = await Promise.all([pages, loadLanguage(), connecting]);
  if (isInApp) await (await import("./start/InApp")).offerRealBrowser();
  followTitle();
  if (!onSite) followTurns();
  const App = () => (
    <>
      <Guard page of={route.value}>
        <Page />
      </Guard>
      {withPython && <Loading />}
      <Notice />
    </>
  );
  render(<App />, document.body);
}
