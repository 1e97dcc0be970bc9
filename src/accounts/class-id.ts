import { hash } from "node:crypto";
import { foldName } from "../text/names.js";
import { ADMIN_ACCOUNT } from "./admin-password.js";
import type { Seeker } from "./seeker.js";

/** Enough of a class to put a seeker in it. */
export interface ClassRef {
  readonly id: string;
  readonly name: string;
}

/**
 * The id of a teacher's class follows from its name, so two requests that both make it make the same
 * one. A later `attempt` gives another id, for when the first belongs to a class that was handed on.
 */
export function makeClassId(teacher: string, name: string, attempt = 0): string {
  return hash("sha256", JSON.stringify([teacher, foldName(name), attempt])).slice(0, 16);
}

/** Empty for a seeker in no class. A group of release 0.1 has no id, and is the owner's class of that name. */
export function classIdOf({ group, classId }: Pick<Seeker, "group" | "classId">): string {
  return group === "" ? "" : (classId ?? makeClassId(ADMIN_ACCOUNT, group));
}

/** The fields of a seeker's record that put them in this class. */
export function membershipOf({ id, name }: ClassRef): Pick<Seeker, "group" | "classId"> {
  return { group: name, classId: id || undefined };
}

/** Where a seeker is who joined by themselves. */
export const NO_CLASS: ClassRef = { id: "", name: "" };
