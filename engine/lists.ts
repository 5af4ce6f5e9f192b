/** The item at an index that the caller knows to exist, such as a seat's hand. */
export function at<T>(list: readonly T[], index: number): T {
  const item = list.at(index);
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return item;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function updated<T>(list: readonly T[], index: number, change: (item: T) => T): T[] {
  return list.map((item, position) => (position === index ? change(item) : item));
}

/** Removes one copy, the last, so that of equal cards the one on top leaves. */
export function without<T>(list: readonly T[], item: T): T[] {
  const last = list.lastIndexOf(item);
  return list.filter((_, index) => index !== last);
}

/** The index of the greatest number, or null if it is shared. */
export function soleHighest(numbers: readonly number[]): number | null {
  const highest = Math.max(...numbers);
  const first = numbers.indexOf(highest);
  return first === numbers.lastIndexOf(highest) ? first : null;
}
