import type { Course } from "./course";

/** The recipe for weights.json. Each course starts from the weights that the one before it saved. */
export const COURSES: Course[] = [
  // The main course: imitate the baseline, warm the learning rate up, and then a long run of self-play.
  {
    prefix: "",
    namesPartner: false,
    blame: 0.75,
    terms: [
      {
        steps: 250,
        rounds: 4,
        imitates: true,
        curiosity: [0, 0],
        rates: { policy: [0.005, 0.005], forecast: [0.004, 0.004] },
      },
      {
        steps: 750,
        rounds: 24,
        imitates: false,
        curiosity: [0.7, 0.7],
        rates: { policy: [0.001, 0.006], forecast: [0.003, 0.003] },
      },
      {
        steps: 8500,
        rounds: 80,
        imitates: false,
        curiosity: [0.7, 0.12],
        rates: { policy: [0.006, 0], forecast: [0.003, 0] },
      },
    ],
  },
  // Fine-tuning. The forecast is now told which seat is the sparring partner. Otherwise it takes stalling for a sign
  // of the weaker player, and the policy learns never to stall.
  {
    prefix: "finish ",
    namesPartner: true,
    blame: 0.85,
    terms: [
      {
        steps: 300,
        rounds: 48,
        imitates: false,
        curiosity: [0.5, 0.5],
        rates: { policy: [0, 0.004], forecast: [0.003, 0.0025] },
      },
      {
        steps: 4200,
        rounds: 80,
        imitates: false,
        curiosity: [0.5, 0.1],
        rates: { policy: [0.004, 0], forecast: [0.0025, 0] },
      },
    ],
  },
];
