/**
 * Lets callers share runs of a task. Each gets a run that begins after their call, because one
 * already under way may have missed what they just did.
 */
export function shareRuns(task: () => Promise<void>): () => Promise<void> {
  let latest = Promise.resolve();
  let latestHasBegun = true;

  const begin = () => {
    latestHasBegun = true;
    return task();
  };
  return () => {
    if (latestHasBegun) {
      latestHasBegun = false;
      latest = latest.then(begin, begin);
    }
    return latest;
  };
}
