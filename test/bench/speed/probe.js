// Loaded into each server ahead of its own code, to say what it has used when asked.
process.on("message", ({ collect }) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  process.send({ cpu: (user + system) / 1000, ...process.memoryUsage() });
});
process.channel?.unref();
