import fc from "fast-check";

// Every run tries the same cases. STATEMAZE_SEED explores others.
fc.configureGlobal({ seed: Number(process.env.STATEMAZE_SEED ?? 2015) });
