import { analyst } from "@/engine/lost-cities/computer/analyst";
import { referee } from "@/engine/lost-cities/referee";
import { serve } from "../work/serve";

serve({ referee, analyst });
