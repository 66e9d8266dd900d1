/** The bundler gives a catalogue of messages as its text. */
declare module "*.ftl" {
  const text: string;
  export default text;
}
