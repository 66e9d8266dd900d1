/** Shows errors in the page's language. */
import { causeOf, Code, ConnectError, reasonOf } from "croupier-client";
import { wordsOfCause, wordsOfReason, type MessageContext } from "./causes";
import { Button } from "./controls";
import { language, t } from "./language";
import { TranslatedError } from "./translated-error";

const BROKEN = [Code.Unknown, Code.Unavailable, Code.DeadlineExceeded];
const UNREACHABLE = t("unreachable");
const TOO_LARGE = t("too-large");

function complaintOf(error: unknown, setting?: MessageContext): TranslatedError {
  if (error instanceof TranslatedError) return error;
  if (!(error instanceof ConnectError))
    return new TranslatedError(wordsOfReason(""), String(error));
  const [reason, cause] = [reasonOf(error), causeOf(error)];
  if (!reason && error.code === Code.ResourceExhausted) return new TranslatedError(TOO_LARGE);
  if (!reason && BROKEN.includes(error.code)) return new TranslatedError(UNREACHABLE);
  const said = cause.code !== "other" && wordsOfCause(cause, setting);
  return said ? new TranslatedError(said) : new TranslatedError(wordsOfReason(reason), cause.text);
}

export function Problem({ error, setting }: { error: unknown; setting?: MessageContext }) {
  if (!error) return null;
  const { message, detail } = complaintOf(error, setting);
  const english = <bdi lang="en">{detail}</bdi>;
  return (
    <div class="problem" role="alert">
      {message} {detail && language === "en" && english}
      {detail && language !== "en" && (
        <details>
          <summary>{t("details-in-english")}</summary>
          {english}
        </details>
      )}
    </div>
  );
}

/** A placeholder for a page that is still loading, or the error if loading failed. */
export function Pending({ error }: { error: unknown }) {
  if (!error) return <p class="muted">{t("loading")}</p>;
  return (
    <section class="panel stack lobby" data-failure>
      <h1>{t("page-failed")}</h1>
      <Problem error={error} />
      <div class="actions">
        <a class="button primary" href="#/">
          {t("go-home")}
        </a>
        <Button action="retry" onClick={() => location.reload()}>
          {t("retry")}
        </Button>
      </div>
    </section>
  );
}
