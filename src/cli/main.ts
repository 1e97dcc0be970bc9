#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { packagePath } from "../runtime/package-path.js";
import { DamagedRecordError, StoreError } from "../store/store.js";
import { addBackupCommand, addRestoreCommand } from "./backup.js";
import { addCheckCommand } from "./check.js";
import { addMapCommand } from "./map.js";
import { addNewCommand } from "./new.js";
import { addNewCodeCommand } from "./new-code.js";
import { CommandError } from "./output.js";
import { addServeCommand } from "./serve.js";

/** The exit code for wrong arguments. */
const EXIT_USAGE = 2;

const { version, description } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const program = new Command("statemaze").description(description).version(version).exitOverride();
addServeCommand(program);
addCheckCommand(program);
addMapCommand(program);
addNewCodeCommand(addNewCommand(program));
addBackupCommand(program);
addRestoreCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
  } else if ([CommandError, StoreError, DamagedRecordError].some((kind) => error instanceof kind)) {
    console.error(`statemaze: ${(error as Error).message}`);
    process.exitCode = 1;
  } else {
    throw error;
  }
}
