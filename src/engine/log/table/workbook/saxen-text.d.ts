/** saxen's events for the text between tags, which only workbooks need. */
declare module "saxen" {
  interface Parser {
    on(event: "text", handler: (text: string, decode: (text: string) => string) => void): this;
    on(event: "cdata", handler: (text: string) => void): this;
  }
}
