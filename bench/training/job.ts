import { on } from "node:events";
import { Pupil, type Lesson } from "./pupil";

// A child process of training. It answers each lesson with the way that the weights should move.

const pupil = new Pupil();
for await (const [lesson] of on(process, "message")) {
  await new Promise((sent) => process.send?.(pupil.study(lesson as Lesson), sent));
}
