/** The shortest way through the OOP Cavern. */
export const CAVERN_WIN =
  "south west south east east north east east south south west west south east";

/** The shortest way into one of its traps, A1. */
export const CAVERN_TRAP = "south west north";
