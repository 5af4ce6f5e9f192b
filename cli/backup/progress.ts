import { SECOND } from "../../lib/time";
import { KEYS } from "./keys";

const number = (count: number): string => count.toLocaleString("en");
const counted = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Counts the keys that are copied, and says so on stderr once a second. */
export class Progress {
  keys = 0;
  private tables = 0;
  private expired = 0;
  private toldAt = Date.now();

  constructor(
    doing: string,
    private readonly total: number,
  ) {
    console.error(`${doing}: ${counted(total, "key")}.`);
  }

  count(key: string, hasExpired: boolean = false): void {
    this.keys++;
    if (hasExpired) this.expired++;
    else if (key.startsWith(KEYS.table(""))) this.tables++;
    if (this.keys !== this.total && Date.now() - this.toldAt < SECOND) return;
    this.toldAt = Date.now();
    console.error(`  ${number(this.keys)} of ${number(Math.max(this.keys, this.total))}`);
  }

  get summary(): string {
    const copied = `${counted(this.tables, "table")} in ${counted(this.keys - this.expired, "key")}`;
    return this.expired === 0 ? copied : `${copied} (${number(this.expired)} more had expired)`;
  }
}
