// These load as one chunk, since they share the code for forms.
export { CallToAnswer } from "../talk/calls";
export { Talk } from "../talk/talk";
export { Notes } from "./notes";
