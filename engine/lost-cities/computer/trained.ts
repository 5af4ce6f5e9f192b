import { Forecast, FORECAST_SHAPE } from "./forecast";
import { Network, type Shape } from "./network/network";
import { Policy, POLICY_SHAPE } from "./policy";
import weights from "./weights.json" with { type: "json" };

// `npm run train` writes the weights, in thousandths. Both objects can be shared, since they keep no state between
// queries.

function network(shape: Shape, thousandths: readonly number[]): Network {
  return new Network(shape).load(thousandths.map((weight) => weight / 1000));
}

export const policy = new Policy(network(POLICY_SHAPE, weights.policy));
export const forecast = new Forecast(network(FORECAST_SHAPE, weights.forecast));
