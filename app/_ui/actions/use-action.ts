import { useRef, useState } from "react";
import { awaitAnswer, type Answer, type Failure } from "./answer";

export interface Action {
  /** Runs one server action at a time. A second call while one is under way returns null. */
  run<T>(action: () => Promise<Answer<T>>): Promise<Answer<T> | null>;
  isBusy: boolean;
  failure: Failure | null;
}

export function useAction(patience?: number): Action {
  const isRunning = useRef(false);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function run<T>(action: () => Promise<Answer<T>>): Promise<Answer<T> | null> {
    if (isRunning.current) return null;
    isRunning.current = true;
    setBusy(true);
    setFailure(null);
    const answer = await awaitAnswer(action(), patience);
    isRunning.current = false;
    setBusy(false);
    if (!answer.ok) setFailure(answer);
    return answer;
  }

  return { run, isBusy, failure };
}
