import { Forecast } from "./forecast";
import { Network } from "./network";
import { Policy } from "./policy";
import weights from "./weights.json" with { type: "json" };

// `npm run train` writes the weights. These objects keep nothing from one question to the next.

export const policy = new Policy(new Network(weights.lay), new Network(weights.draw));
export const forecast = new Forecast(new Network(weights.forecast));
export const suspicion = new Network(weights.suspicion);
