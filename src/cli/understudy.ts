#!/usr/bin/env node
import { Command } from "commander";
import { version } from "../../package.json";
import { isRefusal } from "../engine/refusal";
import { describeCommand } from "./describe";
import { sampleCommand } from "./sample";
import { serveCommand } from "./serve";

const program = new Command("understudy")
  .description("Turn observed behaviour into a model you can read, correct and watch.")
  .version(version)
  .addCommand(serveCommand, { isDefault: true })
  .addCommand(describeCommand)
  .addCommand(sampleCommand);

// A reader such as `head` may close the pipe before we finish writing.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  const isFileError = error instanceof Error && "syscall" in error;
  if (!isRefusal(error) && !isFileError) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
