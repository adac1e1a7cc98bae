import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import sirv from "sirv";
import { Refusal } from "../engine/refusal";
import { wholeNumber } from "./arguments";
import { CONTENT_POLICY } from "./content-policy";

const USUAL_PORT = 4173;

export const serveCommand = new Command("serve")
  .description("serve the studio on this machine only")
  .option(
    "--port <number>",
    "the port to listen on; 0 takes any free one",
    wholeNumber(0, 65_535),
    USUAL_PORT,
  )
  .action(async ({ port }: { port: number }) => {
    const studio = fileURLToPath(new URL(/* @vite-ignore */ "../studio", import.meta.url));
    // A worker takes its policy from its own response, not from the page.
    const setHeaders = (response: ServerResponse) =>
      response.setHeader("Content-Security-Policy", CONTENT_POLICY);
    const server = createServer(sirv(studio, { etag: true, setHeaders }));
    await new Promise<void>((resolve, reject) => {
      server.once("error", (error: NodeJS.ErrnoException) => {
        const cause = error.code === "EADDRINUSE" ? "is in use" : `cannot be used (${error.code})`;
        reject(new Refusal(`Port ${port} ${cause}. Choose another with --port.`));
      });
      server.listen(port, "127.0.0.1", resolve);
    });
    console.log(`Understudy is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  });
