import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LanguageSwitch } from "./controls";
import { ignoreEchoes } from "./guard";
import { BRAND, useLoaded } from "./hooks";
import { LadderBotPage } from "./ladders/bot";
import { LadderList } from "./ladders/list";
import { LadderPage } from "./ladders/page";
import { direction, language, t } from "./language";
import { Home } from "./pages/home";
import { RulesPage } from "./pages/rules";
import { Tournaments } from "./pages/tournaments";
import { Pending } from "./problems";
import { Review } from "./review/page";
import { routeOf, type PageRoute } from "./route";
import { describeServer, useConnected, type ServerDescription } from "./server";
import { SessionPage } from "./session/page";
import { isDrawn, RENDERERS } from "./games";
import { TranslatedError } from "./translated-error";

function App() {
  const [visit, setVisit] = useState({ hash: location.hash, count: 0 });
  useEffect(() => {
    addEventListener("hashchange", () => {
      setVisit(({ count }) => ({ hash: location.hash, count: count + 1 }));
      scrollTo(0, 0);
    });
  }, []);
  const { value: server, error } = useLoaded(async () => {
    const { info, games } = await describeServer();
    return { info, games: games.filter(({ catalogue }) => isDrawn(catalogue)) };
  }, []);
  return (
    <>
      {!useConnected() && (
        <p class="problem banner" role="alert" data-disconnected>
          {t("connection-lost")}
        </p>
      )}
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width={32} height={32} /> {BRAND}
        </a>
        <nav>
          <a href="#/rules">{t("learn")}</a>
          <a href="#/tournaments">{t("tournament-title")}</a>
          <LanguageSwitch />
        </nav>
      </header>
      <main>
        {server ? (
          <Page key={visit.count} route={routeOf(visit.hash)} server={server} />
        ) : (
          <Pending error={error} />
        )}
      </main>
    </>
  );
}

function Page({ route, server }: { route: PageRoute; server: ServerDescription }) {
  const [page, id, more] = route.parts;
  if (!page) return <Home server={server} />;
  if (page === "session" && id) return <SessionPage server={server} id={id} query={route.query} />;
  if (page === "review" || (page === "ladders" && more))
    return <Review server={server} route={route} />;
  if (page === "rules") return <RulesPage server={server} name={id} variant={more} />;
  const companion = Object.values(RENDERERS).find((it) => it.companion?.path === page)?.companion;
  if (companion) return <companion.Page server={server} />;
  if (page === "ladders") {
    const bot = route.query.get("bot");
    if (!id) return <LadderList server={server} />;
    return bot ? <LadderBotPage id={id} name={bot} /> : <LadderPage server={server} id={id} />;
  }
  if (page === "tournaments") return <Tournaments server={server} id={id} />;
  return <Pending error={new TranslatedError(t("no-such-page"))} />;
}

document.documentElement.lang = language;
document.documentElement.dir = direction;
ignoreEchoes();
render(<App />, document.getElementById("app") ?? document.body);
