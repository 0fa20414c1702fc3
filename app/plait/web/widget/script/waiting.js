const FIRST_DELAY = 500;
const LONGEST_DELAY = 15000;

/** Ends early when `signal` aborts or, if `eager`, when the network is back. */
export function pause(milliseconds, signal, eager = false) {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", finish);
      removeEventListener("online", finish);
      resolve();
    };
    const timer = setTimeout(finish, signal.aborted ? 0 : milliseconds);
    signal.addEventListener("abort", finish);
    if (eager) addEventListener("online", finish);
  });
}

/** Waits as long as the server asked; else longer each time, at random so that crowds spread out. */
export function backOff(error, failures, signal) {
  if (error.retryAfter) return pause(error.retryAfter * 1000, signal);
  const ceiling = Math.min(FIRST_DELAY * 2 ** failures, LONGEST_DELAY);
  return pause(ceiling * (0.5 + Math.random() / 2), signal, true);
}

/**
 * Repeats `action` until it succeeds or fails for good. `report` hears of each passing failure,
 * and gets null at the end.
 */
export async function persevere(action, signal, report = () => {}) {
  try {
    for (let failures = 0; ; failures++) {
      signal.throwIfAborted();
      try {
        const result = await action(failures);
        signal.throwIfAborted();
        return result;
      } catch (error) {
        if (error.final || signal.aborted) throw error;
        report(error);
        await backOff(error, failures, signal);
      }
    }
  } finally {
    report(null);
  }
}
