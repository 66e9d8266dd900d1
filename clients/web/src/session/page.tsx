import { SessionStatus } from "croupier-client";
import { useEffect, useState } from "preact/hooks";
import { useLoaded, useTitle } from "../hooks";
import { t } from "../language";
import { dropToken, keptOf, useKept } from "../memory";
import { RulesButton } from "../pages/rules";
import { Pending, Problem } from "../problems";
import { replaceHash, tableHash } from "../route";
import { titleOf, type ServerDescription } from "../server";
import { TranslatedError } from "../translated-error";
import { useLive, type LiveSession } from "./live";
import { Seats } from "./seats";
import { Table } from "./table";
import { Terms, useSample } from "./terms";
import { claim, remember } from "./tokens";

export function SessionPage(props: {
  server: ServerDescription;
  id: string;
  query: URLSearchParams;
}) {
  const { server, id, query } = props;
  const { value, error } = useLoaded(async () => {
    // The token is removed from the URL, because people copy the URL to invite others.
    await claim(id, query).finally(() => query.toString() && replaceHash(tableHash(id)));
    return true;
  }, []);
  if (!value && !error) return <Pending error={undefined} />;
  return <Session server={server} id={id} linkError={error} />;
}

function Session({
  server,
  id,
  linkError,
}: {
  server: ServerDescription;
  id: string;
  linkError: unknown;
}) {
  const token = useKept(id).seat;
  const [hasLostSeat, setLostSeat] = useState(false);
  const { live, error } = useLive(id, token, () => {
    // A player who leaves drops the token first, and so is not told of a loss.
    setLostSeat(keptOf(id).seat === token);
    dropToken(id, token);
  });
  useEffect(() => live && remember(live.session), [live?.session]);
  if (!live) return <Pending error={error} />;

  const { view } = live.update;
  const hasRoom = live.session.seats.some(({ taken }) => !taken);
  const lost = new TranslatedError(t(hasRoom ? "seats-freed" : "seats-lost"));
  const trouble = hasLostSeat && live.seat === undefined ? lost : linkError;
  return view ? (
    <Table server={server} live={live} view={view} trouble={trouble} />
  ) : (
    <Lobby server={server} live={live} trouble={trouble} />
  );
}

function Lobby({
  server,
  live,
  trouble,
}: {
  server: ServerDescription;
  live: LiveSession;
  trouble: unknown;
}) {
  const { session } = live;
  const [title, sample] = [titleOf(server, session.game), useSample(session)];
  const status =
    session.status === SessionStatus.FINISHED
      ? t("result-called-off")
      : t("table-waiting-for-players");
  useTitle(status, title);
  return (
    <div class="lobby stack" data-lobby>
      <h1>{title}</h1>
      <p role="status">{status}</p>
      <Problem error={trouble} />
      <Terms session={session} sample={sample} />
      <Seats server={server} live={live} />
      <RulesButton title={title} sample={sample} />
    </div>
  );
}
