import { useEffect, useState } from "react";
import type { Jobs, Report, StartWorker } from "./jobs";

/** A pause before starting, so that a run of taps starts one worker. */
const SETTLE = 150;

export interface Progress<Result> extends Report<Result> {
  hasFailed?: boolean;
}

/**
 * Runs a job in a web worker of its own, which is stopped when the job changes. While `asked` is null, the worker's
 * script is not even fetched.
 */
export function useJob<Name extends keyof Jobs>(
  startWorker: StartWorker,
  name: Name,
  asked: Jobs[Name]["asked"] | null,
): Progress<Jobs[Name]["result"]> {
  const job = asked && JSON.stringify({ name, asked });
  const [latest, setLatest] = useState<Progress<Jobs[Name]["result"]> & { job?: string }>({ done: 0 });
  useEffect(() => {
    if (!job) return;
    let worker: Worker | undefined;
    const timer = setTimeout(() => {
      worker = startWorker();
      worker.onmessage = ({ data }: MessageEvent<Report<Jobs[Name]["result"]>>) =>
        setLatest({ ...data, job });
      worker.onerror = () => setLatest({ done: 0, hasFailed: true, job });
      worker.postMessage(JSON.parse(job));
    }, SETTLE);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [startWorker, job]);
  return latest.job === job ? latest : { done: 0 };
}
