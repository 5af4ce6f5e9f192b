import type { ReactNode } from "react";
import { Form } from "@/app/_ui/form";
import { LevelSelect } from "@/app/_ui/level-select";
import { seatComputerAction } from "../actions";
import type { TableProps } from "./table-props";

export function SeatComputer({ place, show }: TableProps): ReactNode {
  return (
    <Form
      className="space-y-2"
      button="Seat the computer"
      submit={({ level = "" }, key) => seatComputerAction(place, key, level)}
      onDone={show}
      beside={<LevelSelect name="level" defaultValue="casual" />}
    >
      <h2>Nobody at hand?</h2>
    </Form>
  );
}
