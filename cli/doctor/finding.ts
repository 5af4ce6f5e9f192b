import { Failure } from "../failure";

/** A fault stops the site from working, and a note does not. Both say what to do. No finding may quote a secret. */
export interface Finding {
  is: "ok" | "note" | "fault";
  text: string;
}

export const ok = (text: string): Finding => ({ is: "ok", text });
export const note = (text: string): Finding => ({ is: "note", text });
export const fault = (text: string): Finding => ({ is: "fault", text });

/** Runs a check, and turns a `Failure` that it throws into a finding. */
export async function attempt(check: () => Promise<Finding[]> | Finding[]): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (error instanceof Failure) return [fault(error.message)];
    throw error;
  }
}
