import "./styles/index.css";
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "./api";
import { DeadEnd, JoinHousehold, JoinTable } from "./pages/Doors";
import { SetUp } from "./pages/SetUp";
import { Start } from "./pages/Start";
import { home, notice, theme } from "./state";
import { Store, useStore } from "./store";
import { TablePage } from "./table/TablePage";

const route = new Store(location.hash);
addEventListener("hashchange", () => route.set(location.hash));

const prefersLight = matchMedia("(prefers-color-scheme: light)");
function paintTheme(): void {
  const system = prefersLight.matches ? "light" : "dark";
  document.documentElement.dataset.theme = theme.value === "system" ? system : theme.value;
}
prefersLight.addEventListener("change", paintTheme);
theme.follow(paintTheme);
paintTheme();

function Page() {
  const [, page = "", id = ""] = useStore(route).split("/");
  const known = useStore(home);
  const [failure, setFailure] = useState("");
  const arriving = page === "key";
  useEffect(() => {
    let timer = 0;
    const greet = () =>
      api.hello().then(
        (answer) => home.set(answer),
        (error) => {
          setFailure(error.message);
          timer = window.setTimeout(greet, 3000);
        },
      );
    if (!arriving) greet();
    return () => clearTimeout(timer);
  }, [page, arriving]);

  if (arriving) return <JoinHousehold key={id} doorKey={id} />;
  if (!known) return failure ? <DeadEnd why={failure} /> : null;
  if (page === "new") return <SetUp home={known} />;
  if (page === "join") return <JoinTable key={id} code={id} />;
  if ((page === "table" || page === "tv") && /^\w+$/.test(id)) {
    return <TablePage key={page + id} id={id} screen={page === "tv"} />;
  }
  return <Start home={known} />;
}

function Notice() {
  const shown = useStore(notice);
  useEffect(() => {
    const timer = setTimeout(() => shown && notice.set(null), 7000);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="notice" role="alert">
      {shown && <p>{shown.text}</p>}
    </div>
  );
}

render(
  <>
    <Page />
    <Notice />
  </>,
  document.body,
);
