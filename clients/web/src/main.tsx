import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Pending } from "./controls";
import { useLoaded } from "./hooks";
import { language, switchLanguage } from "./language";
import { Home } from "./pages/home";
import { Review } from "./pages/review";
import { Tournaments } from "./pages/tournaments";
import { describeServer, type Server } from "./server";
import { SessionPage } from "./session/page";
import { w } from "./words";

function App() {
  const [route, setRoute] = useState(location.hash);
  useEffect(() => addEventListener("hashchange", () => setRoute(location.hash)), []);
  const { value: server, error } = useLoaded(describeServer, []);
  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width={32} height={32} /> Croupier
        </a>
        <nav>
          <a href="#/">{w.play}</a>
          <a href="#/tournaments">{w.tournaments}</a>
          <button class="button" data-action="language" onClick={switchLanguage}>
            {w.otherLanguage}
          </button>
        </nav>
      </header>
      <main>
        {server ? <Page key={route} route={route} server={server} /> : <Pending error={error} />}
      </main>
    </>
  );
}

function Page({ route, server }: { route: string; server: Server }) {
  const [, page, id, game] = route.split("/");
  if (page === "session" && id) return <SessionPage server={server} sessionId={id} />;
  if (page === "review") return <Review server={server} id={id} game={game} />;
  if (page === "tournaments") return <Tournaments server={server} id={id} />;
  return <Home server={server} />;
}

document.documentElement.lang = language;
document.documentElement.dir = language === "fa" ? "rtl" : "ltr";
render(<App />, document.getElementById("app") ?? document.body);
