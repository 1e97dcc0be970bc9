#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { packagePath } from "../runtime/package-path.js";
import { DamagedRecordError, StoreError } from "../store/store.js";
import { addBackup } from "./backup.js";
import { addCheck } from "./check.js";
import { Failure } from "./failure.js";
import { addMap } from "./map.js";
import { addNew } from "./new.js";
import { addRestore } from "./restore.js";
import { addServe } from "./serve.js";

const WRONG_CALL = 2;

const { version, description } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const program = new Command("statemaze").description(description).version(version).exitOverride();
addServe(program);
addCheck(program);
addMap(program);
addNew(program);
addBackup(program);
addRestore(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  } else if ([Failure, StoreError, DamagedRecordError].some((kind) => error instanceof kind)) {
    console.error(`statemaze: ${(error as Error).message}`);
    process.exitCode = 1;
  } else {
    throw error;
  }
}
