import { analyst } from "@/engine/bartok/computer/analyst";
import { LAB_ROUNDS, simulate } from "@/engine/bartok/computer/lab";
import { referee } from "@/engine/bartok/referee";
import { serve } from "../work/serve";

serve({ referee, analyst, lab: { LAB_ROUNDS, simulate } });
