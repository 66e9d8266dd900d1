/** An error whose message is already translated. `detail` is the server's original English text. */
export class TranslatedError extends Error {
  constructor(
    message: string,
    readonly detail = "",
  ) {
    super(message);
  }
}
