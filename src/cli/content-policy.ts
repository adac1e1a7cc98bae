/**
 * Scripts and assets come from the studio's own origin, and nothing else can be fetched. Styles may be inline because
 * charts and controls add their own, and WebSockets are open for the monitor that a user connects by hand.
 */
export const CONTENT_POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "connect-src 'self' ws: wss:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
