import { Failure } from "../failure";

/** Only a fault stops the site from working. A fault or a note says what to do, and none quotes a secret. */
export interface Finding {
  is: "ok" | "note" | "fault";
  text: string;
}

export const ok = (text: string): Finding => ({ is: "ok", text });
export const note = (text: string): Finding => ({ is: "note", text });
export const fault = (text: string): Finding => ({ is: "fault", text });

/** The check's own finding, or else the failure that stopped it. */
export async function attempt(check: () => Promise<Finding[]> | Finding[]): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (error instanceof Failure) return [fault(error.message)];
    throw error;
  }
}
