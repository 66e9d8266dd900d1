/** Shows errors in the page's language. */
import { causeOf, Code, ConnectError, reasonOf } from "croupier-client";
import { wordsOfCause, wordsOfReason, type MessageContext } from "./causes";
import { Button } from "./controls";
import { language, words } from "./language";

/** An error whose message is already translated. `detail` is the server's original English text. */
export class TranslatedError extends Error {
  constructor(
    message: string,
    readonly detail = "",
  ) {
    super(message);
  }
}

const BROKEN = [Code.Unknown, Code.Unavailable, Code.DeadlineExceeded];
const UNREACHABLE = words(
  "The server cannot be reached. Check your connection, and try again.",
  "به سرور دسترسی نیست. اتصالتان را بررسی کنید و دوباره تلاش کنید.",
);
const TOO_LARGE = words(
  "That is more than the server takes at once.",
  "این از آنچه سرور یک‌جا می‌پذیرد بیشتر است.",
);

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
      {detail && language === "fa" && (
        <details>
          <summary>جزئیات فنی، به انگلیسی</summary>
          {english}
        </details>
      )}
    </div>
  );
}

/** A placeholder for a page that is still loading, or the error if loading failed. */
export function Pending({ error }: { error: unknown }) {
  if (!error) return <p class="muted">{words("Loading…", "در حال بارگذاری…")}</p>;
  return (
    <section class="panel stack lobby" data-failure>
      <h1>{words("This page did not open", "این صفحه باز نشد")}</h1>
      <Problem error={error} />
      <div class="actions">
        <a class="button primary" href="#/">
          {words("Go to the tables", "رفتن به میزها")}
        </a>
        <Button action="retry" onClick={() => location.reload()}>
          {words("Try again", "تلاش دوباره")}
        </Button>
      </div>
    </section>
  );
}
