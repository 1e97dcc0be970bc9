// Loaded into the server, which then prints the size of its live heap at each SIGUSR2.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

process.on("SIGUSR2", () => {
  collect();
  console.log(`heap ${process.memoryUsage().heapUsed}`);
});
