// What every page of the app stands in.
import { type ComponentType, render } from "preact";
import { followTurns } from "./net/turns";
import { connectToWorker, loadMeanwhile } from "./pocket/install";
import { Loading } from "./pocket/Loading";
import { route } from "./state";
import { followTheme } from "./theme";
import { followTitle } from "./title";
import { Guard } from "./ui/Guard";
import { Notice } from "./ui/Notice";
import { loadLanguage } from "./words";

connectToWorker();
followTheme();

/** `withPython`: on the site, these pages need Python soon, and show it loading. */
export async function startApp(pages: ComponentType | Promise<ComponentType>, withPython: boolean) {
  // English is built in, so it is there even if another language fails to load.
  const [Page] = await Promise.all([pages, loadLanguage().catch(() => {})]);
  followTitle();
  followTurns();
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
  loadMeanwhile(withPython);
}
